"""Carries out players' actions, and keeps the time."""

from collections.abc import Sequence

from engine.battle import waits
from engine.battle.gm import rulings
from engine.battle.log import GM_PREFIX, Entry
from engine.lobby import hints
from engine.lobby.actions import is_lobby_action
from engine.lobby.kit_building import KEEP
from engine.protocol.prompt import Action
from engine.protocol.refusal import Forbidden
from engine.protocol.scene import Preview
from engine.services.people.ban_checks import BanChecks
from engine.services.rooms.gm_commands import GmCommands
from engine.services.rooms.lobbies import Lobbies
from engine.services.rooms.questions import check_tie, split_tie
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room import Room
from engine.store import Store
from engine.store.jobs.queue import Job


class Play:
    def __init__(
        self, store: Store, rooms: Rooms, lobbies: Lobbies, gm_commands: GmCommands, ban_checks: BanChecks
    ) -> None:
        self._store = store
        self._rooms = rooms
        self._lobbies = lobbies
        self._gm_commands = gm_commands
        self._ban_checks = ban_checks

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
        await self._check_not_banned(room_id, player, action)
        if is_lobby_action(action.action):
            await self._check_seats(room_id, player, action)
            return await self._lobbies.act(room_id, player, command_id, action, sent_at)
        if action.action.startswith(GM_PREFIX):
            return await self._gm_commands.command(room_id, player, command_id, action, seq)
        action, tie = split_tie(action)

        def edit(room: Room) -> list[Entry]:
            check_tie(room, player, action, tie)
            viewer, referee = room.actor(player), room.referee()
            if action.action == hints.HIDE_HINTS.action:
                hints.hide_hints(room.lobby, player)
                return []
            with hints.learning(room.lobby, referee, viewer):
                rulings.act(referee, viewer, action, self._store.now(), room.battle_seq(player, seq))
            room.note_sent_at(player, sent_at, self._store.now())
            return referee.written

        return await self._rooms.change(room_id, edit, command=f"{player}:{command_id}")

    async def order(
        self,
        room_id: str,
        player: int,
        command_id: str,
        actions: Sequence[Action],
        seq: int,
        sent_at: float | None = None,
    ) -> int:
        """Commits a whole order at once, and says how many of its last actions had to be dropped."""
        await self._check_not_banned(room_id, player)
        dropped = 0

        def edit(room: Room) -> list[Entry]:
            nonlocal dropped
            viewer, referee, now = room.actor(player), room.referee(), self._store.now()
            whole_turn = room.lobby.terms.whole_turns
            with hints.learning(room.lobby, referee, viewer):
                dropped = rulings.give_order(
                    referee, viewer, actions, now, room.battle_seq(player, seq), whole_turn
                )
            room.note_sent_at(player, sent_at, now)
            return referee.written

        await self._rooms.change(room_id, edit, command=f"{player}:{command_id}")
        return dropped

    async def talk(self, room_id: str, player: int, command_id: str, words: str) -> None:
        def edit(room: Room) -> list[Entry]:
            viewer, referee = room.actor(player), room.referee()
            referee.talk(viewer, words, self._store.now())
            return referee.written

        await self._rooms.change(room_id, edit, command=f"{player}:{command_id}")

    async def preview(self, room_id: str, player: int, actions: Sequence[Action]) -> tuple[Room, Preview]:
        room = await self._ban_checks.fit_for_push(await self._rooms.get(room_id), player)
        return room, room.referee().preview(room.actor(player), actions)

    async def keep_time(self, job: Job) -> float | None:
        if (before := await self._rooms.get(job.subject)).lobby.status == "preparing":
            await self._ban_checks.unseat_banned(before)

        def edit(room: Room) -> list[Entry]:
            if room.battle is None:
                room.lobby_actions().tick(self._store.now())
                return []
            referee = room.referee()
            waits.tick(referee, self._store.now(), keep_paused=room.lobby.on_hold)
            return referee.written

        return (await self._rooms.change(job.subject, edit)).next_alarm()

    async def _check_seats(self, room_id: str, player: int, action: Action) -> None:
        """Asks Telegram about everyone only before a step that may begin the battle."""
        room = await self._rooms.get(room_id)
        picks_kit = action.action in ("choose_kit", KEEP.action)
        may_begin = action.action == "begin" or (picks_kit and room.lobby.status == "preparing")
        if may_begin and player in await self._ban_checks.unseat_banned(room):
            raise Forbidden("refusal-banned")

    async def _check_not_banned(self, room_id: str, player: int, action: Action | None = None) -> None:
        """A GM who also holds a seat plays from it like anyone else."""
        room = await self._rooms.last_known(room_id)
        is_play = room.battle and player in room.lobby.players
        if not is_play or (action and action.action.startswith(GM_PREFIX)):
            await self._ban_checks.check_in_room(await self._rooms.get(room_id), player)
