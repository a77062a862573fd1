"""Arena battles with gear, drawn as text."""

from msgspec.structs import replace

from engine.rules.content_overlay import extended
from engine.rulesets import RULESETS
from engine.rulesets.arena.conditions import supplies_of
from engine.rulesets.arena.features import Cloud, Features, Layout, Trap
from engine.rulesets.arena.fighter import gun_of
from tests.support.scenes import scene

ARENA = RULESETS["arena"]
FIELD = extended(ARENA, ARENA.kit_sets["field"])

_MARKS = "|/$!?*>~^"


def geared(picture, *, items=None, guns=None, statuses=None, own=None, goal=None, **terms):
    """A `scene` in a battle with gear, and with the shipped items. `own` is a group's file, as sections.

    "|" is a shut door and "/" an open one, "$" a crate, "!" a hazard and "?" a real hidden one, "*" the
    objective of the `goal`, ">" an exit, "~" smoke that lasts through the next round, and "^" a mine that
    nobody knows of. Everybody begins by knowing the doors and the crates. `items`, `guns` (the one in hand)
    and `statuses` are by fighter.
    """
    rules = extended(ARENA, own or {})
    rows = ["".join(line.split()) for line in picture.strip().splitlines()]

    def cells(marks):
        return [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark in marks]

    def stage(state):
        def area(marks):
            return state.field.area(cells(marks))

        objective = cells("*")[0] if goal else None
        layout = Layout(doors=area("|/"), hazards=area("!"), objective=objective, exits=area(">"))
        house = replace(state.terms.house, goal=goal or "last_standing")
        state.terms = replace(state.terms, supplies=supplies_of(rules.content), layout=layout, house=house)
        artefact = objective if goal == "extract" else None
        state.change_for_all(lambda _: Features(shut=area("|"), crates=area("$"), artefact=artefact))
        traps = tuple(Trap(cell, "mine") for cell in cells("^"))
        state.features = replace(state.features, hazards=area("?"), traps=traps)
        state.set_clouds([Cloud(area("~"), state.turn.round + 2, state.order[0])] if cells("~") else [])
        for name, fighter in zip("ABCDEFGH", state.fighters, strict=False):
            fighter.items |= (items or {}).get(name, {})
            fighter.statuses = dict((statuses or {}).get(name, {}))
            if name in (guns or {}):
                fighter.guns[0] = gun_of(rules.content, guns[name])
        state.turn.ap = state.mover.allowance(state.terms)
        state.turn.capped = state.terms.is_wounded(state.mover.hp)

    return scene(picture.translate(dict.fromkeys(map(ord, _MARKS), ".")), rules=rules, stage=stage, **terms)


def own_item(**keys):
    """A group's file with one item, whose id is `thing`."""
    return {"items": {"thing": {"name": "Thing", **keys}}}
