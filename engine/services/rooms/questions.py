"""Words the question before a step, and ties the step to whom and what that question named."""

import hmac
from collections.abc import Sequence
from typing import NamedTuple

from engine.battle.broadcast.schedule import would_catch_up
from engine.battle.effects import UNDO
from engine.battle.gm import endings, undo
from engine.battle.gm.overrides import RULINGS
from engine.battle.log import GM_PREFIX, Entry
from engine.battle.state import Held
from engine.battle.wording import worded
from engine.lobby import roles
from engine.protocol.codec import to_json
from engine.protocol.events import GM, Seat
from engine.protocol.prompt import Action, checked
from engine.protocol.refusal import Refusal, Stale
from engine.protocol.text import PlayerName, Series, Text, phrase
from engine.services.rooms.room import Room

TIE = "tie"
"""The optional argument by which an action is refused unless it would still do what its question said."""
SKIP = "gm_skip"


class Question(NamedTuple):
    text: Text
    tie: str
    needed: bool = True
    """False for a step that may be taken without asking."""
    secret: bool = False
    since: float = 0.0
    """When the thing that it would hit came about."""
    asks_if_late: bool = False
    """That thing may be the GM's own earlier message, delivered just as late, so it is not refused."""


def split_tie(action: Action) -> tuple[Action, object]:
    args = {name: value for name, value in action.args.items() if name != TIE}
    return Action(action=action.action, args=args), action.args.get(TIE)


def tied(action: Action, question: Question) -> Action:
    return Action(action=action.action, args=action.args | {TIE: question.tie})


def check_tie(room: Room, player: int, action: Action, tie: object, log: Sequence[Entry] = ()) -> None:
    if tie is None:
        return
    try:
        present = question_for(room, player, action, log).tie
    except Refusal:
        present = None
    if tie != present:
        raise Stale("refusal-changed-since")


def question_for(room: Room, player: int, action: Action, log: Sequence[Entry] = ()) -> Question:
    """Raises the refusal that the action is sure to get. Only an undo needs the `log`."""
    view = room.view_for(player)
    if action.action in RULINGS:
        return _ruling(room, player, action)
    action = checked(action, [*view.desk, *view.anytime])
    everyone = Series(items=[PlayerName(seat=seat) for seat in range(len(room.lobby.players))])
    if action.action in ("cancel", "leave", "resign"):
        key = f"question-{action.action}" if room.lobby.players else "question-cancel-empty"
        subject = view.seat if action.action == "resign" else _holders(room, range(len(room.lobby.players)))
        return Question(phrase(key, battle=view.title, names=everyone), tie_to(room, action.action, subject))
    if action.action == UNDO:
        return _undo(room, action, log)
    if action.action == SKIP:
        return _skip(room)
    if action.action == "gm_end":
        return _end(room, player, action, everyone)
    options = [*view.desk, *view.anytime]
    option = next(option for option in options if option.action == action.action)
    what = worded(action, options, view)
    seats = [unit.seat for unit in view.units if unit.id in action.args.values() and unit.seat is not None]
    seats += [
        int(action.args[param.name]) for param in option.params if param.people and param.name in action.args
    ]
    tie = tie_to(room, to_json(what), _holders(room, seats))
    if action.action == "gm_kick":
        text = phrase("question-kick", name=_names(room, seats), battle=view.title)
        return Question(text, tie, secret=_may_be_hidden(room, seats))
    if action.action == "gm_replace" and room.lobby.match:
        raise Refusal("cup-refusal-replace-entrant")
    if action.action == "gm_replace" and "level" in action.args:
        computer = phrase(f"computer-name-{action.args['level']}")
        text = phrase("question-replace", name=_names(room, seats), computer=computer, battle=view.title)
        return Question(text, tie)
    return Question(option.confirm or what, tie, needed=option.confirm is not None)


def handing_over(room: Room, heir: int, name: str | Text) -> Question:
    roles.check_may_be_gm(room.lobby, room.referee() if room.battle else None, heir)
    text = phrase("question-pass", name=name, battle=room.view_for(None).title)
    return Question(text, tie_to(room, "pass", heir))


def tie_to(room: Room, *subject: object) -> str:
    """Keyed with the room's secret, as the subject may hold a Telegram id."""
    return hmac.digest(bytes.fromhex(room.lobby.seed), f"tie:{subject!r}".encode(), "sha256")[:8].hex()


def _ruling(room: Room, player: int, action: Action) -> Question:
    battle = room.referee().battle
    if room.viewer(player) != GM:
        raise Refusal("gm-refusal-seated")
    if not battle.held:
        raise Refusal("gm-refusal-nothing-held")
    held = battle.held[0]
    key = f"question-{action.action.removeprefix(GM_PREFIX)}"
    text = phrase(key, name=PlayerName(seat=held.seat), what=held.said)
    return Question(
        text, tie_to(room, "ruling", held.n), needed=False, secret=True, since=battle.feeds[GM].called_at
    )


def _undo(room: Room, action: Action, log: Sequence[Entry]) -> Question:
    referee = room.referee()
    steps = undo.latest_steps(referee, log, action.args.get("count", 1))
    hits_player = any(not entry.override and entry.seat in range(referee.battle.seats) for entry in steps)
    # A seat that has been taken cannot be given back, and the GM may have meant just that.
    passes_substitute = any(substitution.n > steps[0].n for substitution in referee.battle.substitutions)
    set_aside = _set_aside(referee.battle.held, steps)
    sentences: list[Text] = [phrase("question-undo", what=undo.described(referee, steps))]
    sentences += [
        phrase("question-undo-sets-aside", name=PlayerName(seat=held.seat), what=held.said)
        for held in set_aside
    ]
    exposes = would_catch_up(referee.battle, steps[0].n)
    sentences += [phrase("question-undo-broadcast")] if exposes else []
    return Question(
        Series(items=sentences, separator=". "),
        tie_to(room, UNDO, [entry.n for entry in steps], [held.n for held in set_aside], room.lobby.players),
        needed=hits_player or passes_substitute or bool(set_aside) or exposes,
        secret=True,
        since=steps[-1].at_ms / 1000,
        asks_if_late=not hits_player,
    )


def _set_aside(waiting: list[Held], steps: Sequence[Entry]) -> list[Held]:
    """The orders awaiting a ruling that go with these steps, because they were given after the first."""
    undone = [entry for entry in steps if entry.action != undo.OPENS_SEAT]
    return waiting if waiting and not undo.is_quiet(undone) and waiting[-1].n > undone[0].n else []


def _skip(room: Room) -> Question:
    referee = room.referee()
    battle = referee.battle
    waiting = referee.rules.waiting(referee.state)
    seats = [GM] if GM in waiting else sorted(waiting)
    return Question(
        phrase("question-skip", names=_names(room, seats)),
        tie_to(room, SKIP, sorted(waiting.items()), _holders(room, seats)),
        needed=False,
        secret=True,
        since=max(battle.feeds[seat if seat < battle.seats else GM].called_at for seat in seats),
    )


def _end(room: Room, player: int, action: Action, everyone: Text) -> Question:
    referee = room.referee()
    scene = referee.rules.scene(referee.state, GM)
    outcome = referee.rules.outcome(referee.state)
    named = action.args.get("winner")
    default = endings.default_winner(referee.battle, scene) if room.viewer(player) == GM else None
    winners = endings.side_of(scene, named or default)
    if outcome and named is None:
        winners = outcome.winners
        result = phrase("question-end-by-rules")
    elif winners:
        result = phrase("question-end-won", names=_names(room, winners))
    else:
        result = phrase("question-end-drawn")
    return Question(
        phrase("question-end", battle=referee.battle.title, names=everyone, result=result),
        tie_to(room, action.action, result.key, winners, room.lobby.players),
        secret=(named is None and default is not None) or _may_be_hidden(room, winners),
    )


def _names(room: Room, seats: Sequence[Seat]) -> Text:
    names = room.referee().names()
    return Series(items=[names[seat] for seat in seats if seat in names])


def _may_be_hidden(room: Room, seats: Sequence[Seat]) -> bool:
    """Whether any is the GM's in a scene. Asking in private only of the hidden would point them out."""
    return room.lobby.terms.scene and any(seat >= len(room.lobby.players) for seat in seats)


def _holders(room: Room, seats: Sequence[Seat]) -> list[int]:
    """No stranger's id goes into a tie: the seed is published, and the id could be found by trying all."""
    if room.lobby.pairing:
        return [seat for seat in range(len(room.lobby.players)) if seat in seats]
    return [player for seat, player in enumerate(room.lobby.players) if seat in seats]
