"""A tournament's lobby: who may enter, leave, begin it and change its settings."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from engine.lobby.admission import REMOVE, REVOKE, entry_options, place_to_remove, removal
from engine.lobby.settings import SETTING_PREFIX, Catalogues
from engine.protocol.catalogue import Catalogue
from engine.protocol.prompt import Action, Option, Param, checked
from engine.protocol.refusal import Refusal
from engine.protocol.text import PersonName, Phrase, Text, phrase
from engine.tournaments import course, naming, questions, settings
from engine.tournaments.formats import MOST_ENTRANTS, Format
from engine.tournaments.own_content import offered
from engine.tournaments.plan import Plan
from engine.tournaments.questions import Consent, Question
from engine.tournaments.seasons import agreement
from engine.tournaments.seasons import settings as season_settings
from engine.tournaments.state import LONGEST_WAIT, Entrant, Tournament
from engine.tournaments.teams import actions as team_actions
from engine.tournaments.teams import options as team_options

FORMATS: tuple[Format, ...] = tuple(MOST_ENTRANTS)


def usual_plan(kind: Format, ruleset: str, catalogue: Catalogue) -> Plan:
    plan = Plan(format=kind, ruleset=ruleset, maps=[catalogue.maps[0].id])
    return replace(plan, window=season_settings.USUAL_WINDOW) if plan.is_season else plan


def options(tournament: Tournament, catalogues: Catalogues, player: int | None) -> list[Option]:
    """What anyone may try, each with the reason if this player cannot."""
    seed, is_open = tournament.seed_of(player), tournament.status == "open"
    ended = None if tournament.active else phrase("cup-refusal-ended")
    begun = ended or (None if is_open else phrase("cup-refusal-begun"))
    not_organiser = None if tournament.is_organiser(player) else phrase("cup-refusal-not-organiser")
    has_entered = player in tournament.contestants
    gone = not has_entered or (tournament.draw is not None and seed in tournament.draw.gone)
    closed = None if tournament.takes_entries else ended or phrase("season-refusal-entry-closed")
    closed = closed if tournament.plan.is_season else begun
    most = tournament.plan.most_entrants
    full = phrase("cup-refusal-full", most=most) if len(tournament.entrants) >= most else None
    barred = phrase("cup-refusal-took-over") if player in tournament.overseers else None
    if tournament.draw and player in (*tournament.fielded, *tournament.overseers):
        barred = phrase("season-refusal-cannot-enter")
    if tournament.plan.has_teams:
        barred, full = team_options.why_not_enter(tournament, player), None
    if player in tournament.commentators.barred:
        barred = phrase("commentary-refusal-barred")
    cannot_enter = phrase("cup-refusal-in") if has_entered else barred or full
    few = phrase("refusal-too-few", count=course.LEAST_ENTRANTS * tournament.plan.team_size)
    leave = _option(
        "leave", phrase("option-leave"), ended or (phrase("cup-refusal-not-in") if gone else None)
    )
    cancel = _option("cancel", phrase("cup-option-cancel"), ended or not_organiser)
    withdraws = {"label": phrase("cup-option-withdraw"), "confirm": phrase("cup-option-withdraw-confirm")}
    return [
        _option("join", phrase("option-join"), closed or cannot_enter),
        leave if is_open or tournament.plan.has_teams else replace(leave, **withdraws),
        _option(
            "begin",
            phrase("option-begin"),
            begun
            or not_organiser
            or (few if course.entrants_ready(tournament) < course.LEAST_ENTRANTS else None),
        ),
        replace(cancel, confirm=phrase("cup-option-cancel-confirm")),
        *_entry_options(tournament, player, begun or not_organiser),
        *agreement.options(tournament, player),
        *(
            _option(SETTING_PREFIX + name, label, begun or not_organiser, param)
            for name, label, param in settings.listed(tournament, catalogues)
        ),
    ]


def act(
    tournament: Tournament,
    catalogues: Catalogues,
    player: int,
    action: Action,
    now: float,
    strengths: Mapping[int, float],
    token: object = None,
) -> None:
    """`token` is the invitation that came with `join`."""
    action, consent = questions.split_consent(action)
    if action.action == "join" and (team := tournament.inviting_team(token)):
        team_actions.follow_invitation(tournament, team, player, now)
    else:
        _act(tournament, catalogues, player, action, consent, now, strengths)
    if tournament.status == "open":
        tournament.deadline = max(now, tournament.plan.season.first_date or now) + LONGEST_WAIT


def _act(
    tournament: Tournament,
    catalogues: Catalogues,
    player: int,
    action: Action,
    consent: Consent,
    now: float,
    strengths: Mapping[int, float],
) -> None:
    has_teams = tournament.plan.has_teams
    if action.action == f"{SETTING_PREFIX}maps":
        action = _with_pool(tournament, catalogues, player, action)
    elif has_teams and action.action.startswith(team_options.PREFIX):
        action = checked(action, team_options.options(tournament, player))
    else:
        action = checked(action, options(tournament, catalogues, player))
    title = naming.title(tournament, catalogues)
    questions.require(tournament, title, _question(tournament, player, action), consent)
    match action.action:
        case name if has_teams and (name == "join" or name.startswith(team_options.PREFIX)):
            team_actions.act(tournament, player, action, now)
        case "join":
            tournament.entrants.append(Entrant(player=player, joined_at=now, joined_in=tournament.revision))
        case "leave":
            course.take_out(tournament, player, by_choice=True)
        case REMOVE.action:
            removed = tournament.contestants[place_to_remove(action)]
            course.take_out(tournament, removed, by_choice=False)
            tournament.removed.append(removed)
            tournament.notify([removed], phrase("cup-notice-removed"))
        case REVOKE.action:
            tournament.revocations += 1
        case "begin":
            course.begin(tournament, strengths, now)
        case "cancel":
            course.cancel(tournament, by=player)
        case name if name in agreement.ACTIONS:
            agreement.act(tournament, player, action, now)
        case setting:
            settings.amend(
                tournament, catalogues, setting.removeprefix(SETTING_PREFIX), action.args["value"], now
            )


def _question(tournament: Tournament, player: int, action: Action) -> Question | None:
    if tournament.plan.has_teams and (question := team_actions.question(tournament, player, action)):
        return question
    seed = tournament.seed_of(player)
    match action.action:
        case "leave" if seed is not None and tournament.draw:
            return questions.about_leaving(tournament, seed, "cup-ask-withdraw")
        case "cancel":
            return Question(
                [phrase("cup-ask-cancel-begun" if tournament.draw else "cup-option-cancel-confirm")]
            )
        case REMOVE.action:
            name = PersonName(player=tournament.contestants[place_to_remove(action)])
            return Question([phrase("cup-ask-remove", name=name)])
        case REVOKE.action:
            return Question([phrase("option-revoke-invitation-confirm")])
    return None


def _entry_options(tournament: Tournament, player: int | None, why_not: Phrase | None) -> list[Option]:
    marks = {entrant.player: entrant.joined_in for entrant in tournament.entrants}
    marks |= {person.player: person.number for person in tournament.teammates}
    others = [
        removal(place, marks[other], PersonName(player=other))
        for place, other in enumerate(tournament.contestants)
        if other != player
    ]
    remove, revoke = entry_options(others, why_not)
    # Its invitation works for as long as a season takes late entries.
    may_revoke = tournament.takes_entries and tournament.is_organiser(player)
    return [remove, replace(revoke, enabled=True, reason=None) if may_revoke else revoke]


def _with_pool(tournament: Tournament, catalogues: Catalogues, player: int, action: Action) -> Action:
    """Besides the pools on offer, any list of the ruleset's maps will do."""
    unchanged = Action(action=action.action, args={"value": ",".join(tournament.plan.maps)})
    checked(unchanged, options(tournament, catalogues, player))
    known, value = [card.id for card in catalogues[tournament.plan.ruleset].maps], action.args.get("value")
    known += offered(tournament, "map")
    pool: Sequence[str] = value.split(",") if isinstance(value, str) else []
    if not pool or not set(pool) <= set(known):
        raise Refusal("cup-refusal-bad-maps", maps=", ".join(known))
    return Action(action=action.action, args={"value": ",".join(dict.fromkeys(pool))})


def _option(action: str, label: Text, reason: Phrase | None, *params: Param) -> Option:
    icon = "setting" if action.startswith(SETTING_PREFIX) else action
    return Option(
        action=action, label=label, icon=icon, enabled=reason is None, reason=reason, params=[*params]
    )
