"""Makes a result's picture, lines and animation away from the event loop, and keeps the last few."""

import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from bot.cards import Sheet
from bot.exports.exporter import animation
from bot.results.picture import Illustration, illustration_of
from engine.protocol.text import Text
from engine.protocol.view import View
from engine.records.pack import Pack
from engine.records.recap import recap_of
from engine.services import Services
from engine.services.rooms.room import Room
from engine.store import Unavailable

MOST_KEPT = 16
"""A post that has to wait for its chat's limits is not drawn again."""

T = TypeVar("T")

log = logging.getLogger(__name__)


class Illustrator:
    """Each method gives None if it fails, so that the result is still told."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._archive = services.archive
        self._kept: OrderedDict[object, Any] = OrderedDict()

    async def illustration(self, room: Room, sheet: Sheet) -> Illustration | None:
        args = sheet.view, room.widest_viewpoint(None), sheet.speaker
        return await self._made(
            "picture", sheet, lambda: self._archive.with_pack(room, illustration_of, *args)
        )

    async def lines(self, room: Room, sheet: Sheet) -> list[Text] | None:
        args = sheet.view, room.widest_viewpoint(None)
        return await self._made("lines", sheet, lambda: self._archive.with_pack(room, _lines_of, *args))

    async def animation(self, room: Room, sheet: Sheet) -> bytes | None:
        return await self._made("animation", sheet, lambda: animation(self._services, room, sheet))

    async def _made(self, kind: str, sheet: Sheet, make: Callable[[], Awaitable[T]]) -> T | None:
        speaker, gm = sheet.speaker, sheet.view.gm
        key = kind, sheet.view.id, speaker.language, speaker(gm) if gm else None, *speaker.names
        if key in self._kept:
            made: T = self._kept[key]
            return made
        try:
            made = self._kept[key] = await make()
        except Unavailable:
            raise
        except Exception:
            log.exception("The %s of battle %s could not be made", kind, sheet.view.id)
            return None
        if len(self._kept) > MOST_KEPT:
            self._kept.popitem(last=False)
        return made


def _lines_of(pack: Pack, view: View, seen_as: str) -> list[Text]:
    return recap_of(pack, view, seen_as).lines
