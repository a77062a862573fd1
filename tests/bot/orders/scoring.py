"""Scores the reading of labelled orders: python -m tests.bot.orders.scoring [--misread] FILE.tsv..."""

import csv
import sys
from collections import Counter
from dataclasses import dataclass
from functools import cache, partial
from itertools import groupby
from pathlib import Path

from bot.orders import Ambiguous, read_order
from engine.battle.intents import apart
from engine.board.grid import LETTERS, cell_label
from engine.protocol.codec import to_json
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.rules.content import own_names
from locales.speaker import Speaker
from tests.bot.orders.situations import NAMES, build

AT_ONCE, AFTER_A_TAP, OFFERED_WRONGLY, NOT_UNDERSTOOD, MISREAD = VERDICTS = (
    "right at once",
    "right after the tap",
    "offered wrongly",
    "not understood",
    "misread",
)
LABELLED = Path(__file__).parent / "labelled"
UNLISTED = ("turn", "end_turn")
DRAFTS = ("strike", "beat", "bind", "disarm", "trip")


@dataclass(frozen=True)
class Row:
    situation: str
    player: str
    kind: str
    order: str
    deeds: str
    cell: str
    facing: str
    gun: str
    points: str
    turn: str
    details: str = "-"

    @property
    def alphabet(self):
        return "latin" if self.player.isascii() else "cyrillic"

    @property
    def text(self):
        return self.order.replace("\\n", "\n")


def rows_of(path):
    lines = (line for line in Path(path).read_text("utf-8").splitlines() if line and not line.startswith("#"))
    return [Row(**row) for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)]


@cache
def untouched(situation, alphabet):
    referee = build(situation, alphabet)
    return referee.view(0), partial(referee.preview, 0)


@cache
def _own_names(situation):
    rules = build(situation).rules
    return own_names(rules.id, rules.content)


def read(row, text=None):
    view, preview = untouched(row.situation, row.alphabet)
    return read_order(text or row.text, view, NAMES[row.player], preview, _own_names(row.situation))


def verdict(row):
    """With what was made of the order, for whoever has to mend it."""
    try:
        reading, right, wrong, note = read(row), AT_ONCE, MISREAD, ""
    except Refusal as refusal:
        if not (isinstance(refusal, Ambiguous) and refusal.has_best):
            said = Speaker("en", NAMES[row.player], row.alphabet)(refusal.reason)
            return AT_ONCE if row.deeds == "nothing" else NOT_UNDERSTOOD, said
        reading, right, wrong, note = refusal.readings[0], AFTER_A_TAP, OFFERED_WRONGLY, f" {refusal.passed}"
    actions = [step.action for step in reading.steps]
    is_right = row.deeds != "nothing" and reading.order.is_plain and _fulfils(row, actions)
    return right if is_right else wrong, "; ".join(in_short(action, row) for action in actions) + note


def rates(verdicts):
    counts = Counter(verdicts)
    return {name: counts[name] / max(counts.total(), 1) for name in VERDICTS}


def _fulfils(row, actions):
    referee = build(row.situation, row.alphabet)
    if row.details != "-":
        labelled = build(row.situation, row.alphabet)
        _play(labelled, _detailed(row))
        _play(referee, actions)
        return to_json(referee.state) == to_json(labelled.state)
    before = referee.view(0)
    spent = sum(referee.preview(0, actions).costs)
    done = _play(referee, actions)
    view, fighter = referee.view(0), referee.state.fighters[0]
    me, foe = view.units[0], referee.state.fighters[1].cell
    names = (name for name, run in groupby(done) for _ in ([name] if name == "move" else run))
    gap, first_gap = apart(me.cell, foe), apart(before.units[0].cell, foe)
    cells = {
        cell_label(me.cell, row.alphabet),
        f"{gap} from enemy",
        "farther from enemy" if gap > first_gap else "",
    }
    facts = (
        (row.deeds, {" ".join(name for name in names if name not in UNLISTED) or "-"}),
        (row.cell, cells),
        (row.facing, {me.facing}),
        (row.gun, {fighter.gun.id if getattr(fighter, "gun", None) else None}),
        (row.points, {str(spent)}),
        (row.turn, {"open" if view.prompt else "ended"}),
    )
    return all(label == "any" or label in found for label, found in facts)


def _play(referee, actions):
    """Gives the names of those that were done."""
    done = []
    for action in actions:
        try:
            referee.act(0, action, 1)
        except Refusal:
            break
        done.append(action.action)
    return done


def _detailed(row):
    actions = []
    for name, *pairs in (step.split() for step in row.details.split(";")):
        args = dict(pair.split("=") for pair in pairs)
        actions.append(
            Action(name, {key: _argument(key, value, row.alphabet) for key, value in args.items()})
        )
    return (
        [*actions, Action("roll")]
        if row.situation.startswith("rk") and actions[-1].action in DRAFTS
        else actions
    )


def _argument(name, value, alphabet):
    if name in ("cell", "goal", "path"):
        cells = [(LETTERS[alphabet].index(label[0]), int(label[1:]) - 1) for label in value.split(",")]
        return cells if name == "path" else cells[0]
    return int(value) if name in ("dice", "raises", "stance") else value


def in_short(action, row):
    values = (value[-1] if isinstance(value, list) else value for value in action.args.values())
    return " ".join(
        [
            action.action,
            *(
                cell_label(value, row.alphabet) if isinstance(value, tuple) else str(value)
                for value in values
            ),
        ]
    )


def main(arguments):
    """`--misread` lists only the misread orders, and `--asked` the plain ones that took a tap as well."""
    listed = [MISREAD] if "--misread" in arguments else [MISREAD, OFFERED_WRONGLY, NOT_UNDERSTOOD]
    for path in (argument for argument in arguments if not argument.startswith("--")):
        results = [(row, *verdict(row)) for row in rows_of(path)]
        for row, name, made in results:
            if name in listed or ("--asked" in arguments and name == AFTER_A_TAP and row.kind != "prose"):
                wanted = row.details if row.details != "-" else f"{row.deeds} {row.cell} {row.points}"
                print(f"{name.upper()} {row.situation} {row.player}: {row.order}\n    {wanted} | {made}")
        for kind in ("all", "plain", "prose", "tricky", "chatter"):
            names = [name for row, name, _ in results if kind in ("all", row.kind)]
            shares = ", ".join(f"{name} {share:.1%}" for name, share in rates(names).items())
            print(f"{Path(path).name} {kind} ({len(names)}): {shares}")


if __name__ == "__main__":
    main(sys.argv[1:])
