"""The picture of a result: the moment that decided the battle, as a frame of its animation would show it."""

from io import BytesIO
from typing import NamedTuple

from msgspec.structs import replace

from bot.exports.deeds import Moment
from bot.exports.stills import still
from bot.pictures.lettering import legible_name
from engine.protocol.text import Text
from engine.protocol.view import View
from engine.records.pack import Pack
from engine.records.recap import Recap, recap_of
from locales.speaker import Speaker

_QUALITY = 80


class Illustration(NamedTuple):
    lines: list[Text]
    picture: bytes


def illustration_of(pack: Pack, view: View, seen_as: str, speaker: Speaker) -> Illustration:
    assert view.result is not None
    recap = recap_of(pack, view, seen_as)
    moment = _moment(recap, view.result.text)
    image = still(view, moment, len(moment.scene.units), speaker.respelled(legible_name))
    jpeg = BytesIO()
    image.save(jpeg, "JPEG", quality=_QUALITY, optimize=True)
    return Illustration(recap.lines, jpeg.getvalue())


def _moment(recap: Recap, verdict: Text) -> Moment:
    """Unless a blow ended it, a map shows the last position. With no map, there is only a blow to show."""
    step, last = recap.decisive, recap.last
    if step is None or (last.board and not recap.is_finish):
        return Moment(last, last, verdict, [])
    if last.board:
        scene, before = (replace(scene, headline=last.headline) for scene in (step.frame.scene, step.before))
        return Moment(scene, before, verdict, step.frame.events)
    return Moment(replace(last, headline=verdict), step.before, None, step.frame.events, recap.told)
