"""`fogarena adopt`: moves a store from the bot that it belongs to, to the bot of FOGARENA_TOKEN."""

from app.errors import CannotStart
from app.maintenance import open_store
from app.settings import Settings
from bot.delivery.sent_cards import SentCards
from bot.intake.inbox import INBOX
from engine.services.backups import Backups
from engine.store.owner import hand_over, owner_of
from engine.store.snapshot import Snapshot, kind_of

_NUMBERED_BY_BOT = (SentCards.kind, INBOX)
"""Each bot has its own message ids and update ids, so the old bot's would name the wrong ones."""


async def adopt(settings: Settings) -> None:
    async with open_store(settings, must_exist=True) as store:
        owner = await owner_of(store.pipeline)
        if owner not in (None, settings.bot_id):
            backups = Backups(store)
            if await backups.is_in_use():
                raise CannotStart(f"Bot {owner} is using this store, and nothing was changed. Stop it first.")
            snapshot = Snapshot(store)
            await snapshot.erase([key async for key in snapshot.scan() if kind_of(key) in _NUMBERED_BY_BOT])
            await backups.wake_all()
        await hand_over(store.pipeline, settings.bot_id)
    print(f"The store belongs to bot {settings.bot_id}.")
