"""Carries out players' actions, and keeps the time."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.battle import open_rolls, orders, plans, standing, waits
from engine.battle.ahead import Outlook, TurnAhead
from engine.battle.gm import rulings
from engine.battle.log import GM_PREFIX, Entry
from engine.battle.open_rolls import OpenRoll
from engine.battle.state import Story
from engine.lobby.actions import is_lobby_action
from engine.lobby.kit_building import KEEP, PUT_AWAY
from engine.protocol.order import Order
from engine.protocol.prompt import Action
from engine.protocol.refusal import Forbidden
from engine.protocol.scene import Preview
from engine.protocol.text import Text
from engine.services.people.ban_checks import BanChecks
from engine.services.people.commentating import Commentating
from engine.services.rooms import lateness
from engine.services.rooms.commands import CommandKind, kind_of
from engine.services.rooms.gm_commands import GmCommands
from engine.services.rooms.lessons import Lessons
from engine.services.rooms.lobbies import Lobbies
from engine.services.rooms.questions import check_tie, split_tie
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room import Room
from engine.services.rooms.room_clock import next_alarm
from engine.store import Store
from engine.store.jobs.queue import Job


class Play:
    def __init__(
        self,
        store: Store,
        rooms: Rooms,
        lobbies: Lobbies,
        gm_commands: GmCommands,
        ban_checks: BanChecks,
        lessons: Lessons,
        commentating: Commentating,
    ) -> None:
        self._store = store
        self._rooms = rooms
        self._lobbies = lobbies
        self._gm_commands = gm_commands
        self._ban_checks = ban_checks
        self._lessons = lessons
        self._commentating = commentating

    async def act(
        self,
        room_id: str,
        player: int,
        command_id: str,
        action: Action,
        seq: int | None = None,
        sent_at: float | None = None,
    ) -> Room:
        """Returns once the action is committed. The same command id again changes nothing.

        `sent_at` is the date of the message that it came in, which may have been long on its way.
        """
        room = await self._checked_room(room_id, player, action)
        match kind_of(room, player, action):
            case CommandKind.LOBBY:
                await self._check_seats(room, player, action)
                return await self._lobbies.act(room_id, player, command_id, action, sent_at)
            case CommandKind.GM:
                return await self._gm_commands.command(room_id, player, command_id, action, seq)
            case CommandKind.COMMENTATORS:
                return await self._commentating.in_room(room_id, player, command_id, action)
            case CommandKind.LESSON:
                return await self._lessons.leave(room_id, player, command_id)
        action, tie = split_tie(action)

        def edit(room: Room) -> list[Entry]:
            check_tie(room, player, action, tie)
            viewer, referee = room.actor(player), room.referee()
            room.note_caught_up(player)
            rulings.act(referee, viewer, action, self._store.now(), room.battle_seq(player, seq))
            if referee.written:
                lateness.note_sent_at(room, player, sent_at, self._store.now())
            return referee.written

        return await self._rooms.change(room_id, edit, command=f"{player}:{command_id}")

    async def order(
        self,
        room_id: str,
        player: int,
        command_id: str,
        order: Order,
        seq: int,
        sent_at: float | None = None,
    ) -> int:
        """Commits a whole order at once, and says how many of its last actions had to be dropped."""
        await self._checked_room(room_id, player)
        dropped = 0

        def edit(room: Room) -> list[Entry]:
            nonlocal dropped
            viewer, referee, now = room.actor(player), room.referee(), self._store.now()
            room.note_caught_up(player)
            dropped = plans.give(referee, viewer, _by_terms(order, room), now, room.battle_seq(player, seq))
            lateness.note_sent_at(room, player, sent_at, now)
            return referee.written

        await self._rooms.change(room_id, edit, command=f"{player}:{command_id}")
        return dropped

    def question_before(self, room: Room, player: int, order: Order, seq: int) -> Text | None:
        """What to ask first, if the order would defeat its author or waste an attack."""
        viewer, seq_in_battle = room.actor(player), room.battle_seq(player, seq)
        return orders.question_before(room.referee(), viewer, _by_terms(order, room), seq_in_battle)

    async def keep(self, room_id: str, player: int, command_id: str, order: Order, seq: int) -> None:
        """Keeps an order for the player's next prompt. `seq` is that of their latest view."""
        await self._checked_room(room_id, player)

        def edit(room: Room) -> None:
            plans.keep(
                room.referee(), room.actor(player), _by_terms(order, room), room.battle_seq(player, seq)
            )

        await self._rooms.change(room_id, edit, command=f"{player}:{command_id}")

    async def set_standing(
        self, room_id: str, player: int, command_id: str, actions: Sequence[Action], story: Story
    ) -> None:
        """Commits several standing answers or orders for units: all of them, or none."""
        if kind_of(await self._checked_room(room_id, player), player, actions[0]) != CommandKind.BATTLE:
            # To leave a lesson can be typed just as a standing answer is.
            await self.act(room_id, player, command_id, actions[0])
            return

        def edit(room: Room) -> list[Entry]:
            viewer, referee = room.actor(player), room.referee()
            standing.leave(referee, viewer, actions, story, self._store.now())
            return referee.written

        await self._rooms.change(room_id, edit, command=f"{player}:{command_id}")

    async def talk(self, room_id: str, player: int, command_id: str, words: str) -> None:
        def edit(room: Room) -> list[Entry]:
            viewer, referee = room.actor(player), room.referee()
            referee.talk(viewer, words, self._store.now())
            return referee.written

        await self._rooms.change(room_id, edit, command=f"{player}:{command_id}")

    async def note_roll(self, room_id: str, player: int, command_id: str, roll: OpenRoll) -> None:
        def edit(room: Room) -> list[Entry]:
            viewer, referee = room.actor(player), room.referee()
            open_rolls.record(referee, viewer, roll, self._store.now())
            return referee.written

        await self._rooms.change(room_id, edit, command=f"{player}:{command_id}")

    def turn_ahead(self, room: Room, player: int) -> TurnAhead:
        return TurnAhead(room.referee(), room.actor(player))

    def outlook(self, room: Room, player: int, order: Order) -> Outlook:
        """What to show of an order before it is kept."""
        return self.turn_ahead(room, player).outlook(_by_terms(order, room))

    async def preview(
        self, room_id: str, player: int, actions: Sequence[Action], ahead: bool = False
    ) -> tuple[Room, Preview]:
        room = await self._ban_checks.fit_for_push(await self._rooms.get(room_id), player)
        if ahead:
            return room, self.turn_ahead(room, player).preview(actions)
        return room, room.referee().preview(room.actor(player), actions)

    async def keep_time(self, job: Job) -> float | None:
        if (before := await self._rooms.get(job.subject)).lobby.status == "preparing":
            await self._ban_checks.unseat_banned(before)

        def edit(room: Room) -> list[Entry]:
            if not room.active:
                return []
            if room.battle is None:
                room.lobby_actions().tick(self._store.now())
                return []
            if room.lobby.tuition and room.lobby.tuition.drops_at <= self._store.now():
                return room.end_lesson(self._store.now(), is_dropped=True)
            referee = room.referee()
            waits.tick(referee, self._store.now(), keep_paused=room.lobby.on_hold)
            return referee.written

        return next_alarm(await self._rooms.change(job.subject, edit))

    async def _check_seats(self, room: Room, player: int, action: Action) -> None:
        """Asks Telegram about everyone only before a step that may begin the battle."""
        picks_kit = action.action in ("choose_kit", KEEP.action, PUT_AWAY.action)
        may_begin = action.action == "begin" or (picks_kit and room.lobby.status == "preparing")
        if may_begin and player in await self._ban_checks.unseat_banned(room):
            raise Forbidden("refusal-banned")

    async def _checked_room(self, room_id: str, player: int, action: Action | None = None) -> Room:
        """Refuses an official who is banned. Play from a seat needs no check, nor a trip to Redis."""
        if action is None or not (action.action.startswith(GM_PREFIX) or is_lobby_action(action.action)):
            room = await self._rooms.last_known(room_id)
            if room.battle and player in room.lobby.players:
                return room
        room = await self._rooms.get(room_id)
        await self._ban_checks.check_in_room(room, player)
        return room


def _by_terms(order: Order, room: Room) -> Order:
    return replace(order, whole_turn=room.lobby.terms.whole_turns) if order.whole_turn is None else order
