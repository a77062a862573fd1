"""Carries out a GM's commands. Each is a log entry, with its audit and a note in the journal."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from engine.battle import effects
from engine.battle.gm import rulings, undo
from engine.battle.gm.desk import seated_desk
from engine.battle.gm.endings import default_winner, side_of
from engine.battle.gm.narration import narrate
from engine.battle.gm.whispers import whisper
from engine.battle.log import GM_PREFIX, Entry, Override
from engine.battle.referee import Referee
from engine.battle.wording import worded_deed
from engine.protocol.events import GM, Line, Viewer
from engine.protocol.prompt import Action, Option, checked
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Scene
from engine.protocol.text import PersonName, Phrase, PlayerName, Series, Text, phrase, verbatim
from engine.rules.context import ActionContext
from engine.rules.contract import RESETS_MAX
from engine.rules.throws import MOST_DICE, MOST_SIDES, throw_of

THROWS_SHOWN = 3
RULINGS = ("gm_approve", "gm_refuse")
ALOUD = "aloud"
"""The argument by which a ruling's words are said to everyone."""
_A_CHOICE = {"kind": "choice"}


@dataclass
class Deed:
    """What a command did, for the audit."""

    public: Text | None = None
    before: Text | None = None
    after: Text | None = None
    alters: bool = False
    kept_from: set[Viewer] = field(default_factory=set)
    """Those to whom the public note would give the fight away. They read of it in the result."""
    subject: Text | None = None
    """Whom or what it was done to, where its arguments do not say that, or say too much."""


def command(
    referee: Referee,
    by: int,
    action: Action,
    now: float,
    seq: int | None = None,
    log: Sequence[Entry] = (),
    players: Sequence[int] = (),
) -> None:
    """`by` is the number of the battle's GM. Only an undo needs the `log`, and only a ruling can be stale.

    `players` are the numbers of the seats' holders. Whoever is replaced is named by theirs, and not by seat.
    """
    if referee.battle.over:
        raise Refusal("refusal-battle-over")
    if referee.battle.gm == "seated":
        seated_command(referee, by, action, now)
    elif action.action in RULINGS:
        _rule(referee, by, action, now, seq)
    else:
        desk = referee.view(GM).desk
        with rulings.minding_held(referee, now):
            for step in _in_steps(referee, _checked(referee, action, desk), log):
                _Command(referee, by, step, desk, now, log, players).run()


def seated_command(referee: Referee, by: int, action: Action, now: float) -> None:
    """Pauses, resumes, or ends with no winner: what needs no impartial GM."""
    _Command(referee, by, _seated_checked(referee, action), seated_desk(referee.battle), now).run()


def _rule(referee: Referee, by: int, action: Action, now: float, seq: int | None) -> None:
    """Words for a `player` other than the mover follow the ruling as a whisper of their own."""
    if not referee.battle.held:
        raise Refusal("gm-refusal-nothing-held")
    args = dict(action.args)
    aloud = args.pop(ALOUD, None) is True
    listener = args.pop("player", None)
    options = referee.prompt_answered(GM, seq).options
    whispers = []
    desk = referee.view(GM).desk
    if listener not in (None, str(referee.battle.held[0].seat)):
        said = {"player": listener, "words": args.pop("words", None)}
        whispers.append(checked(Action(action="gm_say", args=said), desk))
    rulings.rule(referee, checked(Action(action=action.action, args=args), options), by, now, aloud)
    for say in whispers:
        _Command(referee, by, say, desk, now).run()


def _in_steps(referee: Referee, action: Action, log: Sequence[Entry]) -> list[Action]:
    """An open seat is no part of the state, so an undo closes it with an entry of its own."""
    if action.action != effects.UNDO:
        return [action]
    steps = undo.latest_steps(referee, log, action.args.get("count", 1))
    openings = [entry for entry in steps if entry.action == undo.OPENS_SEAT]
    if not openings:
        return [action]
    reason = {"reason": action.args["reason"]} if "reason" in action.args else {}
    closings = [
        Action(action="gm_keep", args={"player": entry.args["player"], **reason}) for entry in openings
    ]
    left = len(steps) - len(openings)
    undo.mark_in_audit(referee.battle, openings)
    return [Action(action=effects.UNDO, args={"count": left, **reason}), *closings] if left else closings


def _checked(referee: Referee, action: Action, desk: list[Option]) -> Action:
    if action.action in ("gm_pause", "gm_resume") and all(option.action != action.action for option in desk):
        raise Refusal("gm-refusal-not-paused" if referee.battle.paused_until is None else "gm-refusal-paused")
    try:
        return checked(action, desk)
    except Refusal as refusal:
        is_unoffered = refusal.reason.key == "refusal-unknown-action" or refusal.reason.args == _A_CHOICE
        if is_unoffered and (lack := edit_lacks(referee, action.action)):
            raise Refusal(lack.key, **lack.args) from None
        raise


def edit_lacks(referee: Referee, command: str) -> Phrase | None:
    return referee.rules.edit_lacks(referee.state, command.removeprefix(GM_PREFIX))


def _seated_checked(referee: Referee, action: Action) -> Action:
    if action.action not in ("gm_pause", "gm_resume", "gm_end") or action.args.get("winner") is not None:
        raise Refusal("gm-refusal-seated")
    return _checked(referee, action, seated_desk(referee.battle))


class _Command:
    def __init__(
        self,
        referee: Referee,
        by: int,
        action: Action,
        desk: list[Option],
        now: float,
        log: Sequence[Entry] = (),
        players: Sequence[int] = (),
    ) -> None:
        self.players = players
        self.referee = referee
        self.battle = referee.battle
        self.by = by
        self.action = action
        self.args = action.args
        self.now = now
        self.log = log
        self.scene: Scene = referee.rules.scene(referee.state, GM)
        self.dark = referee.rules.in_the_dark(referee.state)
        self.desk = desk
        self.context: ActionContext = referee.context()

    def run(self) -> None:
        own: dict[str, Callable[[], Deed | None]] = {
            "roll": self._roll,
            "dice": self._dice,
            "publish": self._publish,
            "keep": self._keep,
            "skip": self._skip,
            "pause": self._pause,
            "resume": self._resume,
            "undo": self._undo,
            "kick": self._kick,
            "replace": self._replace,
            "say": self._say,
            "end": self._end,
        }
        deed = own.get(self.action.action.removeprefix(GM_PREFIX), self._edit)()
        override = None
        if deed:
            reason = self.args.get("reason")
            override = Override(
                by=self.by,
                what=worded_deed(self.action, self.desk, self.scene, deed.subject),
                before=deed.before,
                after=deed.after,
                reason=reason,
                alters=deed.alters,
            )
            self.context.note([GM], Line(text=override.summary()))
        if deed and deed.public:
            self.context.note(self.context.everyone - deed.kept_from, Line(text=deed.public, tone="journal"))
        action = Action(action=self.action.action, args=self.args)
        self.referee.write(None, action, self.context, self.now, override=override)

    def _edit(self) -> Deed:
        sets_health = self.action.action == "gm_hp" or self.args.get("gauge") == "hp"
        if sets_health and isinstance(self.args["value"], int):
            self.args = self.args | {RESETS_MAX: True}
        edit = Action(action=self.action.action, args=self.args)
        amendment = effects.apply(self.referee.rules, self.referee.state, None, edit, self.context)
        assert amendment is not None
        alters = amendment.public is not None or amendment.hushed
        return Deed(amendment.public, *_change(amendment.before, amendment.after), alters)

    def _roll(self) -> Deed:
        if not re.fullmatch(r"[0-9]{1,3}([ ,+]+[0-9]{1,3})*", self.args["dice"]):
            raise Refusal("gm-refusal-bad-values", most=MOST_DICE, sides=self.referee.rules.die_sides)
        values = [int(value) for value in re.findall(r"[0-9]+", self.args["dice"])]
        if len(values) > MOST_DICE or not all(1 <= value <= self.referee.rules.die_sides for value in values):
            raise Refusal("gm-refusal-bad-values", most=MOST_DICE, sides=self.referee.rules.die_sides)
        before, self.battle.fixed_dice[:] = _listed(self.battle.fixed_dice), values
        return Deed(
            phrase("gm-public-roll"), *_change(before, _listed(values)), alters=True, kept_from=self.dark
        )

    def _dice(self) -> Deed:
        """A throw for the story's sake. While an attempt is being judged, only the GM sees it."""
        # A bare count is of the ruleset's own dice.
        usual = f"d{self.referee.rules.die_sides}"
        throw = throw_of(re.sub(r"^[0-9]+(?![0-9dдк])", rf"\g<0>{usual}", self.args["dice"].lower()))
        if throw is None:
            raise Refusal("gm-refusal-bad-throw", most=MOST_DICE, sides=MOST_SIDES)
        dice, bonus = [self.context.die(sides) for sides in throw.dice], throw.bonus
        rolled = sum(die.value for die in dice)
        total = f"{rolled}{bonus:+} = {rolled + bonus}" if bonus else rolled
        line = Line(text=phrase("gm-throws", total=total), dice=dice, tone="journal")
        if not self.battle.held:
            self.battle.private_throw = None
            self.context.note(self.context.everyone, line)
            return Deed(after=_listed([die.value for die in dice]))
        self.battle.private_throw = line
        private = Line(text=phrase("gm-throws-privately", total=total), dice=dice)
        self.context.aside([GM], private)
        self.battle.held[0].outcome = [*self.battle.held[0].outcome[1 - THROWS_SHOWN :], private]
        return Deed()

    def _publish(self) -> Deed:
        line = self.battle.private_throw
        assert line is not None
        self.battle.private_throw = None
        self.context.note(self.context.everyone, line)
        return Deed(after=_listed([die.value for die in line.dice]))

    def _skip(self) -> Deed:
        effects.apply(self.referee.rules, self.referee.state, None, self.action, self.context)
        public = phrase("gm-public-skip")
        return Deed(public, *self._headlines(), alters=True, kept_from=self.dark)

    def _pause(self) -> Deed:
        self.battle.pause(self.now)
        return Deed(phrase("gm-public-pause"))

    def _resume(self) -> Deed:
        self.battle.resume(self.now)
        if self.battle.clocks.is_quick and self.battle.clocks.back == []:
            self.context.note(self.context.everyone, Line(text=phrase("clock-slowed"), tone="journal"))
        return Deed(phrase("gm-public-resume"))

    def _undo(self) -> Deed:
        undone = undo.taken_with(self.referee.rules, self.log, self.args.get("count", 1))
        described = undo.described(self.referee, undone)
        before = self.referee.state
        witnesses = undo.take_back(self.referee, self.log, undone, self.now)
        undo.mark_in_audit(self.battle, undone)
        self.args = self.args | {"entries": [entry.n for entry in undone]}
        self.context = self.referee.context()
        self.context.note([GM], Line(text=undo.seen_by(witnesses), tone="alert"))
        if losers := undo.answers_lost(self.referee, before, undone):
            self.context.note(losers, Line(text=phrase("plan-answers-undone"), tone="notice"))
        if undo.goes_unnoticed(self.battle, undone, witnesses):
            return Deed(subject=described)
        public, dark = phrase("gm-public-undo"), self.dark - {*witnesses}
        return Deed(public, *self._headlines(), alters=True, kept_from=dark, subject=described)

    def _kick(self) -> Deed:
        seat = int(self.args["player"])
        is_hidden = self.referee.rules.is_hidden(self.referee.state, seat)
        effects.apply(self.referee.rules, self.referee.state, None, self.action, self.context)
        if is_hidden:
            return Deed()
        self.battle.open_seats = [other for other in self.battle.open_seats if other != seat]
        return Deed(
            phrase("gm-public-kick", name=self._name(seat)), alters=True, kept_from=self.dark - {seat}
        )

    def _replace(self) -> Deed:
        seat = int(self.args["player"])
        if seat not in self.battle.open_seats:
            self.battle.open_seats.append(seat)
        elif "level" not in self.args:
            raise Refusal("gm-refusal-seat-open")
        name = self._holder(seat)
        return Deed(phrase("gm-public-replace", name=name), alters=True, subject=name)

    def _keep(self) -> Deed:
        seat = int(self.args["player"])
        self.battle.open_seats.remove(seat)
        name = self._holder(seat)
        return Deed(phrase("gm-public-keep", name=name), subject=name)

    def _say(self) -> Deed | None:
        words, player = self.args["words"], self.args.get("player")
        if player is None:
            narrate(self.battle, self.context, phrase("gm-says", words=words))
            return None
        whisper(self.context, int(player), words, "narration")
        self.args = {"player": player}
        return Deed(subject=self._name(int(player)))

    def _end(self) -> Deed | None:
        """With no winner named, a battle that the rules have ended keeps their result."""
        battle = self.battle
        winner = self.args.get("winner") or default_winner(battle, self.scene)
        if winner is not None:
            self.args = self.args | {"winner": winner}
        outcome = self.referee.rules.outcome(self.referee.state)
        winners = side_of(self.scene, winner)
        battle.over = True
        self.context.notes += self.referee.rules.untold(self.referee.state)
        if outcome and (winner is None or winners == sorted(outcome.winners)):
            return None
        battle.decree = winners
        return Deed(phrase("gm-public-end"), outcome.text if outcome else None, alters=not battle.scene)

    def _holder(self, seat: int) -> Text:
        return PersonName(player=self.players[seat]) if self.players else PlayerName(seat=seat)

    def _name(self, seat: int) -> Text:
        return next(place.name for place in self.scene.order if place.seat == seat)

    def _headlines(self) -> tuple[Text | None, Text | None]:
        """Before and after, if play has moved."""
        before, after = self.scene.headline, self.referee.rules.scene(self.referee.state, GM).headline
        return (None, None) if before == after else (before, after)


def _change(before: Text | None, after: Text | None) -> tuple[Text | None, Text | None]:
    return (None, phrase("gm-audit-same", value=after)) if after and before == after else (before, after)


def _listed(values: Sequence[int]) -> Text | None:
    return Series(items=[verbatim(value) for value in values], separator=" ") if values else None
