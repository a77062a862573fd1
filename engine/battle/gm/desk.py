"""What a GM may do now: the commands that every ruleset has, and the ruleset's own edits."""

from typing import Any

from msgspec.structs import replace

from engine.battle.gm.endings import NOBODY, default_winner
from engine.battle.log import GM_PREFIX
from engine.battle.state import Battle, Held
from engine.battle.wording import GM_NAME
from engine.protocol.events import GM, PUBLIC, Line
from engine.protocol.prompt import MOST_NARRATED, Action, Choice, Option, Param, Prompt
from engine.protocol.scene import Place, Scene
from engine.protocol.text import Phrase, PlayerName, phrase
from engine.rules.computer import LEVEL
from engine.rules.contract import AnyRuleset

MOST_UNDONE = 50
MOST_WORDS = 500

REASON = Param(name="reason", kind="text", label=phrase("gm-param-reason"), max=200, optional=True)
ATTEMPT = Option(
    action="attempt",
    label=phrase("option-attempt"),
    icon="attempt",
    hint=phrase("option-attempt-hint"),
    params=[Param(name="words", kind="text", label=phrase("gm-param-attempt"), max=MOST_WORDS)],
)

_TELLTALE = ("gm_skip", "gm_undo", "gm_kick")
"""Given in a group that knows of no fight, they would tell it of one."""
_COMPUTER = replace(LEVEL, label=phrase("computer-substitute"), optional=True)
_WORDS = Param(name="words", kind="text", label=phrase("gm-param-words"), max=MOST_WORDS)
_NARRATION = replace(_WORDS, max=MOST_NARRATED, paragraphs=True)
_OPTIONAL_WORDS = replace(_WORDS, optional=True)


def full_desk(rules: AnyRuleset, battle: Battle, state: Any, scene: Scene) -> list[Option]:
    if battle.over:
        return []
    ended = phrase("gm-refusal-ended") if battle.closes_at is not None else None
    peeked = phrase("gm-refusal-order-waits") if any(held.actions for held in battle.held) else None
    nobody = None if rules.waiting(state) else phrase("gm-refusal-nobody-moves")
    players = [place for place in scene.order if place.seat < battle.seats]
    count = Param(
        name="count", kind="number", label=phrase("gm-param-count"), min=1, max=MOST_UNDONE, default=1
    )
    values = Param(name="dice", kind="text", label=phrase("gm-param-values"), max=60)
    throw = Param(name="dice", kind="text", label=phrase("gm-param-throw"), max=16)
    open_seats = [place for place in players if place.seat in battle.open_seats]
    none_open = None if open_seats else phrase("gm-refusal-no-open-seat")
    winner = _winner(battle, scene)
    is_decided = winner.default is not None and battle.paused_until is None
    commands = [
        *(_as_command(edit, ended) for edit in rules.edits(state)),
        _command("roll", ended, values, REASON, secret=True),
        _command("dice", ended or peeked, throw),
        _command("publish", None if battle.private_throw else phrase("gm-refusal-no-throw"), icon="dice"),
        _command("skip", ended or nobody, REASON),
        _pause_or_resume(battle),
        _command("undo", None, replace(count, optional=True), REASON, due=bool(ended)),
        _command(
            "kick",
            ended,
            _person("player", [place for place in scene.order if not place.out]),
            REASON,
            asks=True,
        ),
        _command(
            "replace",
            ended,
            _person("player", [place for place in players if not place.out]),
            _COMPUTER,
            REASON,
        ),
        _command("keep", none_open, _person("player", open_seats), REASON, icon="replace"),
        _command("say", None, _person("player", players, optional=True), _NARRATION),
        _command("end", None, winner, REASON, asks=True, due=bool(ended) or is_decided),
    ]
    if PUBLIC not in rules.in_the_dark(state):
        return commands
    return [replace(option, secret=True) if option.action in _TELLTALE else option for option in commands]


def seated_desk(battle: Battle) -> list[Option]:
    """For a GM who has held a seat, and so cannot be impartial."""
    end = _command("end", None, REASON, asks=True, due=battle.closes_at is not None)
    return [] if battle.over else [_pause_or_resume(battle), end]


def ruling_prompt(held: Held, movers_scene: Scene) -> Prompt:
    cost = Param(name="cost", kind="number", label=phrase("gm-param-cost"), min=0, max=_budget(movers_scene))
    costs = [replace(cost, optional=True, default=0)] if held.words else []
    approve = _command("approve", None, *costs, _OPTIONAL_WORDS, due=True)
    refuse = _command("refuse", None, _OPTIONAL_WORDS, due=True)
    return Prompt(
        title=phrase("gm-ruling-title", name=PlayerName(seat=held.seat)),
        default=Action(action=approve.action),
        options=[approve, refuse],
        detail=[Line(text=held.said, tone="alert"), *held.outcome],
    )


def _budget(scene: Scene) -> int:
    budget = scene.prompt.budget if scene.prompt else None
    return max(
        (unit.gauges[budget].value for unit in scene.units if unit.mine and budget in unit.gauges), default=0
    )


def _pause_or_resume(battle: Battle) -> Option:
    ended = phrase("gm-refusal-ended") if battle.closes_at is not None else None
    paused = battle.paused_until is not None
    return _command("resume" if paused else "pause", ended, REASON, due=paused)


def _command(
    name: str,
    why_not: Phrase | None,
    *params: Param,
    secret: bool = False,
    asks: bool = False,
    due: bool = False,
    icon: str | None = None,
) -> Option:
    return Option(
        action=GM_PREFIX + name,
        label=phrase(f"gm-command-{name}"),
        icon=icon or name,
        enabled=why_not is None,
        reason=why_not,
        params=list(params),
        hint=phrase(f"gm-hint-{name}"),
        usage=phrase(f"gm-usage-{name}"),
        confirm=phrase(f"gm-confirm-{name}") if asks else None,
        secret=secret,
        primary=due,
    )


def _as_command(edit: Option, why_not: Phrase | None) -> Option:
    reason = why_not or edit.reason
    news = {"action": GM_PREFIX + edit.action, "params": [*edit.params, REASON]}
    return replace(edit, **news, enabled=reason is None, reason=reason)


def _winner(battle: Battle, scene: Scene) -> Param:
    winner = _person("winner", scene.order, optional=True)
    default = default_winner(battle, scene)
    if default is None:
        return winner
    gm = [Choice(value=default, label=GM_NAME)] if default == str(GM) else []
    choices = [*(winner.choices or []), *gm, Choice(value=NOBODY, label=phrase("gm-nobody"))]
    return replace(winner, choices=choices, default=default)


def _person(name: str, places: list[Place], optional: bool = False) -> Param:
    by_seat = {place.seat: place.name for place in sorted(places, key=lambda place: place.seat)}
    choices = [Choice(value=str(seat), label=label) for seat, label in by_seat.items()]
    label = phrase(f"gm-param-{name}")
    return Param(name=name, kind="choice", label=label, choices=choices, optional=optional, people=True)
