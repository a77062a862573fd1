"""A battle's life under any ruleset: it takes answers, keeps the clocks and writes the log."""

from collections.abc import Sequence
from typing import Any

from msgspec import Raw
from msgspec.structs import replace

from engine.battle import effects, scoreboard, team
from engine.battle.broadcast import schedule
from engine.battle.clocks import Clocks
from engine.battle.counters import Counters, match_feeds
from engine.battle.gm.endings import survivors
from engine.battle.log import (
    CHECKPOINT_EVERY,
    CHECKPOINT_EVERY_WITH_GM,
    ORDER_KEY,
    Checkpoint,
    Entry,
    Override,
)
from engine.battle.scene_cache import Scenes, scenes_of
from engine.battle.state import AUDIT_KEPT, CLOSING_SECONDS, Airing, Battle, GmMode
from engine.battle.views import RESIGN, commanded_seat, is_out, refereed_scene, view_of
from engine.battle.wording import GM_NAME, worded
from engine.board.grid import Alphabet
from engine.protocol.codec import from_json, to_json, without_defaults
from engine.protocol.events import COMMENTATOR, GM, Line, Seat, Tone, Viewer
from engine.protocol.prompt import Action, Option, Prompt, checked
from engine.protocol.refusal import Refusal, Stale
from engine.protocol.scene import Preview, Scene
from engine.protocol.text import Text, phrase
from engine.protocol.view import View
from engine.rules.context import ActionContext
from engine.rules.contract import AnyRuleset
from engine.rules.dice import Dice, SeededDice, commitment
from engine.rules.pinning import content_to_pin
from engine.rules.setup import Setup
from engine.timing.hours import Hours

_NOTICE = Action(action="notice")


class Referee:
    """Changes a saved battle, and collects in `written` the log entries to be stored with it.

    The battle must not be edited before it has its referee, who counts changes from what it first sees.
    """

    def __init__(self, rules: AnyRuleset, battle: Battle, dice: Dice | None = None) -> None:
        self.rules = rules
        self.battle = battle
        self.dice = dice or battle.dice
        self.written: list[Entry] = []
        self._state: Any = None
        self._scenes = scenes_of(rules, battle.id, bytes(battle.state))
        self._counters = Counters(battle, self._scenes)

    @property
    def state(self) -> Any:
        """A copy to change, which `write` saves. A referee who is only asked for views never needs it."""
        if self._state is None:
            self._state = from_json(self.battle.state, self.rules.state_type)
        return self._state

    @state.setter
    def state(self, state: Any) -> None:
        self._state = state

    @classmethod
    def start(
        cls,
        rules: AnyRuleset,
        setup: Setup,
        *,
        battle_id: str,
        dice: SeededDice,
        pace: int,
        alphabet: Alphabet,
        now: float,
        gm: GmMode = "none",
        refereed: bool = False,
        hours: Hours | None = None,
        waits_for_gm: bool = True,
        in_outage: bool = False,
        back: list[Seat] | None = None,
        broadcast: int = 0,
        commented: bool = False,
    ) -> "Referee":
        """A scene starts paused, so that the GM can set it. `broadcast` is its delay in rounds, or 0."""
        fixed = list(setup.dice)
        context = ActionContext(dice, len(setup.entrants), fixed)
        pinned, setup = content_to_pin(rules, setup.map, setup.scene), replace(setup, revision=rules.revision)
        ground = next(card for card in rules.catalogue.maps if card.id == setup.map)
        battle = Battle(
            id=battle_id,
            ruleset=rules.id,
            rules_version=rules.version,
            title=phrase("battle-title", rules=rules.catalogue.name, map=ground.name),
            alphabet=alphabet,
            seats=len(setup.entrants),
            state=Raw(to_json(rules.start(setup, context))),
            map=setup.map,
            content=pinned,
            dice=dice,
            clocks=Clocks(seconds=pace, hours=hours, back=back),
            feeds={},
            last_hash=commitment(dice.seed),
            fixed_dice=fixed,
            gm=gm,
            commented=commented,
            scene=setup.scene,
            refereed=refereed,
            waits_for_gm=waits_for_gm,
            in_outage=in_outage,
            airing=Airing(broadcast) if broadcast else None,
        )
        if setup.scene:
            battle.pause(now)
            battle.note_activity(now)
        referee = cls(rules, battle)
        args = without_defaults(replace(setup, pinned=pinned))
        referee.write(None, Action(action="start", args=args), context, now)
        return referee

    def act(self, viewer: Viewer, action: Action, now: float, seq: int | None = None) -> bool:
        """Carries out an action at once, and says whether something interrupted it.

        `seq` is that of the view that it was chosen from, if any. The GM acts for their own fighters.
        """
        view = refereed_scene(self.battle, self.scenes(), viewer)
        answers_prompt = all(option.action != action.action for option in view.anytime)
        options = self._answered(view, viewer, seq).options if answers_prompt else view.anytime
        action, seat, context = checked(action, options), self.seat_of(viewer), self.context()
        if viewer != GM and _is_free(action, options, answers_prompt):
            self.battle.feeds[viewer].spend_free_action()
        if action.action == team.PING.action:
            team.ping(view, seat, action.args["cell"], context)
        else:
            effects.apply(self.rules, self.state, seat, action, context)
            if self.battle.is_overheard:
                self._tell_overseers(seat, worded(action, options, view), context)
        self.write(seat, action, context, now, answered=viewer if answers_prompt else None)
        return context.interrupted

    def talk(self, seat: Seat, words: str, now: float) -> None:
        view, context = self.view(seat), self.context()
        self._check_still_in(view, seat)
        team.talk(view, seat, words, context)
        self.battle.feeds[seat].spend_free_action()
        self.write(seat, Action(action="talk"), context, now)

    def announce(self, text: Text, now: float, action: Action = _NOTICE, tone: Tone = "notice") -> None:
        """Logs a line for everyone, in an entry that leaves the state as it is."""
        context = self.context()
        context.note(context.everyone, Line(text=text, tone=tone))
        self.write(None, action, context, now)

    def tick(self, now: float) -> None:
        """Gives the warnings and the time-outs that are due, and closes a battle that has ended."""
        battle = self.battle
        battle.clocks.give_warnings(now)
        while (seat := battle.clocks.expired(now)) is not None:
            self._time_out(seat, now)
        if battle.closes_at is not None and battle.closes_at <= now and not battle.over:
            battle.over = True
            self.write(None, Action(action="close"), self.context(), now)
        self.count_changes()

    def prompt_answered(self, viewer: Viewer, seq: int | None = None) -> Prompt:
        """The prompt that an answer chosen from the view `seq` is for, if it is still open."""
        return self._answered(refereed_scene(self.battle, self.scenes(), viewer), viewer, seq)

    def seat_of(self, viewer: Viewer) -> Seat:
        """The seat that a viewer acts for now."""
        seat = commanded_seat(self.battle) if viewer == GM else viewer
        if seat is None:
            raise Refusal("refusal-not-your-turn")
        return seat

    def run_of(self, seat: Seat) -> int | None:
        clock = self.battle.clocks.running.get(seat)
        return clock.run if clock else None

    def preview(self, viewer: Viewer, actions: Sequence[Action]) -> Preview:
        seat = commanded_seat(self.battle) if viewer == GM else viewer
        if seat is None or seat not in self.battle.clocks.running:
            return Preview(refusal=phrase("refusal-not-your-turn"))
        return self.rules.preview(self.knowledge(seat), actions)

    def knowledge(self, viewer: Viewer) -> Any:
        return self.scenes().known_to(viewer)

    def scenes(self) -> Scenes:
        """Those of the state as it is now."""
        if self._state is not None:
            self._scenes = scenes_of(self.rules, self.battle.id, to_json(self._state))
        return self._scenes

    def view(self, viewer: Viewer) -> View:
        return view_of(self.battle, self.scenes(), viewer)

    def names(self) -> dict[Seat, Text]:
        return {GM: GM_NAME} | {place.seat: place.name for place in self.scenes().seen_by(GM).order}

    def context(self) -> ActionContext:
        return ActionContext(self.dice, self.rules.seats(self.state), self.battle.fixed_dice)

    def write(
        self,
        seat: Seat | None,
        action: Action,
        context: ActionContext,
        now: float,
        *,
        answered: Viewer | None = None,
        override: Override | None = None,
    ) -> None:
        """Logs what has just been done to the state, and brings the rest of the battle into line."""
        battle = self.battle
        if battle.scene and not battle.over:
            self._note_last_side(context)
        entry = Entry(
            n=battle.entries,
            at_ms=round(now * 1000),
            seat=seat,
            action=action.action,
            args=action.args,
            dice=context.rolls,
            fixed=context.fixed_rolls,
            events=context.events,
            notes=context.notes,
            asides=context.asides,
            override=override,
            overseen=battle.gm == "overseer",
            clocks=battle.clocks.readings(now) if battle.gm == "overseer" else {},
        ).chained_to(battle.last_hash)
        battle.entries += 1
        battle.last_hash = entry.hash
        if battle.airing:
            before = scenes_of(self.rules, battle.id, bytes(battle.state))
            entry = schedule.filed(battle, battle.airing, entry, before, self.scenes())
        battle.state = Raw(self.scenes().saved)
        scoreboard.count(self.rules, battle, entry)
        if override:
            battle.altered |= override.alters
            battle.overrides += 1
            battle.audit = [*battle.audit[1 - AUDIT_KEPT :], override.summary()]
        answerer = None if action.action == effects.TIME_OUT else answered
        if answerer is not None and (clock := self._clock_answered(seat)) in battle.clocks.seats:
            battle.clocks.note_answer(clock, now)
        self._move_on(now)
        self._counters.tell(self.rules.seats(self.state), entry)
        self.written.append(self._with_checkpoint(entry))
        if GM not in battle.clocks.seats:
            self._count_entry(answered, answerer, now)
            return
        seqs = battle.partys_seqs
        self._count_entry(answered, answerer, now)
        if (seat is None or answered is not None) and seqs != battle.partys_seqs:
            battle.seen_at = now

    def count_changes(self) -> None:
        """Follows a change that needs no log entry."""
        match_feeds(self.battle, self.rules.seats(self.state))
        self._counters.count(self.scenes())

    def _count_entry(self, answered: Viewer | None, answerer: Viewer | None, now: float) -> None:
        self._counters.count_entry(self._scenes, answered, answerer, now)

    def _clock_answered(self, seat: Seat | None) -> Seat | None:
        """In a GM's turn only its end counts, whoever was asked, or the clocks would tell who had acted."""
        if seat is None or seat < self.battle.seats or GM not in self.battle.clocks.seats:
            return seat
        return None if GM in self.rules.waiting(self.state) else GM

    def _time_out(self, seat: Seat, now: float) -> None:
        context, acted = self.context(), self.battle.clocks.seats[seat].acted
        action = Action(action=effects.TIME_OUT, args={"acted": True} if acted else {})
        self.battle.clocks.note_time_out(seat)
        if acted:
            context.note([seat], Line(text=phrase("clock-ran-out-after-acting"), tone="alert"))
        effects.apply(self.rules, self.state, seat, action, context)
        if self.battle.is_overheard:
            self._tell_overseers(seat, phrase("gm-deed-time_out"), context)
        self.write(seat, action, context, now, answered=seat)

    def _with_checkpoint(self, entry: Entry) -> Entry:
        if entry.n == 0 or entry.n % (CHECKPOINT_EVERY_WITH_GM if entry.overseen else CHECKPOINT_EVERY):
            return entry
        counts = {
            viewer: feed.line_count
            for viewer, feed in self.battle.feeds.items()
            if viewer < self.battle.seats
        }
        return replace(entry, checkpoint=Checkpoint(self._scenes.saved.decode(), counts))

    def _tell_overseers(self, seat: Seat, what: Text, context: ActionContext) -> None:
        order = Line(text=phrase(ORDER_KEY, name=self.names()[seat], what=what))
        if self.battle.gm == "overseer":
            context.note([GM], order)
        if self.battle.commented:
            context.aside([COMMENTATOR], order)

    def _note_last_side(self, context: ActionContext) -> None:
        """Only the GM ends a scene, so they are told when one side is left."""
        seats = survivors(self.scenes().seen_by(GM))
        one_side_left = bool(seats) and not (0 in seats and self.rules.expects_enemies(self.state))
        if one_side_left and not self.battle.one_side_left:
            context.note([GM], Line(text=phrase("gm-one-side-left"), tone="notice"))
        self.battle.one_side_left = one_side_left

    def _move_on(self, now: float) -> None:
        battle = self.battle
        if self.rules.outcome(self.state) is None:
            if battle.closes_at is not None:
                battle.paused_until = battle.paused_at_end
            battle.closes_at = None
        elif battle.gm == "none" or not battle.waits_for_gm:
            battle.over = True
        elif battle.closes_at is None:
            battle.paused_at_end = battle.paused_until
            battle.closes_at, battle.paused_until = now + CLOSING_SECONDS, None
        waiting = {} if battle.over else self.rules.waiting(self.state)
        battle.held = [
            held for held in battle.held if waiting.get(held.seat) == battle.clocks.seats[held.seat].run
        ]
        stopped = waiting.keys() if battle.paused_until is not None else {held.seat for held in battle.held}
        battle.clocks.follow({seat: run for seat, run in waiting.items() if seat not in stopped}, now)

    def _answered(self, view: Scene, viewer: Viewer, seq: int | None) -> Prompt:
        battle = self.battle
        if not battle.over and seq is not None and not battle.feeds[viewer].is_current(seq):
            raise Stale("refusal-late" if seq < battle.feeds[viewer].called_seq else "refusal-stale")
        self._check_still_in(view, viewer)
        if battle.paused_until is not None:
            raise Refusal("refusal-paused")
        if any(held.seat == viewer for held in battle.held):
            raise Refusal("refusal-held")
        if view.prompt is None:
            raise Refusal("refusal-not-your-turn")
        return view.prompt

    def _check_still_in(self, view: Scene, viewer: Viewer) -> None:
        if self.battle.over or self.battle.closes_at is not None:
            raise Refusal("refusal-battle-over")
        if is_out(view, viewer):
            raise Refusal("refusal-out")


def _is_free(action: Action, options: list[Option], answers_prompt: bool) -> bool:
    """Whether it could be done again and again, without moving the battle on."""
    if answers_prompt:
        option = next(option for option in options if option.action == action.action)
        return option.draft or any(
            param.compass and not param.optional and action.args[param.name] == param.default
            for param in option.params
        )
    return action.action != RESIGN.action
