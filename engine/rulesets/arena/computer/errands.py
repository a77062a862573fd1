"""Short walks for something that lies on the map: a gun, an item, a crate, the artefact or an exit."""

from collections.abc import Iterator

from engine.board.grid import Cell, distance
from engine.protocol.prompt import Action
from engine.rulesets.arena.computer.assessment import Assessment
from engine.rulesets.arena.computer.item_worth import promise_of
from engine.rulesets.arena.computer.waiting import take_post
from engine.rulesets.arena.content import Icon
from engine.rulesets.arena.knowledge import Knowledge

_GUESSED_DAMAGE: dict[Icon, int] = {
    "pistol": 20,
    "smg": 30,
    "rifle": 45,
    "machine_gun": 50,
    "shotgun": 50,
    "sniper_rifle": 55,
}
"""From its looks alone, less something for a small magazine."""
_WORTH_A_SWAP = 1.4
_LONGEST_ERRAND = 6


def get_out(assessment: Assessment) -> Action | None:
    """A bearer does nothing else, unless there is an enemy to fight and no exit within this turn's reach."""
    if not (assessment.me.bearer and assessment.goal.ways.spread):
        return None
    steps = assessment.goal.steps_from(assessment.here.bit)
    if steps > assessment.known.ap and assessment.targets:
        return None
    return take_post(assessment) if steps else Action(action="end_turn")


def take_artefact(assessment: Assessment) -> Action | None:
    known, cell = assessment.known, assessment.known.features.artefact
    if cell is None or known.round < known.terms.gear.numbers.artefact_round:
        return None
    return _run_errand(assessment, {cell: Action(action="take_artefact")}, known.ap)


def scavenge(assessment: Assessment) -> Action | None:
    """Only with no enemy found. One who keeps a search short does so with errands too."""
    known, scouting = assessment.known, assessment.difficulty.scouting
    if (
        assessment.targets
        or not (known.drops or known.terms.supplies)
        or (scouting and assessment.estimate.is_hot)
    ):
        return None
    return _run_errand(assessment, dict(_prizes(known)), scouting or _LONGEST_ERRAND)


def _prizes(known: Knowledge) -> Iterator[tuple[Cell, Action]]:
    """A gun must also look better than the one in hand, or it would swap the same two for ever."""
    held, features = known.me.held, known.features
    least = max(held.damage * _WORTH_A_SWAP, _GUESSED_DAMAGE[held.icon])
    for drop in known.drops:
        if _GUESSED_DAMAGE[drop.look.icon] > least:
            yield drop.cell, Action(action="pick_up", args={"weapon": drop.look.id})
    if features.crates and known.terms.gear.loot:
        for cell in known.field.cells(features.crates & ~features.searched):
            yield cell, Action(action="search")
    promises = {pile: promise_of(known.terms.gear.items[pile.item]) for pile in features.piles}
    for pile in sorted(promises, key=lambda pile: promises[pile]):
        if promises[pile] > 0:
            yield pile.cell, Action(action="take_item", args={"item": pile.item})


def _run_errand(assessment: Assessment, prizes: dict[Cell, Action], longest: int) -> Action | None:
    """To the nearest prize that it can take in this turn, and still end the turn where it should."""
    known = assessment.known
    if not any(distance(known.me.cell, cell) <= min(longest, known.ap) for cell in prizes):
        return None
    costs = known.terms.costs(known.ap)
    for walk in assessment.walks:
        if walk.cell in prizes and walk.cost <= longest and not assessment.risk_on(walk):
            action = prizes[walk.cell]
            if walk.cost + costs[action.action] + assessment.steps_back(walk) <= known.ap:
                return assessment.along(walk) if walk.cost else action
    return None
