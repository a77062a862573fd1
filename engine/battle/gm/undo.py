"""Takes back the latest actions and overrides, by playing the log again without them.

A `log` here may be only its tail, if that `reaches_far_enough`.
"""

from collections.abc import Sequence

from engine.battle import effects, scoreboard
from engine.battle.gm.whispers import audit_without_whisper
from engine.battle.holders import credited, former_holders
from engine.battle.log import ORDER_KEY, Entry, substitutions_in
from engine.battle.referee import Referee
from engine.battle.state import Battle
from engine.protocol.events import GM, PUBLIC, Seat, Viewer
from engine.protocol.refusal import Refusal
from engine.protocol.text import Phrase, PlayerName, Series, Text, phrase
from engine.rules.contract import AnyRuleset

OPENS_SEAT = "gm_replace"
MOST_DESCRIBED = 6

_FIXES_DICE = "gm_roll"


def undoable(log: Sequence[Entry], count: int) -> list[Entry]:
    """The latest entries that can be taken back, oldest first."""
    deeds = _deeds(log)
    if len(deeds) < count:
        raise Refusal("gm-refusal-too-few-to-undo", count=len(deeds))
    return deeds[-count:]


def taken_with(rules: AnyRuleset, log: Sequence[Entry], count: int) -> list[Entry]:
    """The latest `count` steps and the standing answers that were left since, oldest first."""
    steps = _steps(rules, log)
    if len(steps) < count:
        raise Refusal("gm-refusal-too-few-to-undo", count=len(steps))
    return [entry for entry in _deeds(log) if entry.n >= steps[-count].n]


def reaches_far_enough(rules: AnyRuleset, tail: Sequence[Entry], count: int) -> bool:
    if len(_steps(rules, tail)) < count:
        return False
    return effects.way_back(tail, [entry.n for entry in taken_with(rules, tail, count)]) is not None


def is_undoable(entry: Entry) -> bool:
    return entry.n > 0 and (entry.action == _FIXES_DICE or effects.changes_state(entry.action, entry.args))


def latest_steps(referee: Referee, log: Sequence[Entry], count: int) -> list[Entry]:
    """What an undo counts, oldest first: steps of play, and the openings of seats that are open."""
    openings = {int(entry.args["player"]): entry for entry in log if entry.action == OPENS_SEAT}
    steps = _steps(referee.rules, log)
    steps += [entry for seat, entry in openings.items() if seat in referee.battle.open_seats]
    if len(steps) < count:
        raise Refusal("gm-refusal-too-few-to-undo", count=len(steps))
    return sorted(steps, key=lambda entry: entry.n)[-count:]


def described(referee: Referee, steps: Sequence[Entry]) -> Text:
    """The entries in words, for the GM alone until the battle is over."""
    words = [_credited(referee.battle, entry, _in_words(referee, entry)) for entry in steps[-MOST_DESCRIBED:]]
    if len(steps) > MOST_DESCRIBED:
        words.append(phrase("gm-and-earlier", count=len(steps) - MOST_DESCRIBED))
    return Series(items=words, separator="; ")


def audit_of(log: Sequence[Entry]) -> list[Text]:
    """Every override's summary, marked if it was undone."""
    undone = effects.undone_in(log)
    substitutions = substitutions_in(log)
    summaries = {
        entry.n: credited(entry.override.summary(), former_holders(substitutions, entry.n))
        for entry in log
        if entry.override
    }
    return [phrase("gm-undone", what=text) if n in undone else text for n, text in summaries.items()]


def mark_in_audit(battle: Battle, undone: Sequence[Entry]) -> None:
    for summary in (_credited(battle, entry, entry.override.summary()) for entry in undone if entry.override):
        places = [place for place, line in enumerate(battle.audit) if line == summary]
        if places:
            battle.audit[places[-1]] = phrase("gm-undone", what=audit_without_whisper(summary))


def is_quiet(undone: Sequence[Entry]) -> bool:
    """Rulings on sight are not announced, nor is taking back only those, unless dice go with them."""
    return all(entry.override and not entry.override.alters and not entry.dice for entry in undone)


def goes_unnoticed(battle: Battle, undone: Sequence[Entry], witnesses: Sequence[Viewer]) -> bool:
    """Nor is taking back what was done unseen in a GM's turn announced, and that turn's clock runs on."""
    if witnesses or GM not in battle.clocks.seats:
        return is_quiet(undone)
    return all(entry.seat is not None or is_quiet([entry]) for entry in undone)


def take_back(referee: Referee, log: Sequence[Entry], undone: Sequence[Entry], now: float) -> list[Viewer]:
    """Says who has already seen any of it. The dice stay spent."""
    rules, battle = referee.rules, referee.battle
    numbers = {entry.n for entry in undone}
    try:
        state = effects.rebuilt(rules, log, numbers)
    except effects.Diverged:
        raise Refusal("gm-refusal-rules-changed") from None
    witnesses = [viewer for viewer in (PUBLIC, *range(battle.seats)) if _saw(referee, viewer, undone, state)]
    referee.state = state
    battle.note_undo(undone[0].n, battle.entries)
    for entry in undone:
        scoreboard.count(rules, battle, entry, times=-1)
    # To take back an amendment leaves the order that it amended waiting.
    amends = bool(battle.held) and battle.held[-1].n < undone[0].n
    if goes_unnoticed(battle, undone, witnesses):
        _drop_plans(battle, [] if is_quiet(undone) else [GM])
    elif not amends:
        battle.clocks.restore(undone[0].clocks, now)
        battle.held = []
        _drop_plans(battle, [GM, *witnesses])
    if any(entry.action == _FIXES_DICE for entry in undone):
        battle.fixed_dice.clear()
    return witnesses


def answers_lost(referee: Referee, before: object, undone: Sequence[Entry]) -> list[Seat]:
    """The players whose standing answers, or orders for their units, are among the entries.

    It comes after `take_back`, and `before` is the state that was taken back.
    """

    def is_standing(seat: Seat, action: str) -> bool:
        scenes = (referee.rules.scene(state, seat) for state in (before, referee.state))
        return any(option.action == action for scene in scenes for option in scene.anytime)

    deeds = {(entry.seat, entry.action) for entry in undone if entry.seat is not None}
    return sorted(
        {seat for seat, action in deeds if 0 <= seat < referee.battle.seats and is_standing(seat, action)}
    )


def seen_by(witnesses: Sequence[Viewer]) -> Text:
    if PUBLIC in witnesses:
        return phrase("gm-undo-seen-by-all")
    names = Series(items=[PlayerName(seat=seat) for seat in witnesses])
    return phrase("gm-undo-seen-by", names=names) if witnesses else phrase("gm-undo-unseen")


def _drop_plans(battle: Battle, witnesses: Sequence[Viewer]) -> None:
    """Others keep theirs, or they would learn that something hidden had been done."""
    for viewer in battle.plans.keys() & witnesses:
        if battle.plans[viewer].settled:
            del battle.plans[viewer]
        else:
            battle.plans[viewer].end(phrase("plan-undone"))


def _deeds(log: Sequence[Entry]) -> list[Entry]:
    return [*filter(is_undoable, effects.standing_entries(log))]


def _steps(rules: AnyRuleset, log: Sequence[Entry]) -> list[Entry]:
    """A standing answer that nobody else saw is none, or an undo that stopped short would give it away."""

    def is_secret(entry: Entry) -> bool:
        is_unheard = all(event.audience == [entry.seat] for event in entry.events)
        return entry.action in rules.anytime_names and is_unheard and not entry.dice

    return [entry for entry in _deeds(log) if not is_secret(entry)]


def _credited(battle: Battle, entry: Entry, text: Text) -> Text:
    return credited(text, former_holders(battle.substitutions, entry.n))


def _in_words(referee: Referee, entry: Entry) -> Text:
    if entry.override:
        return entry.override.briefly()
    for text in (note.line.text for note in entry.notes if note.line):
        if isinstance(text, Phrase) and text.key == ORDER_KEY:
            return text
    assert entry.seat is not None
    return phrase(ORDER_KEY, name=referee.names()[entry.seat], what=phrase("gm-deed-action"))


def _saw(referee: Referee, viewer: Viewer, undone: Sequence[Entry], earlier: object) -> bool:
    if any(
        entry.seat == viewer or any(viewer in event.audience for event in entry.events) for entry in undone
    ):
        return True
    return bool(referee.rules.scene(earlier, viewer) != referee.scenes().seen_by(viewer))
