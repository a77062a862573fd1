"""The one place where a battle's views are made."""

from functools import cache
from typing import Any, Literal

from msgspec import Raw
from msgspec.structs import asdict, replace

from engine.battle import team
from engine.battle.gm.desk import ATTEMPT, full_desk, ruling_prompt
from engine.battle.gm.whispers import audit_without_whisper
from engine.battle.scene_cache import FinalScenes, Scenes
from engine.battle.state import CLOSING_SECONDS, MOST_ENTRIES, Battle, Ending
from engine.board.grid import Alphabet, column_label
from engine.protocol.codec import to_json
from engine.protocol.events import GM, PUBLIC, Seat, Viewer
from engine.protocol.prompt import Option
from engine.protocol.scene import Outcome, Scene
from engine.protocol.text import Series, Text, phrase
from engine.protocol.view import ClockFace, Result, View
from engine.rules.dice import commitment

RESIGN = Option(
    action="resign", label=phrase("option-resign"), icon="flag", confirm=phrase("option-resign-confirm")
)


def view_of(battle: Battle, scenes: Scenes | FinalScenes, viewer: Viewer) -> View:
    feed = battle.feeds[viewer]
    view = replace(bare_view(battle, scenes, viewer), seq=feed.seq, log=feed.lines, events=feed.cues)
    if viewer == GM and isinstance(scenes, Scenes):
        return replace(view, desk=full_desk(scenes.rules, battle, scenes.state, view))
    return view


def bare_view(battle: Battle, scenes: Scenes | FinalScenes, viewer: Viewer) -> View:
    """Without the feed's count and news, or the GM's desk, which follows from the rest of their view."""
    scene = scenes.seen_by(viewer)
    feed = battle.feeds[viewer]
    known = asdict(scene)
    known["headline"] = _headline(battle, viewer) or scene.headline
    if scene.board:
        columns = _columns(len(scene.board.rows[0]), battle.alphabet)
        known["board"] = replace(scene.board, columns=columns)
    if viewer == GM:
        known |= _overseers_part(battle, scenes, scene)
    elif viewer != PUBLIC:
        known["prompt"] = scene.prompt if viewer in battle.clocks.running else None
        known["anytime"] = _anytime(battle, scene, viewer)
    return View(
        **known,
        id=battle.id,
        ruleset=battle.ruleset,
        title=battle.title,
        seq=0,
        status="over" if battle.over else "running" if battle.paused_until is None else "paused",
        role="gm" if viewer == GM else "spectator" if viewer == PUBLIC else "player",
        seat=None if viewer in (GM, PUBLIC) else viewer,
        alphabet=battle.alphabet,
        commitment=commitment(battle.dice.seed),
        clock=_clock_face(battle, scene, viewer),
        call=feed.calls if known["prompt"] else None,
        result=_result(battle, outcome_of(battle, scenes), viewer) if battle.over else None,
    )


def commanded_seat(battle: Battle) -> Seat | None:
    """The GM's own fighter that the battle waits for, unless a ruling is wanted first."""
    return (
        None if battle.held else next((seat for seat in battle.clocks.running if seat >= battle.seats), None)
    )


def is_out(scene: Scene, seat: Seat) -> bool:
    places = [place for place in scene.order if place.seat == seat]
    return bool(places) and all(place.out for place in places)


@cache
def _columns(width: int, alphabet: Alphabet) -> list[str]:
    return [column_label(column, alphabet) for column in range(width)]


def _headline(battle: Battle, viewer: Viewer) -> Text | None:
    if battle.over:
        return phrase("headline-over") if battle.decree is not None else None
    if battle.closes_at is not None:
        return phrase("headline-closing")
    if battle.paused_until is not None:
        return phrase("headline-paused")
    if viewer == GM and battle.one_side_left:
        return phrase("headline-one-side-left")
    return phrase("headline-held") if any(held.seat == viewer for held in battle.held) else None


def _anytime(battle: Battle, scene: Scene, seat: Seat) -> list[Option]:
    if battle.over or battle.closes_at is not None or is_out(scene, seat):
        return []
    attempts = [ATTEMPT] if battle.is_refereed and seat in battle.clocks.running else []
    pings = [team.PING] if scene.board and team.living_teammates(scene, seat) else []
    return [*scene.anytime, *attempts, *pings, RESIGN]


def _overseers_part(battle: Battle, scenes: Scenes | FinalScenes, scene: Scene) -> dict[str, Any]:
    if battle.held and battle.paused_until is None:
        prompt = ruling_prompt(battle.held[0], scenes.seen_by(battle.held[0].seat))
        return {"prompt": prompt, "headline": prompt.title}
    if (seat := commanded_seat(battle)) is None:
        return {}
    own = scenes.seen_by(seat)
    units = [replace(unit, mine=unit.seat == seat) for unit in scene.units]
    return {"prompt": own.prompt, "units": units, "overlays": own.overlays}


def _clock_face(battle: Battle, scene: Scene, viewer: Viewer) -> ClockFace | None:
    allowance, running = battle.clocks.allowance, battle.clocks.running
    if battle.over or battle.in_outage or battle.paused_until is not None:
        return None
    if battle.closes_at is not None:
        return ClockFace(deadline=battle.closes_at, seconds=CLOSING_SECONDS)
    if viewer == GM and battle.held:
        return ClockFace(deadline=battle.held[0].deadline, seconds=battle.ruling_seconds, mine=True)
    if not battle.clocks.seconds:
        return None
    seat = commanded_seat(battle) if viewer == GM else viewer
    if seat is not None and (own := running.get(seat)):
        return ClockFace(deadline=own.deadline, seconds=allowance(own), mine=True, warning=own.warned)
    if battle.refereed and viewer != GM:
        # The mover's clock stops for each order, so to watch it would be to count them.
        return None
    known = [running[place.seat] for place in scene.order if place.active and place.seat in running]
    first = min(known, key=lambda clock: clock.deadline, default=None)
    return ClockFace(deadline=first.deadline, seconds=allowance(first)) if first else None


def _result(battle: Battle, outcome: Outcome, viewer: Viewer) -> Result:
    verdict: Literal["won", "lost", "draw"] | None = None
    if viewer not in (PUBLIC, GM):
        verdict = "won" if viewer in outcome.winners else "lost" if outcome.winners else "draw"
    return Result(
        **asdict(outcome),
        verdict=verdict,
        seed=battle.dice.seed,
        last_hash=battle.last_hash,
        altered=battle.altered,
        rated=not (battle.altered or battle.scene),
        overrides=battle.overrides,
        audit=[audit_without_whisper(summary) for summary in battle.audit],
    )


def outcome_of(battle: Battle, scenes: Scenes | FinalScenes) -> Outcome:
    """That of a battle that is over."""
    if isinstance(scenes, FinalScenes):
        return scenes.outcome
    if battle.decree is None and (outcome := scenes.rules.outcome(scenes.state)):
        return outcome
    winners = battle.decree or []
    names = {place.seat: place.name for place in scenes.seen_by(GM).order if place.seat in winners}
    if names:
        text = phrase("gm-decree-win", names=Series(items=[*names.values()]))
    elif battle.abandoned and battle.entries > MOST_ENTRIES:
        text = phrase("battle-too-long", most=MOST_ENTRIES)
    else:
        text = phrase("gm-scene-abandoned" if battle.abandoned else "gm-decree-draw")
    return Outcome(winners=winners, text=text, standings=scenes.rules.standings(scenes.state))


def seal(battle: Battle, scenes: Scenes) -> None:
    """Puts a finished battle's ending in the place of its state and content."""
    final = {viewer: Raw(to_json(scenes.seen_by(viewer))) for viewer in (GM, PUBLIC, *range(battle.seats))}
    battle.ending = Ending(outcome_of(battle, scenes), final)
    battle.state, battle.content = Raw(b"null"), ""
