"""Answers a GM's questions, which change nothing."""

from collections.abc import Sequence

from engine.battle import effects
from engine.battle.log import GM_PREFIX, Entry
from engine.battle.referee import Referee
from engine.battle.wording import worded
from engine.board.grid import Cell
from engine.protocol.events import GM, Line
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Scene
from engine.protocol.text import CellName, Series, Text, phrase
from engine.rules.contract import REST, AnyRuleset


def who_sees(referee: Referee, cell: Cell) -> Text:
    """Whoever has the cell in sight; or, if a unit stands there, whoever sees that unit."""
    whole: Scene = referee.rules.scene(referee.state, GM)
    rows = whole.board.rows if whole.board else []
    if not (0 <= cell[1] < len(rows) and 0 <= cell[0] < len(rows[0])):
        raise Refusal("refusal-bad-argument", kind="cell")
    occupied = any(unit.cell == cell for unit in whole.units)

    def sees(scene: Scene) -> bool:
        if occupied:
            return any(unit.cell == cell for unit in scene.units)
        return scene.board is not None and scene.board.visible[cell[1]][cell[0]] == "1"

    standing = {place.seat: place.name for place in whole.order if not place.out}
    names = [name for seat, name in standing.items() if sees(referee.rules.scene(referee.state, seat))]
    where = CellName(cell=cell)
    return (
        phrase("gm-seen-by", cell=where, names=Series(items=names))
        if names
        else phrase("gm-seen-by-none", cell=where)
    )


def chronicle(rules: AnyRuleset, log: Sequence[Entry]) -> list[Line]:
    """Every order and override, numbered by its log entry."""
    standing = {entry.n for entry in effects.standing_entries(log)}
    lines = []
    try:
        for step, following in zip(effects.rerun(rules, log), log[1:], strict=False):
            if text := _deed(rules, step.state, following):
                text = text if following.n in standing else phrase("gm-undone", what=text)
                lines.append(Line(text=text, n=following.n, tone="alert" if following.override else "plain"))
    except effects.Diverged as diverged:
        lines.append(Line(text=phrase("gm-refusal-rules-changed"), n=diverged.entry.n))
    return lines


def _deed(rules: AnyRuleset, before: object, entry: Entry) -> Text | None:
    audit = [entry.override.summary()] if entry.override else []
    whispered = [aside.line.text for aside in entry.asides if aside.line and GM in aside.audience]
    if audit or whispered:
        return Series(items=[*audit, *whispered], separator=" · ")
    if entry.seat is None or entry.action.startswith(GM_PREFIX):
        return None
    scene: Scene = rules.scene(before, entry.seat)
    if entry.action in ("time_out", "resign"):
        what: Text = phrase(f"gm-deed-{entry.action}")
    elif entry.action == REST:
        what = phrase("gm-deed-rest_of_order")
    elif words := entry.args.get("words") if entry.action == "hold" else None:
        what = phrase("gm-attempt", words=words)
    elif effects.changes_state(entry.action, entry.args):
        options = [*scene.anytime, *(scene.prompt.options if scene.prompt else [])]
        what = worded(Action(action=entry.action, args=entry.args), options, scene)
    else:
        return None
    return phrase("gm-order", name=next(it.name for it in scene.order if it.seat == entry.seat), what=what)
