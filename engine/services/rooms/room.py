"""A room: one lobby, and then the battle that it becomes, in one document under one id."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from engine.battle.log import Entry
from engine.battle.referee import Referee
from engine.battle.scene_cache import FinalScenes, Scenes, scenes_of
from engine.battle.state import Battle
from engine.board.grid import Alphabet
from engine.lobby import admission, lessons
from engine.lobby.actions import LobbyActions
from engine.lobby.admission import Membership, invitation_token
from engine.lobby.computers import level_of
from engine.lobby.state import Lobby
from engine.protocol.events import COMMENTATOR, GM, PUBLIC, Viewer
from engine.protocol.prompt import Action, Prompt
from engine.protocol.refusal import Forbidden, Refusal
from engine.protocol.scene import Preview
from engine.protocol.view import View
from engine.records.replay import ALL, PARTY
from engine.rules.content import own_names
from engine.rules.content_overlay import extended
from engine.rules.contract import AnyRuleset
from engine.rules.lesson import Move
from engine.rules.pinning import pinned_rules
from engine.rulesets import RULESETS
from engine.services.rooms.known_names import Aliases, known_of
from engine.services.rooms.room_view import room_view
from engine.store.documents.repository import Document
from engine.store.migrations import FORMATS
from engine.timing.hours import Hours
from engine.timing.paces import is_slow

CATALOGUES = {ruleset: rules.catalogue for ruleset, rules in RULESETS.items()}


class Venue(Struct, frozen=True):
    """Where in a group a room's card is posted."""

    group: str
    topic: int | None = None


class Room(Document, kw_only=True):
    kind = "room"

    format: Annotated[int, Meta(le=FORMATS["room"])] = FORMATS["room"]
    opened_at: float
    venue: Venue | None
    """None for a room that was opened in private."""
    language: str
    lobby: Lobby
    battle: Battle | None = None
    visitors: list[int] = []
    """Everyone who has had a seat or an invitation, and so may hold a card that needs keeping true."""
    streak: int = 0
    """How many actions the computer has taken in a row on one clock."""
    unseen_at: float = 0.0
    """When the computer last acted for a hidden enemy."""
    rematchers: list[int] = []
    """Those who wait in the open lobby of its rematch."""

    @property
    def alphabet(self) -> Alphabet:
        return self.lobby.terms.own_alphabet or ("cyrillic" if self.language == "ru" else "latin")

    @property
    def group(self) -> str | None:
        """The group whose ratings it counts for."""
        return self.venue.group if self.venue else self.lobby.match.group if self.lobby.match else None

    @property
    def active(self) -> bool:
        return not self.battle.over if self.battle else self.lobby.waits

    @property
    def has_begun(self) -> bool:
        return self.battle is not None

    @property
    def has_open_seat(self) -> bool:
        return bool(self.active and self.battle and self.battle.open_seats)

    @property
    def has_private_throw(self) -> bool:
        return bool(self.battle and self.battle.private_throw)

    @property
    def closes_at(self) -> float | None:
        return self.battle.closes_at if self.battle else None

    def check_begun(self) -> None:
        self.begun_battle()

    def clock_hours(self, player: int) -> Hours | None:
        """Those outside the night that stops the player's own clock."""
        return self.battle.clocks.waking.get(self.viewer(player)) if self.battle else None

    def preview(self, player: int, actions: Sequence[Action]) -> Preview:
        return self.referee().preview(self.viewer(player), actions)

    def own_names(self, player: int) -> Aliases:
        """What its group calls the things in its content, as far as the player may know."""
        names, viewer = own_names(self.rules.id, self.rules.content), self.viewer(player)
        if self.battle and self.lobby.terms.encounter and viewer != GM:
            return known_of(names, self.lobby.terms, self.scenes().seen_by(viewer))
        return names

    def lobby_actions(self) -> LobbyActions:
        return LobbyActions(self.lobby, RULESETS)

    def begun_battle(self) -> Battle:
        if self.battle is None:
            raise Refusal("refusal-not-begun" if self.lobby.waits else "refusal-lobby-gone")
        return self.battle

    def referee(self) -> Referee:
        return Referee(self.rules, self.begun_battle())

    def scenes(self) -> Scenes | FinalScenes:
        battle = self.begun_battle()
        return (
            FinalScenes(battle.ending)
            if battle.ending
            else scenes_of(self.rules, battle.id, bytes(battle.state))
        )

    @property
    def rules(self) -> AnyRuleset:
        """With the content that the battle has pinned, or else the lobby's. A packed battle has no rules."""
        shipped = RULESETS[self.lobby.terms.ruleset]
        if self.battle and self.battle.ending:
            raise Refusal("refusal-battle-over")
        if self.battle:
            return pinned_rules(shipped, self.battle.map, self.battle.content)
        return extended(shipped, self.lobby.terms.content)

    @property
    def course(self) -> lessons.Course:
        return lessons.course_of(RULESETS[self.lobby.terms.ruleset])

    def lesson_move(self) -> Move | None:
        return self.course.next_move(self.battle) if self.lobby.tuition and self.battle else None

    def end_lesson(self, now: float, is_dropped: bool = False) -> list[Entry]:
        if not (self.lobby.tuition and self.active):
            return []
        self.lobby.tuition.ending, referee = "dropped" if is_dropped else "left", self.referee()
        lessons.leave(referee, now)
        return referee.written

    @property
    def people(self) -> list[int]:
        """Those whom the battle may name apart from their seats."""
        lobby = self.lobby
        officials = [
            *lobby.roster.chairs,
            *lobby.roster.judges,
            *lobby.roster.commentators.barred,
            *([lobby.roster.host] if lobby.match else []),
        ]
        if not officials:
            return []
        return list(dict.fromkeys([*officials, *lobby.roster.fielded, *self.numbered_people]))

    @property
    def numbered_people(self) -> list[int]:
        """Those whom the log knows by their place in this list."""
        return self.battle.people if self.battle else []

    @property
    def participants(self) -> set[int]:
        """The people who have held a seat in the battle, or an office."""
        return {person for person in (*self.lobby.roster.fielded, *self.people) if not level_of(person)}

    def holds_office(self, player: int) -> bool:
        lobby = self.lobby
        is_host = lobby.waits and player == lobby.roster.host and not lobby.match
        return self.active and (is_host or lobby.roster.is_gm(player))

    @property
    def invitation(self) -> str | None:
        """The token that lets an outsider in. A private lobby's id does, until its host revokes that."""
        lobby = self.lobby
        return (
            invitation_token(lobby.seed, lobby.roster.revocations)
            if self.group or lobby.roster.revocations
            else None
        )

    def invitation_for(self, player: int) -> str | None:
        if not self.may_invite(player):
            raise Forbidden("refusal-invitation-outsider")
        return self.invitation

    def may_invite(self, player: int) -> bool:
        return not self.lobby.pairing and (player in self.lobby.players or self.holds_office(player))

    def check_admits(self, player: int, membership: Membership, token: object) -> None:
        """Those who are invited to a rematch need no token."""
        if player in self.lobby.roster.removed:
            raise Forbidden("refusal-removed")
        is_known = player in self.lobby.roster.invited or self.may_invite(player)
        if is_known and membership is Membership.OUTSIDER:
            return
        if valid := self.invitation:
            admission.check(membership, token if self.group else token or "", valid)

    def viewer(self, player: int | None) -> Viewer:
        return self.lobby.roster.viewer(player)

    def widest_viewpoint(self, player: int | None) -> str:
        """Of its replay. A scene is shown as its party saw it, for what they missed may be used again."""
        return PARTY if self.lobby.terms.scene and self.viewer(player) not in (GM, COMMENTATOR) else ALL

    def actor(self, player: int) -> Viewer:
        if (viewer := self.viewer(player)) == PUBLIC:
            raise Forbidden("refusal-spectator")
        if viewer == COMMENTATOR:
            raise Forbidden("commentary-refusal-only-watches")
        return viewer

    def seq_for(self, player: int | None) -> int:
        """One count runs through the lobby and the battle."""
        return self.lobby.seq_for(player) + (self.battle.feeds[self.viewer(player)].seq if self.battle else 0)

    def urgent_line_for(self, player: int | None) -> tuple[Viewer, int] | None:
        """Whose log the player reads, and its last line that cannot wait."""
        viewer = self.viewer(player)
        return (viewer, self.battle.feeds[viewer].urgent_line) if self.battle else None

    def battle_seq(self, player: int, seq: int | None) -> int | None:
        return None if seq is None else seq - self.lobby.seq_for(player)

    def prompt_answered(self, player: int, seq: int | None = None) -> Prompt:
        """The battle's prompt for this player, or the refusal that any answer to it would get."""
        return self.referee().prompt_answered(self.actor(player), self.battle_seq(player, seq))

    def is_current(self, player: int, seq: int) -> bool:
        """Whether the player's prompt is still as it was in their view `seq`."""
        feed = self.battle.feeds[self.viewer(player)] if self.battle else None
        return feed is not None and feed.is_current(seq - self.lobby.seq_for(player))

    def view_for(self, player: int | None) -> View:
        """None, like anyone with no part in it, gets the public view."""
        return room_view(self, player)

    def keep_sheets(self) -> None:
        """Comes with the end of a campaign's scene, when no undo can follow and the state is still there."""
        if (episode := self.lobby.episode) and self.battle:
            sheets, members = self.rules.sheets, self.lobby.roster.members
            own = {role.character: role.sheet for role in episode.roles.values() if role.sheet}
            brought = [
                own[number] if number in own else sheets.issued(member.kit or "")
                for number, member in zip(episode.seated, members, strict=True)
            ]
            episode.sheets = sheets.after(self.referee().state, brought)

    def note_rematchers(self, people: list[int]) -> None:
        concerned = [*self.lobby.roster.humans, *filter(None, [self.lobby.gm])]
        if (waiting := [person for person in concerned if person in people]) != self.rematchers:
            self.rematchers = waiting
            for person in concerned:
                self.lobby.tell_only(person)

    def note_caught_up(self, player: int) -> None:
        """Comes before what the player does in person. A time-out or a kept order is no sign of that."""
        self.begun_battle().feeds[self.actor(player)].caught_up = True

    def last_seen(self, ended_at: float) -> dict[int, float]:
        """When each player of a finished match was last known to be there."""
        clocks = self.battle.clocks if self.battle else None
        was_quick = clocks and clocks.is_quick and not is_slow(clocks.seconds)
        was_live = clocks and was_quick and all(clock.slowed_at is None for clock in clocks.seats.values())
        return {
            member.player: ended_at if was_live else member.picked_at for member in self.lobby.roster.members
        }

    def is_warned(self, player: int) -> bool:
        clock = self.battle.clocks.running.get(self.viewer(player)) if self.battle else None
        return clock is not None and clock.warned
