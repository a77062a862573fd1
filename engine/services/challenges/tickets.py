"""A challenge that nobody has answered is stored nowhere. Its card's buttons carry it, as a ticket."""

import base64
import hashlib
import hmac
import struct
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from engine.lobby.settings import with_kit_set
from engine.lobby.terms import USUAL, Terms
from engine.protocol.refusal import Refusal
from engine.rulesets import RULESETS
from engine.timing.hours import DAY_SECONDS

LASTS_SECONDS = DAY_SECONDS

_FIELDS = struct.Struct(">QII2s4s4s")
_TAG_BYTES = 10


class Setting(NamedTuple):
    """What a duel is played by, apart from its pace."""

    ruleset: str
    map: str
    kit_set: str = USUAL
    house_rules: tuple[tuple[str, str], ...] = ()
    """At most one, of those that only some maps offer."""

    @property
    def digest(self) -> bytes:
        return hashlib.blake2b(repr(tuple(self)).encode(), digest_size=4).digest()


class Ticket(NamedTuple):
    challenger: int
    issued_at: int
    pace: int
    language: str
    nonce: bytes
    """Four bytes, which tell it from a ticket for the same duel that was issued in the same second."""
    setting: Setting

    @property
    def expires_at(self) -> int:
        return self.issued_at + LASTS_SECONDS

    @property
    def terms(self) -> Terms:
        setting, rules = self.setting, RULESETS[self.setting.ruleset]
        usual = with_kit_set(Terms.usual(setting.ruleset, rules.catalogue), setting.kit_set, rules)
        house_rules = usual.house_rules | dict(setting.house_rules)
        return replace(usual, map=setting.map, house_rules=house_rules).at_pace(self.pace)


class Tickets:
    """Anyone in a chat can read a button's data, and send any, so a ticket is both enciphered and signed."""

    def __init__(self, key: bytes) -> None:
        self._key = key

    def write(self, ticket: Ticket) -> str:
        """It takes 48 characters."""
        challenger, issued_at, pace, language, nonce, setting = ticket
        plain = _FIELDS.pack(challenger, issued_at, pace, language.encode(), nonce, setting.digest)
        tag = self._tag(plain)
        return base64.urlsafe_b64encode(tag + self._masked(plain, tag)).decode()

    def read(self, written: str) -> Ticket:
        """Refuses one that is forged, that another token signed, or whose map or kits have gone since."""
        try:
            data = base64.urlsafe_b64decode(written)
        except ValueError:
            data = b""
        if len(data) == _TAG_BYTES + _FIELDS.size:
            tag = data[:_TAG_BYTES]
            plain = self._masked(data[_TAG_BYTES:], tag)
            challenger, issued_at, pace, language, nonce, digest = _FIELDS.unpack(plain)
            if hmac.compare_digest(tag, self._tag(plain)) and (setting := _settings().get(digest)):
                return Ticket(challenger, issued_at, pace, language.decode(), nonce, setting)
        raise Refusal("challenge-refusal-unknown")

    def _tag(self, plain: bytes) -> bytes:
        return hashlib.blake2b(plain, key=self._key, person=b"ticket tag", digest_size=_TAG_BYTES).digest()

    def _masked(self, data: bytes, tag: bytes) -> bytes:
        mask = hashlib.blake2b(tag, key=self._key, person=b"ticket mask", digest_size=len(data)).digest()
        return bytes(byte ^ masking for byte, masking in zip(data, mask, strict=True))


def shipped_settings(ruleset: str) -> Iterator[Setting]:
    catalogue = RULESETS[ruleset].catalogue
    for ground in catalogue.maps:
        ways = [
            ((rule.id, choice.value),)
            for rule in catalogue.house_rules
            if rule.maps and rule.applies(ground.id)
            for choice in rule.choices
            if choice.value != rule.default
        ]
        for kit_set in (USUAL, *(choice.value for choice in catalogue.kit_sets)):
            yield from (Setting(ruleset, ground.id, kit_set, house_rules) for house_rules in ((), *ways))


@cache
def _settings() -> dict[bytes, Setting]:
    return {setting.digest: setting for ruleset in RULESETS for setting in shipped_settings(ruleset)}
