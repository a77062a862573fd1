"""What a GM does and asks. Their right to it is checked each time."""

from msgspec.structs import replace

from engine.battle.effects import UNDO
from engine.battle.gm import insight, overrides
from engine.battle.gm.desk import MOST_UNDONE
from engine.battle.gm.namesakes import told_from_players
from engine.battle.log import GM_PREFIX, Entry
from engine.battle.views import view_of
from engine.board.grid import Cell
from engine.lobby import roles
from engine.lobby.computers import new_computer
from engine.lobby.encounters import unstaged
from engine.protocol.events import GM, Line, Seat
from engine.protocol.prompt import Action, checked
from engine.protocol.refusal import Forbidden, Missing, Refusal, Stale
from engine.protocol.text import Phrase, Text, phrase
from engine.protocol.view import View
from engine.rulesets import RULESETS
from engine.services.people.access import Access
from engine.services.people.encounters import Encounters
from engine.services.people.players import Players
from engine.services.rooms import questions, scene_course
from engine.services.rooms.log_pages import LogPages
from engine.services.rooms.questions import Question
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room import Room
from engine.services.rooms.scene_saving import SAVE, SpeakerOf, encounter_from
from engine.store import Store


class GmCommands:
    def __init__(
        self,
        store: Store,
        rooms: Rooms,
        log_pages: LogPages,
        access: Access,
        encounters: Encounters,
        speaker_of: SpeakerOf,
    ) -> None:
        self._speaker_of = speaker_of
        self._encounters = encounters
        self._now = store.now
        self._rooms = rooms
        self._log_pages = log_pages
        self._documents = store.documents
        self._players = Players(store)
        self._access = access

    async def command(
        self, room_id: str, player: int, command_id: str, action: Action, seq: int | None = None
    ) -> Room:
        action, tie = questions.split_tie(action)
        if action.action == roles.TAKE.action:
            return await self._take(room_id, player, command_id)
        room = await self._rooms.get(room_id)
        if not room.lobby.roster.is_gm(player) and await self._documents.has_done(
            Room, room_id, f"{player}:{command_id}"
        ):
            return room  # It is the very command by which they ceased to be the GM.
        if action.action == roles.PASS.action:
            heir = await self.heir(room, player, action)
            if tie not in (None, questions.tie_to(room, "pass", heir)):
                raise Stale("refusal-changed-since")
            return await self.hand_over(room_id, player, command_id, heir)
        if action.action == SAVE.action:
            return await self._save(room, player, command_id, action)
        log = await self._log_for(room, player, action)
        asked = action
        if action.action in overrides.RULINGS:
            action = await self._with_listener(room, action)
        if action.action == "gm_spawn":
            names = [name for name in (await self._rooms.cast(room)).names if isinstance(name, str)]
            action = told_from_players(action, names, room.view_for(player))

        def edit(room: Room) -> list[Entry]:
            check_gm(room, player)
            questions.check_tie(room, player, asked, tie, log)
            if room.lobby.match and action.action == "gm_replace":
                raise Refusal("cup-refusal-replace-entrant")
            referee = room.referee()
            if action.action == roles.AUTOPILOT:
                roles.set_autopilot(_overseen(room, player).lobby, referee, action, self._now())
                return referee.written
            if action.action == UNDO and log[-1].n + 1 != referee.battle.entries:
                raise Stale("refusal-stale")
            if action.action == "gm_end" and room.active:
                scene_course.before_gm_ends(room, referee, action, self._now())
            by, *seated = map(referee.battle.number_of, (player, *room.lobby.players))
            overrides.command(referee, by, action, self._now(), room.battle_seq(player, seq), log, seated)
            roles.tell_affected(room.lobby, referee.written, log)
            if action.action == "gm_replace" and (level := action.args.get("level")):
                computer = new_computer(level, room.lobby.roster.fielded)
                roles.substitute(room.lobby, referee, computer, self._now(), int(action.args["player"]))
            return referee.written

        return await self._rooms.change(room_id, edit, command=f"{player}:{command_id}")

    async def question(self, room: Room, player: int, action: Action) -> Question:
        """What to ask before an action. One that is tied already is refused if things have changed."""
        action, tie = questions.split_tie(action)
        if action.action.startswith(GM_PREFIX):
            check_gm(room, player)
        if action.action == roles.PASS.action:
            heir = await self.heir(room, player, action)
            return questions.handing_over(room, heir, (await self._players.get(heir)).name)
        log = await self._log_for(room, player, action)
        questions.check_tie(room, player, action, tie, log)
        return questions.question_for(room, player, action, log)

    async def hand_over(self, room_id: str, player: int, command_id: str, heir: int) -> Room:
        is_banned = await self._access.is_banned((await self._rooms.get(room_id)).group, heir)

        def edit(room: Room) -> list[Entry]:
            check_may_pass(room, player)
            if is_banned:
                raise Forbidden("refusal-they-are-banned")
            return self._seat_gm(room, heir)

        return await self._rooms.change(room_id, edit, command=f"{player}:{command_id}")

    def view_as(self, room: Room, player: int, seat: Seat) -> View:
        """A seat's view, to look at and not to act from."""
        scenes = _overseen(room, player).scenes()
        if not scenes.has(seat):
            raise Missing("refusal-bad-argument", kind="choice")
        battle = room.begun_battle()
        view = replace(view_of(battle, scenes, seat), prompt=None, anytime=[], call=None)
        # Not even the GM may know of a plan, and the seat's own counter would tell of one.
        return replace(view, plan=None, seq=battle.feeds[GM].seq)

    def edit_lacks(self, room: Room, command: str) -> Phrase | None:
        """What a running battle lacks for that command, if anything."""
        return overrides.edit_lacks(room.referee(), command) if room.has_begun and room.active else None

    def who_sees(self, room: Room, player: int, cell: Cell) -> Text:
        return insight.who_sees(_overseen(room, player).scenes(), cell)

    async def chronicle(self, room: Room, player: int, before: int | None = None) -> list[Line]:
        return await self._log_pages.chronicle(_overseen(room, player), before)

    async def _save(self, room: Room, player: int, command_id: str, action: Action) -> Room:
        """A scene with no group is held for its GM to place."""
        name = checked(action, _overseen(room, player).view_for(player).desk).args["name"]
        say = self._speaker_of((await self._players.get(player)).language)
        encounter = encounter_from(room.lobby.terms, room.referee().scenes(), name, say)
        if room.group:
            await self._encounters.save(room.group, player, encounter)
        else:
            await self._encounters.hold(player, encounter)

        def edit(room: Room) -> list[Entry]:
            if not room.active:
                return []
            referee = room.referee()
            context = referee.context()
            context.aside([GM], Line(text=phrase("encounter-saved", name=name), tone="notice"))
            referee.write(None, Action(action="notice"), context, self._now())
            return referee.written

        return await self._rooms.change(room.id, edit, command=f"{player}:{command_id}")

    async def _take(self, room_id: str, player: int, command_id: str) -> Room:
        is_admin = await self._access.is_admin((await self._rooms.get(room_id)).group, player)

        def edit(room: Room) -> list[Entry]:
            if player in room.lobby.roster.removed and room.lobby.waits:
                raise Forbidden("refusal-removed")
            if not (is_admin or (player == room.lobby.roster.host and room.battle is None)):
                raise Forbidden("gm-refusal-cannot-take")
            if room.lobby.roster.is_outranked(player):
                raise Forbidden("gm-refusal-outranked")
            terms = room.lobby.terms
            if (
                room.lobby.waits
                and terms.encounter
                and not terms.encounter.shipped
                and room.lobby.gm != player
            ):
                room.lobby.terms = unstaged(terms, RULESETS[terms.ruleset])  # It is its author's secret.
            return self._seat_gm(room, player)

        return await self._rooms.change(room_id, edit, command=f"{player}:{command_id}")

    async def _log_for(self, room: Room, player: int, action: Action) -> list[Entry]:
        if action.action != UNDO or (room.battle and room.battle.over):
            return []
        check_gm(room, player)
        count = action.args.get("count")
        is_sound = isinstance(count, int) and 1 <= count <= MOST_UNDONE
        return await self._log_pages.tail_to_undo(room, count if is_sound and count else 1)

    async def heir(self, room: Room, player: int, action: Action) -> int:
        """Whom the GM means: anyone by their @username, or a player by their name or number."""
        check_may_pass(room, player)
        called = checked(action, [roles.PASS]).args["to"]
        seat = await self._seat_called(room, called, by_number=True)
        heir = None if seat is None else room.lobby.players[seat]
        if called.startswith("@"):
            heir = await self._players.with_username(called[1:])
        if heir is None:
            raise Refusal("gm-refusal-no-one-there")
        return heir

    async def _with_listener(self, room: Room, ruling: Action) -> Action:
        """Words that begin with a player's name and a colon are for that player, and not for the mover."""
        name, colon, words = str(ruling.args.get("words", "")).partition(":")
        if not (colon and words.strip()) or ruling.args.keys() & {"player", overrides.ALOUD}:
            return ruling
        seat = await self._seat_called(room, name.strip())
        if seat is None:
            return ruling
        return Action(action=ruling.action, args=ruling.args | {"player": str(seat), "words": words.strip()})

    async def _seat_called(self, room: Room, called: str, by_number: bool = False) -> Seat | None:
        """That of the player who goes by the name, or by it as one word of theirs."""
        found = [
            seat
            for seat, name in enumerate((await self._rooms.cast(room)).names)
            if isinstance(name, str)
            and (
                called.casefold() in (name.casefold(), *name.casefold().split())
                or (by_number and called == str(seat + 1))
            )
        ]
        if len(found) > 1:
            raise Refusal("gm-chat-several-answer", name=called)
        return found[0] if found else None

    def _seat_gm(self, room: Room, player: int) -> list[Entry]:
        if room.lobby.match:
            raise Refusal("cup-refusal-not-official")
        referee = room.referee() if room.battle else None
        roles.seat_gm(room.lobby, referee, player, self._now())
        return referee.written if referee else []


def check_gm(room: Room, player: int) -> None:
    if not room.lobby.roster.is_gm(player):
        raise Forbidden("gm-refusal-not-gm")


def check_may_pass(room: Room, player: int) -> None:
    check_gm(room, player)
    if player in room.lobby.roster.fielded:
        # Or a player could choose who sees everything.
        raise Forbidden("gm-refusal-seated")


def _overseen(room: Room, player: int) -> Room:
    check_gm(room, player)
    if room.viewer(player) != GM:
        raise Forbidden("gm-refusal-seated")
    return room
