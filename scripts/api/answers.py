"""The shapes of the answers and frames that the server builds as dictionaries. A test holds it to them."""

from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType, defstruct, field
from msgspec.structs import fields

from engine.campaigns.view import CampaignView
from engine.editor.palette import Palette
from engine.editor.review import Review
from engine.protocol.events import Cue, Line
from engine.protocol.scene import Scene
from engine.protocol.view import Status, View
from engine.records.replay import SHOWN, Viewpoint
from engine.services.editor.editing import Shelf
from engine.services.profiles.view import KitRecord, OpponentRecord, Page, PastBattle, TitleWon
from engine.services.tournaments.live_view import LiveBattle
from engine.tournaments.seasons.summary import SeasonSummary
from engine.tournaments.view import TournamentView
from webapp.campaigns import LISTED
from webapp.editor import EditableRules, ListedDraft


def _part_of(model: type[Struct], name: str, kept: tuple[str, ...]) -> type[Struct]:
    return defstruct(name, [(own.name, own.type) for own in fields(model) if own.name in kept])


SceneChanges = _part_of(Scene, "SceneChanges", SHOWN)
CampaignSummary = _part_of(CampaignView, "CampaignSummary", LISTED)
TournamentSummary = _part_of(
    TournamentView,
    "TournamentSummary",
    ("id", "title", "headline", "status", "role", "format", "ruleset", "my_next"),
)


class PastBattles(Page[PastBattle], frozen=True):
    """The latest to end come first."""


class KitRecords(Page[KitRecord], frozen=True):
    """The most used come first."""


class OpponentRecords(Page[OpponentRecord], frozen=True):
    """The most often met come first."""


class Titles(Page[TitleWon], frozen=True):
    """The latest come first."""


class Offer(Struct):
    value: str
    label: str


class Me(Struct):
    name: str
    language: str
    languages: list[Offer]
    rulesets: list[Offer]


class EditorHome(Struct):
    drafts: list[ListedDraft]
    rulesets: list[EditableRules]


class Shelves(Struct):
    groups: list[Shelf]


class Made(Struct):
    id: str


class OpenedDraft(Struct):
    revision: int
    draft: dict[str, Any]
    """As the editor's other routes take it."""
    palette: Palette
    review: Review


class DraftKept(Struct):
    id: str
    """That of a copy, if another writer had changed the draft."""
    revision: int


class Seen(Struct):
    rows: list[str]


class DraftSaved(Struct):
    saved: bool
    """False if the group has another of its name, and `replace` was not set."""


class Stop(Struct):
    start: float
    end: float


class Night(Struct):
    hours: str
    """Such as "23:00–08:00", or "off"."""
    zone: str | None
    summary: str
    about: str
    stops: list[Stop]
    """The next nights in which the caller's clock stands still in that battle, in Unix time."""
    usual: list[Offer]


class Summary(Struct):
    id: str
    ruleset: str
    status: Status
    your_turn: bool
    title: str
    headline: str
    players: list[str]
    deadline: float | None
    verdict: Literal["won", "lost", "draw"] | None


class Battles(Struct):
    battles: list[Summary]
    lobbies: list[Summary]


class Campaigns(Struct):
    campaigns: list[CampaignSummary]


class Seasons(Struct):
    seasons: list[SeasonSummary]
    next: int | None


class Tournaments(Struct):
    tournaments: list[TournamentSummary]


class Question(Struct):
    text: str
    needed: bool
    """False for a step that may be taken without asking."""
    tie: str
    """Among the action's `args`, it has the action refused unless it would still do what `text` says."""


class Outlook(Struct):
    text: str
    warning: str | None
    """To keep the order is to agree to this."""


class LogPage(Struct):
    lines: list[Line]


class Invitation(Struct):
    url: str


class FileLink(Struct):
    path: str
    """It needs no sign-in, and lasts five minutes."""
    file_name: str


class Exported(Struct):
    sent: bool
    """False if the bot may not write to the caller."""


class Shared(Struct):
    message: str | None
    """The id for Telegram's `shareMessage`, if Telegram gave one."""


class WhoSees(Struct):
    text: str


class Frame(Struct):
    n: int
    """The number of its entry, which is the same in every viewpoint."""
    scene: SceneChanges
    """The fields that differ from the previous frame's. The first frame has all."""
    changes: dict[str, Any]
    """With `patches`, in each frame but the first: a change to the previous scene. `scene` is then empty."""
    log: list[Line]
    events: list[Cue]


class Replay(Struct):
    viewpoints: list[Viewpoint]
    seen_as: str = field(name="as")
    frames: list[Frame]


class Health(Struct):
    status: Literal["ok"]


class Failure(Struct):
    error: str
    """A code, such as `stale` or `illegal`."""
    message: str
    consent: dict[str, Any]
    """With `needs_consent`: what to add to `args` in order to agree."""


class Watching(Struct):
    watching: int
    """The people with no part in the battle who have it open."""


class WelcomeFrame(Struct):
    type: Literal["welcome"]
    now: float
    """The server's time."""


class ViewFrame(Struct):
    type: Literal["view"]
    view: View


class TournamentFrame(Struct):
    type: Literal["view"]
    view: TournamentView


class PatchFrame(Struct):
    type: Literal["patch"]
    base: int
    """The `seq` of the view that it changes."""
    changes: dict[str, Any]


class DoneFrame(Struct):
    type: Literal["done"]
    id: str


class PongFrame(Struct):
    type: Literal["pong"]
    watching: int | UnsetType = UNSET
    """If `hello` asked for it: the people with no part in the battle who have it open."""


class LiveFrame(Struct):
    type: Literal["live"]
    ids: list[str]
    """Those of all the tournament's running battles, in order."""
    changed: list[LiveBattle]
    """The ones that are new or different since the last such frame."""


class ErrorFrame(Failure):
    type: Literal["error"]
    id: str | None
    status: int


SERVER_FRAMES = (
    WelcomeFrame,
    ViewFrame,
    TournamentFrame,
    PatchFrame,
    DoneFrame,
    PongFrame,
    LiveFrame,
    ErrorFrame,
)
