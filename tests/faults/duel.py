"""One short battle, played from its lobby to its end, with a note of all that was acknowledged."""

import asyncio
from dataclasses import dataclass, field

from tests.faults.phone import RETRY_SECONDS, Phone

PATIENT_PACE, BRISK_PACE = 600, 45
ABANDONED_ONE_IN = 20


@dataclass
class Tale:
    """What a battle's players were told."""

    room_id: str = ""
    acknowledged: list[tuple[int, str]] = field(default_factory=list)
    """Each seat and its action, in order."""
    abandoned: bool = False
    """Its players walk away, so it must end on time."""


class Duel:
    """Of every four, one is in a group, one has its cards in private chats, and two have only the app."""

    def __init__(self, number, stage, chance):
        self.tale = Tale(abandoned=number % ABANDONED_ONE_IN == 1)
        self._pace = BRISK_PACE if self.tale.abandoned else PATIENT_PACE
        self._stage = stage
        self._chance = chance
        telegram = stage.telegram
        users = [
            telegram.add_user(f"{name} {number}", tongue)
            for name, tongue in (("Anna", "en"), ("Boris", "ru"))
        ]
        self._phones = [Phone(stage.network, telegram, user, chance) for user in users]
        self._group = telegram.create_group(f"Club {number}", users) if number % 4 == 0 else None
        for user in users if number % 4 == 1 else ():
            telegram.say(user, "/start")

    async def play(self):
        try:
            await asyncio.sleep(self._chance.uniform(0, self._stage.plan.opening_seconds))
            await self._gather()
            if not self.tale.abandoned:
                await self._fight()
            elif self._stage.plan.hurry:
                await self._stage.wind_on(self.tale.room_id)
            for phone in self._phones:
                await phone.await_end(self.tale.room_id)
        except AssertionError as refusal:
            refusal.add_note(
                f"{self.tale}, in a group: {bool(self._group)}, after {self._stage.network.tally}"
            )
            raise
        finally:
            for phone in self._phones:
                await phone.hang_up()

    async def _gather(self):
        host, guest = self._phones
        room = self.tale.room_id = await (self._open_in_group() if self._group else host.open_lobby())
        await host.act(room, "set_map", value="duel")
        await host.act(room, "set_pace", value=str(self._pace))
        # While Telegram is away, nobody can tell that the guest is a member of the group.
        await guest.act(room, "join", invitation=(await host.look(room))["invitation"])
        for phone in self._phones:
            await phone.act(room, "choose_kit", kit=self._chance.choice(self._stage.kits))
        await host.act(room, "begin")

    async def _open_in_group(self):
        host, telegram = self._phones[0], self._stage.telegram
        telegram.say(host.user, f"/battle@{telegram.bot.username}", self._group)
        while True:
            if lobbies := (await host.get("battles"))["lobbies"]:
                # A list is no acknowledgement: it may show a lobby that a failover then has made again.
                await host.await_health()
                if (await host.get("battles"))["lobbies"] == lobbies:
                    return lobbies[0]["id"]
            await asyncio.sleep(2 * RETRY_SECONDS)

    async def _fight(self):
        room, plan, chance = self.tale.room_id, self._stage.plan, self._chance
        for left in range(plan.actions, -1, -1):
            await asyncio.sleep(chance.uniform(0, plan.thinking_seconds))
            if (mover := await self._mover()) is None:
                return
            options = [option for option in mover.view["prompt"]["options"] if option["enabled"]]
            option = chance.choice(options) if left else {"action": "resign", "params": []}
            args = {param["name"]: _any_value(param, chance) for param in option["params"]}
            await mover.act(room, option["action"], **args)
            self.tale.acknowledged.append((mover.view["seat"], option["action"]))

    async def _mover(self):
        for phone in self._phones:
            if (await phone.look(self.tale.room_id))["prompt"]:
                return phone
        return None


def _any_value(param, chance):
    choice = chance.choice(param["choices"])
    value = choice["value"] if isinstance(choice, dict) else choice
    return [value] if param["kind"] == "path" else value


class StrandedDuel(Duel):
    """A brisk one in the chat. Its first order is typed while Telegram is away, and waits for its return."""

    def __init__(self, number, stage, chance):
        super().__init__(number, stage, chance)
        self.tale.abandoned, self._pace = False, BRISK_PACE

    async def begin(self):
        for phone in self._phones:
            self._stage.telegram.say(phone.user, "/start")
        await self._gather()
        self._first = await self._mover()

    def types_order(self):
        self._stage.telegram.say(self._first.user, "end")
        self.tale.acknowledged.append((self._first.view["seat"], "end_turn"))

    async def finish(self):
        room, second = self.tale.room_id, next(phone for phone in self._phones if phone is not self._first)
        view = await second.look(room)
        while view["status"] == "running" and not view["prompt"]:
            await asyncio.sleep(RETRY_SECONDS)
            view = await second.look(room)
        if view["prompt"]:
            await second.act(room, "resign")
            self.tale.acknowledged.append((view["seat"], "resign"))
        for phone in self._phones:
            await phone.hang_up()
