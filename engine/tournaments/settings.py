"""What a tournament's organiser may set, and what a change does to its plan."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.lobby import broadcast
from engine.lobby.settings import Catalogues, kit_sets_of, pace_name
from engine.lobby.terms import USUAL
from engine.protocol.prompt import Choice, Param
from engine.protocol.refusal import Refusal
from engine.protocol.text import Series, Text, phrase, verbatim
from engine.timing.hours import OFF, read_hours, read_time
from engine.timing.paces import PACES
from engine.tournaments.formats import MOST_ENTRANTS, SEASON_FORMATS, most_entrants
from engine.tournaments.naming import format_name
from engine.tournaments.own_content import house_rules_of, offered
from engine.tournaments.plan import Plan
from engine.tournaments.seasons import settings as season_settings
from engine.tournaments.state import Tournament
from engine.tournaments.teams import terms as team_terms

WINDOWS = (300, 900, 3600, 86_400)
BEST_OF = (1, 3, 5)
WITH_THIRD_PLACE = ("single", "groups")
FURTHEST_START = 60 * 24 * 60 * 60


def listed(tournament: Tournament, catalogues: Catalogues) -> list[tuple[str, Text, Param]]:
    """Each setting's name, its label, and the values that it takes."""
    plan, count = tournament.plan, max(len(tournament.entrants), len(tournament.teams))
    catalogue = catalogues[plan.ruleset]
    names = {card.id: card.name for card in catalogue.maps}
    house_rules = house_rules_of(tournament)
    shipped, names = tuple(names), names | offered(tournament, "map")
    pools = dict.fromkeys([*((card,) for card in names), shipped, tuple(plan.maps)])
    kit_sets: dict[object, Text] = {choice.value: choice.label for choice in kit_sets_of(catalogue)}
    kit_sets.update(offered(tournament, "kit_set").items())
    kinds = SEASON_FORMATS if plan.is_season else tuple(MOST_ENTRANTS)
    choices: dict[str, tuple[object, dict[object, Text]]] = {
        "format": (
            plan.format,
            {kind: format_name(kind) for kind in kinds if most_entrants(kind) >= count},
        ),
        "rules": (plan.ruleset, {ruleset: catalogue.name for ruleset, catalogue in catalogues.items()}),
        **team_terms.choices(tournament, catalogues),
        "maps": (
            ",".join(plan.maps),
            {",".join(pool): Series(items=[names[card] for card in pool]) for pool in pools},
        ),
        "kit_set": (plan.kit_set, kit_sets),
        **{
            rule.id: (
                plan.house_rules.get(rule.id, rule.default),
                {choice.value: choice.label for choice in rule.choices},
            )
            for rule in house_rules
        },
        "seeding": (plan.seeding, {way: phrase(f"cup-seeding-{way}") for way in ("rating", "lottery")}),
        "best_of": (
            plan.best_of,
            {games: phrase("cup-best-of", count=games, wins=games // 2 + 1) for games in BEST_OF},
        ),
        "third": (
            "on" if plan.third_place else "off",
            {state: phrase(f"cup-third-{state}") for state in ("off", "on")},
        ),
        "pace": (plan.pace, {pace: pace_name(pace) for pace in PACES}),
        "whole_turns": (
            "on" if plan.whole_turns else "off",
            {switch: phrase(f"switch-whole_turns-{switch}") for switch in ("off", "on")},
        ),
        broadcast.BROADCAST: (broadcast.value_of(plan.broadcast), dict(broadcast.delay_names().items())),
        "window": (plan.window, {window: phrase(f"cup-window-{window}") for window in WINDOWS}),
    }
    choices |= season_settings.choices(plan)
    if plan.format not in WITH_THIRD_PLACE:
        del choices["third"]
    if len(kit_sets) == 1:
        del choices["kit_set"]
    params = {name: _choice(present, labels) for name, (present, labels) in choices.items()}
    params["hours"] = _text("hours", f"{plan.hours.label} {plan.hours.zone}" if plan.hours else None, plan)
    params["start"] = _text("start", None, plan)
    labels = {rule.id: rule.label for rule in house_rules} | {"kit_set": phrase("setting-kit_set")}
    if plan.is_season:
        params["date"] = _text("date", None, plan)
        labels |= season_settings.labels(plan)
    return [
        (name, labels.get(name) or phrase(f"cup-setting-{name}"), param) for name, param in params.items()
    ]


def _choice(present: object, labels: Mapping[object, Text]) -> Param:
    choices = [Choice(value=str(value), label=label) for value, label in labels.items()]
    return Param(name="value", kind="choice", choices=choices, default=str(present))


def _text(name: str, present: str | None, plan: Plan) -> Param:
    label = phrase(f"cup-prompt-{name}", zone=verbatim(plan.zone))
    return Param(name="value", kind="text", label=label, max=60, default=present)


def amend(tournament: Tournament, catalogues: Catalogues, name: str, value: str, now: float) -> None:
    plan = tournament.plan
    match name:
        case "rules" if value != plan.ruleset:
            plan.ruleset, plan.maps = value, [catalogues[value].maps[0].id]
            plan.kit_set, plan.house_rules = USUAL, {}
        case "team_size":
            team_terms.resize(tournament, int(value))
        case "kit_set":
            plan.kit_set = value
        case "maps":
            plan.maps = value.split(",")
        case "third":
            plan.third_place = value == "on"
        case "hours":
            plan.hours = (
                None if value.lower() in OFF else read_hours(value.removesuffix(plan.zone), plan.zone)
            )
            if plan.hours is None and value.lower() not in OFF:
                raise Refusal("cup-refusal-bad-hours")
        case "start":
            plan.starts_at = None if value.lower() in OFF else read_time(value, plan.zone, now)
            if value.lower() not in OFF and not now < (plan.starts_at or 0) <= now + FURTHEST_START:
                raise Refusal("cup-refusal-bad-start")
        case "pace":
            tournament.plan = plan.at_pace(int(value))
        case broadcast.BROADCAST:
            if (delay := broadcast.delay_of(value)) != plan.broadcast:
                plan.broadcast = delay
                others = (player for player in tournament.contestants if player != tournament.organiser)
                tournament.notify(others, broadcast.change_notice(delay))
        case "whole_turns":
            tournament.plan = plan.with_whole_turns(value == "on")
        case "format" | "team_match" | "seeding" | "best_of" | "window":
            tournament.plan = replace(plan, **{name: int(value) if value.isdecimal() else value})
            tournament.plan.third_place &= tournament.plan.format in WITH_THIRD_PLACE
        case _ if plan.is_season and name in season_settings.NAMES:
            season_settings.amend(plan, name, value, now)
        case _ if name != "rules":
            plan.house_rules[name] = value
    season_settings.fit(tournament.plan)
    team_terms.fit_maps(tournament, catalogues, were_chosen=name == "maps")
