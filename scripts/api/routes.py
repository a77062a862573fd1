"""Every route with what it takes and gives. A test compares the list with the server's own."""

from dataclasses import dataclass

from engine.campaigns.view import CampaignView
from engine.editor.review import Review
from engine.protocol.scene import Preview
from engine.protocol.view import View
from engine.records.record import Record
from engine.services.profiles.view import Profile
from engine.services.tournaments.live_view import LiveBattles
from engine.tournaments.view import TournamentView
from scripts.api import answers
from webapp import bodies, editor
from webapp.exports import Download, Export
from webapp.matchmaking import (
    RefusalChoice,
    RefusedStrangers,
    SearchAnswer,
    SearchPage,
    SearchRequest,
    StrangersLadder,
)
from webapp.nights import NightChoice

API = "/api/v1"
BATTLE = f"{API}/battles/{{id}}"
TOURNAMENT = f"{API}/tournaments/{{id}}"
PROFILE = f"{API}/profile"
EDITOR = f"{API}/editor"
DRAFT = f"{EDITOR}/drafts/{{id}}"
QUEUE = f"{API}/queue"
FILES = f"{API}/files"
SOCKET = f"{API}/socket"
CLIENT_FRAMES = (bodies.Hello, bodies.OrderFrame, bodies.WholeOrderFrame, bodies.Presence)


@dataclass(frozen=True)
class Query:
    name: str
    description: str
    kind: str = "integer"
    required: bool = True


@dataclass(frozen=True)
class Route:
    """It is a POST if it has a body, and otherwise a GET."""

    path: str
    name: str
    summary: str
    answer: type | str
    """A model, or the media type of a file."""
    body: type[bodies.Body] | None = None
    query: tuple[Query, ...] = ()


_BEFORE = Query("before", "Only lines whose `n` is below this", required=False)
_START = Query("from", "The `next` of the page before", required=False)
_FROM = Query("from", "The `next` of the page before", "string", required=False)
_SEAT = Query("seat", "From 0")
_CELL = (Query("column", "From 0, eastwards"), Query("row", "From 0, southwards"))
_AS = Query("as", "`all` (the default), `public`, or a seat for its side", "string", required=False)
_PATCHES = Query("patches", "`true` gives each scene as a change to the last", "boolean", required=False)
_LADDER_OF = Query("ruleset", "By default, that of the caller's last search", "string", required=False)
_ZONE_OF = Query("battle", "One of the caller's, whose group's zone stands in for theirs", "string", False)

ROUTES = (
    Route(f"{API}/me", "getMe", "The caller, and the languages and rulesets on offer", answers.Me),
    Route(f"{API}/me", "chooseLanguage", "Choose a language", answers.Me, bodies.Preferences),
    Route(
        f"{API}/me/night", "getNight", "The caller's time zone and night", answers.Night, query=(_ZONE_OF,)
    ),
    Route(f"{API}/me/night", "chooseNight", "Set either or both", answers.Night, NightChoice, (_ZONE_OF,)),
    Route(PROFILE, "getProfile", "The caller's totals, and their ratings over time", Profile),
    Route(f"{PROFILE}/battles", "listPastBattles", "All their battles", answers.PastBattles, query=(_FROM,)),
    Route(f"{PROFILE}/kits", "listKitRecords", "Their record by kit", answers.KitRecords, query=(_FROM,)),
    Route(
        f"{PROFILE}/opponents",
        "listOpponentRecords",
        "Their record by opponent",
        answers.OpponentRecords,
        query=(_FROM,),
    ),
    Route(f"{PROFILE}/titles", "listTitles", "The titles that they won", answers.Titles, query=(_FROM,)),
    Route(QUEUE, "getSearch", "The caller's search for an opponent", SearchPage),
    Route(QUEUE, "beginSearch", "Look for an opponent", SearchPage, SearchRequest),
    Route(f"{QUEUE}/answer", "answerSearch", "Say that one is there, or stop", SearchPage, SearchAnswer),
    Route(f"{QUEUE}/practice", "practiseMeanwhile", "Play the computer meanwhile", View, bodies.Command),
    Route(f"{QUEUE}/ladder", "getLadder", "The strangers' ladder", StrangersLadder, query=(_LADDER_OF,)),
    Route(f"{QUEUE}/refusals", "listRefused", "Whom the caller will not meet", RefusedStrangers),
    Route(
        f"{QUEUE}/refusals/{{id}}",
        "refuseStranger",
        "Refuse to meet that battle's opponent again, or undo it",
        RefusedStrangers,
        RefusalChoice,
    ),
    Route(f"{API}/battles", "listBattles", "The caller's battles and lobbies", answers.Battles),
    Route(f"{API}/battles", "openLobby", "Open a lobby or a practice", View, bodies.Opening),
    Route(BATTLE, "getView", "The caller's view, or the public one", View),
    Route(f"{BATTLE}/actions", "act", "Answer one of the view's options", View, bodies.Order),
    Route(f"{BATTLE}/orders", "giveOrder", "Give or keep an order of several steps", View, bodies.WholeOrder),
    Route(f"{BATTLE}/ahead", "getTurnAhead", "The caller's view if their turn began now", View),
    Route(
        f"{BATTLE}/ahead",
        "getOutlook",
        "An order ahead in words. It changes nothing",
        answers.Outlook,
        bodies.Steps,
    ),
    Route(
        f"{BATTLE}/question",
        "getQuestion",
        "What to ask before an action. It changes nothing",
        answers.Question,
        bodies.PlannedAction,
    ),
    Route(f"{BATTLE}/preview", "preview", "What a plan would do. It changes nothing", Preview, bodies.Plan),
    Route(f"{BATTLE}/talk", "talk", "Write to the caller's teammates", View, bodies.Talk),
    Route(f"{BATTLE}/rematch", "rematch", "Open a lobby on the same terms", View, bodies.Command),
    Route(f"{BATTLE}/log", "getLog", "Fifty lines of the caller's log", answers.LogPage, query=(_BEFORE,)),
    Route(f"{BATTLE}/watching", "getWatching", "How many people are watching", answers.Watching),
    Route(f"{BATTLE}/invitation", "getInvitation", "A link that seats its follower", answers.Invitation),
    Route(f"{BATTLE}/record", "getRecord", "A finished battle's log, seed and hashes", Record),
    Route(f"{BATTLE}/replay", "getReplay", "A battle's replay", answers.Replay, query=(_AS, _PATCHES)),
    Route(f"{BATTLE}/broadcast", "getBroadcast", "A delayed broadcast", answers.Replay, query=(_PATCHES,)),
    Route(f"{BATTLE}/download", "getDownload", "A short-lived link to a file", answers.FileLink, Download),
    Route(f"{BATTLE}/export", "export", "Send a file to the caller's chat", answers.Exported, Export),
    Route(f"{BATTLE}/share", "share", "Prepare the result as a message", answers.Shared, bodies.Body),
    Route(f"{FILES}/{{ticket}}/{{name}}", "download", "The file that a link names", "*/*"),
    Route(f"{BATTLE}/gm/view", "getSeatView", "For the GM: a seat's view", View, query=(_SEAT,)),
    Route(f"{BATTLE}/gm/sees", "getWhoSees", "For the GM: who sees a cell", answers.WhoSees, query=_CELL),
    Route(
        f"{BATTLE}/gm/log",
        "getGmLog",
        "For the GM: every order and override, fifty at a time",
        answers.LogPage,
        query=(_BEFORE,),
    ),
    Route(f"{API}/tournaments", "listTournaments", "The caller's tournaments", answers.Tournaments),
    Route(TOURNAMENT, "getTournament", "A tournament's view", TournamentView),
    Route(f"{TOURNAMENT}/live", "listLiveBattles", "Its running battles, in brief", LiveBattles),
    Route(
        f"{TOURNAMENT}/invitation",
        "getTournamentInvitation",
        "A link that enters its follower",
        answers.Invitation,
    ),
    Route(f"{TOURNAMENT}/seasons", "listSeasons", "Its group's seasons", answers.Seasons, query=(_START,)),
    Route(
        f"{TOURNAMENT}/team/invitation",
        "getTeamInvitation",
        "For a captain: a link that puts its follower into their team",
        answers.Invitation,
    ),
    Route(f"{TOURNAMENT}/actions", "actInTournament", "Answer an option", TournamentView, bodies.Deed),
    Route(f"{API}/campaigns", "listCampaigns", "The caller's campaigns", answers.Campaigns),
    Route(f"{API}/campaigns/{{id}}", "getCampaign", "A campaign's party and chronicle", CampaignView),
    Route(EDITOR, "listDrafts", "The caller's drafts, and what may be made", answers.EditorHome),
    Route(f"{EDITOR}/groups", "listShelves", "The groups that the caller may save to", answers.Shelves),
    Route(f"{EDITOR}/drafts", "beginDraft", "Begin a draft", answers.Made, editor.NewDraft),
    Route(DRAFT, "getDraft", "One of the caller's drafts, with its tools", answers.OpenedDraft),
    Route(DRAFT, "keepDraft", "Keep a draft, or a copy of it", answers.DraftKept, editor.DraftChange),
    Route(f"{DRAFT}/delete", "deleteDraft", "Delete a draft", answers.EditorHome, bodies.Body),
    Route(
        f"{EDITOR}/review", "reviewDraft", "A draft's flaws. It changes nothing", Review, editor.AboutDraft
    ),
    Route(f"{EDITOR}/sight", "getSight", "What a cell of a draft sees", answers.Seen, editor.SightQuery),
    Route(f"{EDITOR}/try", "tryDraft", "Open a lobby against the computer", answers.Made, editor.Trial),
    Route(f"{EDITOR}/save", "saveDraft", "Save a draft to a group", answers.DraftSaved, editor.Saving),
    Route("/healthz", "getHealth", "Whether this worker can use Redis", answers.Health),
    Route("/", "getPage", "The Mini App's page", "text/html"),
    Route("/static/{edition}/{path}", "getFile", "A script, a style sheet or an icon", "*/*"),
    Route("/words/{language}", "getWords", "The Mini App's own words, by their keys", "application/json"),
    Route("/rulebook/{language}/{ruleset}", "getRulebook", "A ruleset's rulebook", "text/html"),
)
