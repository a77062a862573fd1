"""`fogarena doctor`: checks the token, the bot's settings at Telegram, the public address and Redis."""

from app.doctor.findings import Finding
from app.doctor.storage import examine_store
from app.doctor.telegram import examine_bot
from app.settings import Settings


async def examine(settings: Settings) -> list[Finding]:
    """It changes nothing, so it may run beside the bot."""
    return [*await examine_bot(settings), *await examine_store(settings, settings.bot_id)]
