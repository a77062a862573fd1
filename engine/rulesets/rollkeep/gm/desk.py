"""The edits on offer, and what each one takes."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.protocol.prompt import Choice, Option, Param
from engine.protocol.text import Phrase, Series, Text, phrase
from engine.rulesets.rollkeep.content import MOST_BRUTES, Content
from engine.rulesets.rollkeep.fighters import GAIT_TN, Fighter
from engine.rulesets.rollkeep.opening import MOST_FLESH, gms_side
from engine.rulesets.rollkeep.state import State

MOST_FIGHTERS = 40
LONGEST_NAME = 24

_VALUE = Param(
    name="value", kind="number", label=phrase("rollkeep-param-value"), min=0, max=MOST_FLESH, relative=True
)
_NAME = Param(name="name", kind="text", label=phrase("rollkeep-param-name"), max=LONGEST_NAME, optional=True)
_COUNT = Param(
    name="count", kind="number", label=phrase("rollkeep-brutes"), min=1, max=MOST_BRUTES, optional=True
)


def edits_for(content: Content, state: State) -> list[Option]:
    standing, dark = state.standing, state.in_the_dark
    anyone = _unit(state.fighters)
    aware = [fighter for fighter in standing if fighter.awareness != "unaware"]
    unaware = [fighter for fighter in standing if fighter.awareness == "unaware"]
    off_guard = [fighter for fighter in standing if fighter.awareness != "fighting"]
    # A squad that turned up beside an unaware player would give the game away.
    leaders = [it for it in state.heroes if not it.out and (it.seat >= state.players or it.seat not in dark)]
    gauge = _choice("gauge", {it: phrase(f"rollkeep-gauge-{it}") for it in ("hp", "dramatic", "flesh")})
    gait = _choice("gait", {it: phrase(f"rollkeep-gait-{it}") for it in GAIT_TN})
    kit = _choice("kit", {id_: it.called(f"rollkeep-kit-{id_}") for id_, it in content.kits.items()})
    squad = _choice("squad", {id_: it.called(f"rollkeep-squad-{id_}") for id_, it in content.squads.items()})
    leader = replace(_unit(leaders), name="leader", label=phrase("rollkeep-param-leader"), optional=True)
    all_know = phrase("rollkeep-refusal-all-aware")
    full = (
        phrase("rollkeep-refusal-full", most=MOST_FIGHTERS) if len(state.fighters) >= MOST_FIGHTERS else None
    )
    return [
        _edit("hp", None, anyone, _VALUE),
        _edit("set", None, anyone, gauge, _VALUE),
        _edit("aware", None if unaware else all_know, _unit(unaware)),
        _edit("unaware", None if aware else phrase("rollkeep-refusal-none-aware"), _unit(aware)),
        _edit("gait", None if off_guard else all_know, _unit(off_guard), gait),
        _edit("brutes", full, squad, _COUNT, leader),
        _edit("spawn", full, kit, _NAME, _side(state)),
    ]


def _edit(name: str, why_not: Phrase | None, *params: Param) -> Option:
    icons = {"aware": "reveal", "unaware": "hide", "gait": "move", "brutes": "fist"}
    return Option(
        action=name,
        label=phrase(f"rollkeep-edit-{name}"),
        icon=icons.get(name, name),
        enabled=why_not is None,
        reason=why_not,
        params=list(params),
        hint=phrase(f"rollkeep-edit-hint-{name}"),
        usage=phrase(f"rollkeep-edit-usage-{name}"),
        secret=True,
    )


def _unit(fighters: Iterable[Fighter]) -> Param:
    return Param(
        name="unit", kind="unit", label=phrase("rollkeep-param-unit"), choices=[it.id for it in fighters]
    )


def _choice(name: str, labels: dict[str, Text]) -> Param:
    choices = [Choice(value=value, label=label) for value, label in labels.items()]
    return Param(name=name, kind="choice", label=phrase(f"rollkeep-param-{name}"), choices=choices)


def _side(state: State) -> Param:
    own = gms_side(state)
    labels: dict[str, Text] = {
        str(side + 1): Series(items=[hero.name for hero in state.heroes if hero.side == side])
        for side in sorted({hero.side for hero in state.heroes} - {own})
    }
    labels[str(own + 1)] = phrase("rollkeep-side-gm")
    return replace(_choice("side", labels), optional=True, default=str(own + 1))
