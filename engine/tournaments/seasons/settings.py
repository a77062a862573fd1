"""The settings that only a season has."""

from engine.protocol.refusal import Refusal
from engine.protocol.text import Text, phrase
from engine.timing.hours import DAY_SECONDS, HOUR_SECONDS, OFF
from engine.tournaments.plan import Plan
from engine.tournaments.seasons.moments import read_moment

USUAL_WINDOW = HOUR_SECONDS
SIZES = (4, 6, 8, 10, 12, 16)
PLACES = {"divisions": (0, 1, 2, 3), "groups": (1, 2, 4)}
DAYS = (1, 2, 3, 7, 14)
REMINDERS = (HOUR_SECONDS, 3 * HOUR_SECONDS, DAY_SECONDS)
NAMES = ("size", "places", "days", "reminder", "late_entry", "date")


def choices(plan: Plan) -> dict[str, tuple[object, dict[object, Text]]]:
    """Each setting's present value, and the labels of all its values."""
    if not plan.is_season:
        return {}
    season = plan.season
    return {
        "seeding": (
            plan.seeding,
            {"rating": phrase("season-seeding"), "lottery": phrase("cup-seeding-lottery")},
        ),
        "size": (season.size, {size: phrase("season-size", count=size) for size in SIZES}),
        "places": (season.places, {n: phrase("season-places", count=n) for n in PLACES[plan.format]}),
        "days": (season.days, {days: phrase(f"season-days-{days}") for days in DAYS}),
        "reminder": (season.reminder, {lead: phrase(f"season-reminder-{lead}") for lead in REMINDERS}),
        "late_entry": (
            "on" if season.late_entry else "off",
            {switch: phrase(f"season-late_entry-{switch}") for switch in ("on", "off")},
        ),
    }


def labels(plan: Plan) -> dict[str, Text]:
    return {name: phrase(f"season-setting-{name}", format=plan.format) for name in NAMES}


def amend(plan: Plan, name: str, value: str, now: float) -> None:
    match name:
        case "date":
            plan.season.first_date = None if value.lower() in OFF else read_moment(value, plan, now)
        case "late_entry":
            plan.season.late_entry = value == "on"
        case _:
            setattr(plan.season, name, int(value))


def fit(plan: Plan) -> None:
    """Follows any change to a plan."""
    season = plan.season
    if plan.is_season and season.places not in PLACES[plan.format]:
        season.places = 2
    if season.first_date and plan.starts_at and season.first_date < plan.starts_at:
        raise Refusal("season-refusal-date-before-start")
