"""Building a kit of one's own in a lobby, with a ruleset's kit builder."""

from msgspec.structs import replace

from engine.lobby.roster import Member
from engine.protocol.catalogue import KitCard
from engine.protocol.prompt import Action, Option, Prompt
from engine.protocol.slate import Slate
from engine.protocol.text import phrase
from engine.rules.kit_builder import KitBuilder

BUILDER_PREFIX = "bench_"
BUILD = Option(action="build_kit", label=phrase("bench-build"), icon="build", hint=phrase("bench-build-hint"))
KEEP = Option(action="keep_kit", label=phrase("bench-keep"), icon="check", primary=True)
PUT_AWAY = Option(action="drop_kit", label=phrase("bench-put-away"), icon="back")


def is_building(action: str) -> bool:
    return action in (BUILD.action, KEEP.action, PUT_AWAY.action) or action.startswith(BUILDER_PREFIX)


def unfinished_key(ruleset: str) -> str:
    """Under which a player's built kits hold their last draft, until they keep it."""
    return f"{ruleset} unfinished"


def built_card(kit_builder: KitBuilder | None, member: Member | None, ruleset: str) -> KitCard | None:
    code = member.built.get(ruleset) if member else None
    return kit_builder.card(code) if kit_builder and code else None


def builder_of(kit_builder: KitBuilder, draft: str, seats: int) -> Prompt:
    """The ruleset's own actions are renamed, so that they are known for a lobby's."""
    builder = kit_builder.builder(draft, seats)
    changes = [replace(option, action=BUILDER_PREFIX + option.action) for option in builder.options]
    news = {
        "default": Action(action=KEEP.action),
        "options": [*changes, KEEP, PUT_AWAY],
        "slates": [_renamed(slate) for slate in builder.slates],
    }
    return replace(builder, **news)


def reworked(kit_builder: KitBuilder, draft: str, action: Action) -> str:
    return kit_builder.rework(
        draft, Action(action=action.action.removeprefix(BUILDER_PREFIX), args=action.args)
    )


def _renamed(slate: Slate) -> Slate:
    rows = [
        replace(row, taps=[replace(tap, action=BUILDER_PREFIX + tap.action) for tap in row.taps])
        for row in slate.rows
    ]
    return replace(slate, rows=rows)
