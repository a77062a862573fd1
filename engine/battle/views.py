"""The one place where a battle's views are made."""

from functools import cache, partial
from itertools import filterfalse
from typing import Any, Literal, NamedTuple

from msgspec import UNSET, Raw, UnsetType
from msgspec.structs import asdict, astuple, replace

from engine.battle import team
from engine.battle.broadcast.schedule import broadcast_in
from engine.battle.gm.desk import ATTEMPT, full_desk, ruling_prompt
from engine.battle.gm.whispers import audit_without_whisper
from engine.battle.plan_state import Plan
from engine.battle.scene_cache import FinalScenes, Scenes
from engine.battle.scoreboard import scoreboard_of
from engine.battle.state import CLOSING_SECONDS, MOST_ENTRIES, Battle, Ending
from engine.board.grid import Alphabet, column_label
from engine.protocol.codec import to_json
from engine.protocol.events import COMMENTATOR, GM, PUBLIC, Seat, Viewer
from engine.protocol.order import PlanCard
from engine.protocol.prompt import Option
from engine.protocol.scene import Outcome, Scene
from engine.protocol.text import Series, Text, phrase
from engine.protocol.view import ClockFace, Result, Role, Status, View
from engine.protocol.watching import Scoreboard
from engine.rules.dice import commitment

RESIGN = Option(
    action="resign", label=phrase("option-resign"), icon="flag", confirm=phrase("option-resign-confirm")
)
WITHDRAW = Option(action="withdraw_order", label=phrase("plan-withdraw"), icon="close")
_ROLES: dict[Viewer, Role] = {PUBLIC: "spectator", GM: "gm", COMMENTATOR: "commentator"}
"""Of the viewers who have no seat."""


class Showing(NamedTuple):
    """All of a view that can change, but for its feed, and the GM's desk, which follows from the rest."""

    scene: Scene
    status: Status
    clock: ClockFace | None
    call: int | None
    result: Result | None
    plan: PlanCard | None


def view_of(battle: Battle, scenes: Scenes | FinalScenes, viewer: Viewer) -> View:
    feed, shown = battle.feeds[viewer], showing(battle, scenes, viewer)
    scene = shown.scene
    if scene.board:
        columns = _columns(len(scene.board.rows[0]), battle.alphabet)
        scene = replace(scene, board=replace(scene.board, columns=columns))
    view = View(
        *astuple(scene),
        id=battle.id,
        ruleset=battle.ruleset,
        title=battle.title,
        seq=feed.seq,
        status=shown.status,
        role=_ROLES.get(viewer, "player"),
        seat=None if viewer in _ROLES else viewer,
        alphabet=battle.alphabet,
        commitment=commitment(battle.dice.seed),
        clock=shown.clock,
        call=shown.call,
        log=feed.lines,
        highlights=feed.highlights,
        events=feed.cues,
        opening=feed.calls == (1 if shown.call else 0) and _is_first_round(scene) and not battle.over,
        team_talk=_may_talk(battle, scene, viewer),
        result=shown.result,
        plan=shown.plan,
        scoreboard=_scoreboard(battle, scenes, scene, viewer),
        broadcast=broadcast_in(battle, battle.airing) if battle.airing else UNSET,
    )
    if viewer == GM and isinstance(scenes, Scenes):
        return replace(view, desk=full_desk(scenes.rules, battle, scenes.state, view))
    return view


def showing(battle: Battle, scenes: Scenes | FinalScenes, viewer: Viewer) -> Showing:
    scene = refereed_scene(battle, scenes, viewer)
    return Showing(
        scene,
        "over" if battle.over else "running" if battle.paused_until is None else "paused",
        _clock_face(battle, scene, viewer),
        battle.feeds[viewer].calls if scene.prompt else None,
        _result(battle, outcome_of(battle, scenes), viewer) if battle.over else None,
        battle.plans[viewer].card() if viewer in battle.plans else None,
    )


def refereed_scene(battle: Battle, scenes: Scenes | FinalScenes, viewer: Viewer) -> Scene:
    """The ruleset's scene, with the headline and the options that the referee makes of it."""
    scene = scenes.seen_by(viewer)
    if headline := _headline(battle, viewer):
        scene = replace(scene, headline=headline)
    if viewer == PUBLIC:
        return scene
    if viewer == COMMENTATOR:
        return replace(
            scene, prompt=None, anytime=[], units=[replace(unit, mine=False) for unit in scene.units]
        )
    if viewer == GM:
        scene = replace(scene, **_overseers_part(battle, scenes, scene))
        if isinstance(scenes, Scenes) and not battle.over and (due := scenes.rules.reserves(scenes.state)):
            scene = replace(scene, markers=[*scene.markers, *due])
    else:
        prompt = scene.prompt if battle.clocks.is_running(viewer) else None
        scene = replace(scene, prompt=prompt, anytime=_anytime(battle, scene, viewer))
    return _with_plan(scene, battle.plans[viewer]) if viewer in battle.plans else scene


def commanded_seat(battle: Battle) -> Seat | None:
    """The GM's own fighter that the battle waits for, or else GM while only their turn's end is wanted.

    None while a ruling is wanted first.
    """
    running = {} if battle.held else battle.clocks.running
    return next((seat for seat in running if seat >= battle.seats), GM if GM in running else None)


def is_out(scene: Scene, seat: Seat) -> bool:
    out = False
    for place in scene.order:
        if place.seat == seat and not (out := place.out):
            break
    return out


@cache
def _columns(width: int, alphabet: Alphabet) -> list[str]:
    return [column_label(column, alphabet) for column in range(width)]


def _is_first_round(scene: Scene) -> bool:
    return all(track.value <= 1 for track in scene.tracks if track.id == "round")


def _scoreboard(
    battle: Battle, scenes: Scenes | FinalScenes, scene: Scene, viewer: Viewer
) -> Scoreboard | UnsetType:
    is_blind = scene.board and is_out(scene, viewer) and "1" not in "".join(scene.board.visible)
    if not (viewer in (PUBLIC, COMMENTATOR) or is_blind):
        return UNSET
    return scoreboard_of(battle.tallies, scenes.seen_by(PUBLIC))


def _may_talk(battle: Battle, scene: Scene, viewer: Viewer) -> bool:
    if battle.over or battle.closes_at is not None or viewer in _ROLES:
        return False
    return bool(team.living_teammates(scene, viewer)) and not is_out(scene, viewer)


def _headline(battle: Battle, viewer: Viewer) -> Text | None:
    if battle.over:
        return phrase("headline-over") if battle.decree is not None else None
    if battle.closes_at is not None:
        return phrase("headline-closing")
    if battle.paused_until is not None:
        return phrase("headline-paused")
    if viewer == GM and battle.one_side_left:
        return phrase("headline-one-side-left")
    is_held = battle.held and any(held.seat == viewer for held in battle.held)
    return phrase("headline-held") if is_held else None


def _anytime(battle: Battle, scene: Scene, seat: Seat) -> list[Option]:
    if battle.over or battle.closes_at is not None or is_out(scene, seat):
        return []
    pings = [team.PING] if scene.board and team.living_teammates(scene, seat) else []
    if not battle.is_refereed:
        return [*scene.anytime, *pings, RESIGN]
    attempts = [ATTEMPT] if seat in battle.clocks.running else []
    # An order for one of the seat's units would go past the GM.
    return [*filterfalse(_is_for_a_unit, scene.anytime), *attempts, *pings, RESIGN]


def _is_for_a_unit(option: Option) -> bool:
    return bool(option.params) and option.params[0].kind == "unit"


def _with_plan(scene: Scene, plan: Plan) -> Scene:
    """A plan that is due is about to answer the prompt, so its author is not called."""
    withdrawal = [WITHDRAW] if plan.status == "waiting" and not plan.held else []
    return replace(
        scene, prompt=scene.prompt if plan.due is None else None, anytime=[*withdrawal, *scene.anytime]
    )


def _overseers_part(battle: Battle, scenes: Scenes | FinalScenes, scene: Scene) -> dict[str, Any]:
    if battle.held and battle.paused_until is None:
        prompt = ruling_prompt(battle.held[0], scenes.seen_by(battle.held[0].seat))
        return {"prompt": prompt, "headline": prompt.title}
    if (seat := commanded_seat(battle)) is None:
        return {"prompt": None}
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
    if not battle.clocks.seconds and GM not in running:
        return None
    seat = commanded_seat(battle) if viewer == GM and GM not in running else viewer
    if seat is not None and (own := running.get(seat)):
        return ClockFace(deadline=own.deadline, seconds=allowance(seat), mine=True, warning=own.warned)
    if battle.refereed and viewer != GM:
        # The mover's clock stops for each order, so to watch it would be to count them.
        return None
    first = None
    for place in scene.order:
        if (
            place.active
            and (clock := running.get(place.seat))
            and not (first and first.deadline <= clock.deadline)
        ):
            first = ClockFace(deadline=clock.deadline, seconds=allowance(place.seat))
    return first


def _result(battle: Battle, outcome: Outcome, viewer: Viewer) -> Result:
    verdict: Literal["won", "lost", "draw"] | None = None
    if viewer not in _ROLES:
        verdict = "won" if viewer in outcome.winners else "lost" if outcome.winners else "draw"
    # A scene's audit names its hidden enemies and reserves, whom the party may yet meet another day.
    is_audited = viewer == GM or not battle.scene
    return Result(
        **asdict(outcome),
        verdict=verdict,
        seed=battle.dice.seed,
        last_hash=battle.last_hash,
        altered=battle.altered,
        rated=not (battle.altered or battle.scene),
        overrides=battle.overrides if is_audited else 0,
        audit=[audit_without_whisper(summary) for summary in battle.audit if is_audited],
    )


def outcome_of(battle: Battle, scenes: Scenes | FinalScenes) -> Outcome:
    """That of a battle that is over. It leaves out the enemies whom the party never met."""
    if isinstance(scenes, FinalScenes):
        return scenes.outcome
    if battle.decree is None and (outcome := scenes.rules.outcome(scenes.state)):
        return outcome
    winners = battle.decree or []
    is_hidden = partial(scenes.rules.is_hidden, scenes.state)
    met = [place for place in scenes.seen_by(GM).order if not is_hidden(place.seat)]
    names = {place.seat: place.name for place in met if place.seat in winners}
    if winners and battle.scene and (battle.gm == "none" or not names):
        text = phrase("encounter-won" if 0 in winners else "encounter-lost")
    elif winners:
        text = phrase("gm-decree-win", names=Series(items=[*names.values()]))
    elif battle.abandoned and battle.entries > MOST_ENTRIES:
        text = phrase("battle-too-long", most=MOST_ENTRIES)
    elif battle.abandoned and not battle.idle_noticed:
        text = phrase("campaign-scene-restored")
    else:
        text = phrase("gm-scene-abandoned" if battle.abandoned else "gm-decree-draw")
    standings = [one for one in scenes.rules.standings(scenes.state) if not is_hidden(one.seat)]
    named = sorted(names) or ([GM] if winners else [])
    return Outcome(winners=named, text=text, standings=standings)


def seal(battle: Battle, scenes: Scenes) -> None:
    """Puts a finished battle's ending in the place of its state and content."""
    final = {viewer: Raw(to_json(scenes.seen_by(viewer))) for viewer in (GM, PUBLIC, *range(battle.seats))}
    battle.ending = Ending(outcome_of(battle, scenes), final)
    battle.state, battle.content = Raw(b"null"), ""
