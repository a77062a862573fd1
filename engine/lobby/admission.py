"""Who may join a lobby or a tournament: the members of its group, and whoever brings its invitation."""

import hmac
from enum import Enum, auto

from msgspec.structs import replace

from engine.protocol.prompt import Action, Choice, Option, Param
from engine.protocol.refusal import Forbidden
from engine.protocol.text import Phrase, Text, phrase

ARGUMENT = "invitation"
"""The argument of `join` that holds the token."""

REMOVE = Option(
    action="remove_player",
    label=phrase("option-remove-player"),
    confirm=phrase("option-remove-player-confirm"),
)
REVOKE = Option(
    action="revoke_invitation",
    label=phrase("option-revoke-invitation"),
    confirm=phrase("option-revoke-invitation-confirm"),
)

_TOKEN_BYTES = 10


class Membership(Enum):
    MEMBER = auto()
    OUTSIDER = auto()
    BANNED = auto()


def invitation_token(seed: str, revocations: int) -> str:
    return hmac.digest(bytes.fromhex(seed), f"invitation:{revocations}".encode(), "sha256")[
        :_TOKEN_BYTES
    ].hex()


def split_token(join: Action) -> tuple[Action, object]:
    """The action without its token, and the token, which is whatever a client sent."""
    args = dict(join.args)
    token = args.pop(ARGUMENT, None)
    return Action(action=join.action, args=args), token


def check(membership: Membership, brought: object, valid: str) -> None:
    if membership is Membership.BANNED:
        raise Forbidden("refusal-banned")
    if membership is Membership.MEMBER:
        return
    if brought is None:
        raise Forbidden("refusal-not-in-group")
    if not matches(brought, valid):
        raise Forbidden("refusal-invitation-revoked")


def matches(brought: object, valid: str) -> bool:
    return hmac.compare_digest(str(brought).encode(errors="replace"), valid.encode())


def entry_options(removals: list[Choice], why_not: Phrase | None) -> list[Option]:
    """What a host may do about who is let in."""
    whom = Param(name="player", kind="choice", label=phrase("option-remove-whom"), choices=removals)
    why_none = why_not or (None if removals else phrase("refusal-nobody-to-remove"))
    return [
        replace(REMOVE, params=[whom], enabled=why_none is None, reason=why_none),
        replace(REVOKE, enabled=why_not is None, reason=why_not),
    ]


def removal(place: int, joined_in: int, name: Text) -> Choice:
    """Its value is no longer on offer once somebody else has come to have that place."""
    return Choice(value=f"{place}.{joined_in}", label=name)


def place_to_remove(action: Action) -> int:
    return int(action.args["player"].partition(".")[0])
