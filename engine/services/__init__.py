"""The use cases that both front ends call."""

import hashlib
from collections.abc import Callable

from engine.services.campaigns.campaigning import Campaigning
from engine.services.campaigns.jobs import CampaignJobs
from engine.services.campaigns.repository import ADVANCE_CAMPAIGN, Campaigns
from engine.services.challenges.challenging import Challenging
from engine.services.editor.drafts import Drafts
from engine.services.editor.editing import Editing
from engine.services.editor.trials import Trials
from engine.services.matchmaking.jobs import PairingJobs
from engine.services.matchmaking.refusals import Refusals
from engine.services.matchmaking.repository import PAIR, SEAT_PAIR
from engine.services.matchmaking.searching import Searching
from engine.services.people.access import Access, MembershipSource
from engine.services.people.ban_checks import BanChecks
from engine.services.people.commentating import Commentating
from engine.services.people.content_rights import ContentRights
from engine.services.people.encounters import Encounters
from engine.services.people.forgetting import Forgetting
from engine.services.people.group_content import GroupContents
from engine.services.people.groups import Groups
from engine.services.people.ladders import CHART, Ladders
from engine.services.people.limits import Limits
from engine.services.people.lobby_alerts import LobbyAlerts
from engine.services.people.nights import Nights
from engine.services.people.players import Players
from engine.services.profiles.curves import Curves
from engine.services.profiles.reading import Profiles
from engine.services.profiles.results import Results
from engine.services.profiles.titles import Titles
from engine.services.rooms.archive import Archive
from engine.services.rooms.broadcasts import Broadcasts
from engine.services.rooms.computers import Computers
from engine.services.rooms.gm_commands import GmCommands
from engine.services.rooms.lessons import Lessons
from engine.services.rooms.lobbies import Lobbies
from engine.services.rooms.log_pages import LogPages
from engine.services.rooms.play import Play
from engine.services.rooms.presence import RoomPresence
from engine.services.rooms.rematches import Rematches
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room_jobs import (
    AIR,
    ANNOUNCE,
    CLOCK,
    GRADUATE,
    INDEX,
    OFFER_REMATCH,
    PACK,
    RATE,
    RECORD,
    REPORT,
    REPORT_PAIRING,
    REPORT_SCENE,
    THINK,
)
from engine.services.rooms.scene_saving import SpeakerOf
from engine.services.rooms.word_eraser import ERASE_WORDS
from engine.services.tournaments.jobs import TournamentJobs
from engine.services.tournaments.live import LiveMatches
from engine.services.tournaments.organising import Organising
from engine.services.tournaments.repository import (
    ADVANCE_TOURNAMENT,
    AWARD_TITLE,
    INDEX_TOURNAMENT,
    Tournaments,
)
from engine.services.upgrade import UPGRADE, Upgrade
from engine.store import Store
from engine.store.jobs.worker import Handler


class Services:
    def __init__(
        self,
        store: Store,
        membership_source: MembershipSource,
        new_seed: Callable[[], str],
        id_key: bytes,
        speaker_of: SpeakerOf,
        rate_limit: float | None = None,
    ) -> None:
        self.store = store
        self._id_key = id_key
        self.limits = Limits(store.now, rate_limit)
        self.players = Players(store)
        self.groups = Groups(store)
        self.nights = Nights(store)
        self.rooms = Rooms(store, self.players)
        self.tournaments = Tournaments(store, self.players)
        self.live_matches = LiveMatches(store, self.tournaments)
        self.access = Access(store, membership_source)
        self.encounters = Encounters(store, self.access, id_key)
        self.ban_checks = BanChecks(store, self.rooms, self.tournaments, self.access)
        self.lobbies = Lobbies(store, self.rooms, self.access, new_seed, id_key)
        self.rematches = Rematches(store, self.rooms, self.access, self.lobbies)
        self.challenging = Challenging(store, self.rooms, self.lobbies, id_key)
        self.lessons = Lessons(store, self.rooms, self.lobbies)
        self.archive = Archive(store, self.rooms)
        self.broadcasts = Broadcasts(store, self.rooms, self.archive)
        self.log_pages = LogPages(store, self.archive)
        self.gm_commands = GmCommands(
            store, self.rooms, self.log_pages, self.access, self.encounters, speaker_of
        )
        self.commentating = Commentating(store, self.rooms, self.tournaments, self.access, self.ban_checks)
        self.play = Play(
            store,
            self.rooms,
            self.lobbies,
            self.gm_commands,
            self.ban_checks,
            self.lessons,
            self.commentating,
        )
        self.group_contents = GroupContents(store)
        self.content_rights = ContentRights(store, self.access)
        self.drafts = Drafts(store)
        self.editing = Editing(
            self.content_rights, self.group_contents, self.encounters, self.lobbies, Trials(store, self.rooms)
        )
        self._computers = Computers(store, self.rooms)
        self.presence = RoomPresence(store)
        self.ladders = Ladders(store, self.players)
        self.results = Results(store, self.players, self.ladders, self.archive)
        self.titles = Titles(store, self.players, self.results)
        self.curves = Curves(store, self.ladders, self.results)
        self.profiles = Profiles(store, self.ladders, self.results, self.titles, self.curves)
        self.organising = Organising(
            store, self.tournaments, self.rooms, self.ladders, self.access, self.ban_checks, new_seed, id_key
        )
        self.campaigns = Campaigns(store)
        self._campaign_jobs = CampaignJobs(store, self.campaigns, self.rooms, self.encounters, new_seed)
        self.campaigning = Campaigning(
            store, self.campaigns, self._campaign_jobs, self.lobbies, self.access, self.encounters
        )
        self._pairing_jobs = PairingJobs(store, self.rooms, self.lobbies)
        self.searching = Searching(store, self.rooms, self.lobbies, self.ladders, self._pairing_jobs)
        self.refusals = Refusals(store, self.rooms, self.searching)
        self.lobby_alerts = LobbyAlerts(store, self.access)
        self.forgetting = Forgetting(
            store,
            self.rooms,
            self.tournaments,
            self.ladders,
            self.results,
            self.titles,
            self.archive.eraser,
            self.encounters,
            self._campaign_jobs,
            self.searching,
            self.lobby_alerts,
        )
        self._tournament_jobs = TournamentJobs(
            store, self.tournaments, self.rooms, self.ladders, self.organising, self.ban_checks, new_seed
        )

    def opaque(self, command_id: str) -> str:
        """Hides a command id that is made from a Telegram id, as the one that picks a kit is published."""
        return hashlib.blake2b(command_id.encode(), key=self._id_key, digest_size=12).hexdigest()

    def job_handlers(self) -> dict[str, Handler]:
        return {
            CLOCK: self.play.keep_time,
            THINK: self._computers.think,
            GRADUATE: self.lessons.graduate,
            OFFER_REMATCH: self.rematches.show_offer,
            INDEX: self.rooms.index,
            AIR: self.broadcasts.air,
            PACK: self.archive.pack,
            ERASE_WORDS: self.archive.eraser.erase,
            RATE: self.ladders.count,
            RECORD: self.results.record,
            CHART: self.curves.chart,
            AWARD_TITLE: self.titles.award,
            REPORT: self._tournament_jobs.report,
            ADVANCE_TOURNAMENT: self._tournament_jobs.advance,
            INDEX_TOURNAMENT: self.tournaments.index,
            ADVANCE_CAMPAIGN: self._campaign_jobs.advance,
            REPORT_SCENE: self._campaign_jobs.report,
            PAIR.kind: self._pairing_jobs.pair,
            SEAT_PAIR: self._pairing_jobs.seat,
            REPORT_PAIRING: self._pairing_jobs.report,
            ANNOUNCE: self.lobby_alerts.announce,
            UPGRADE.kind: Upgrade(self.store, self.curves).run,
        }
