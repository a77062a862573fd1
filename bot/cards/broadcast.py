"""A battle's public card with the picture of its broadcast."""

from io import BytesIO

from msgspec.structs import asdict, replace

from bot.cards import Sheet
from bot.cards.battle import battle_card
from bot.exports.deeds import Moment
from bot.exports.stills import still
from bot.pictures.lettering import legible_name
from bot.post import MOST_CAPTION, Post
from engine.protocol.view import View
from engine.protocol.watching import Broadcast
from locales.speaker import Speaker

PICTURES_KEPT = 128
_QUALITY = 70

_pictures: dict[tuple[str, str, bytes], bytes] = {}
"""A card is brought up to date after every turn, and its picture changes only with the round."""


def public_card(sheet: Sheet, private: bool) -> Post:
    """It may draw, so it is not for the event loop."""
    text = battle_card(sheet, private)
    if not sheet.view.broadcast:
        return text
    picture = picture_of(sheet.view, sheet.view.broadcast, sheet.speaker)
    return battle_card(sheet, private, MOST_CAPTION).with_picture(picture, fallback=text)


def picture_of(view: View, broadcast: Broadcast, speaker: Speaker) -> bytes:
    key = view.ruleset, speaker.language, speaker.encode(broadcast)
    picture = _pictures.pop(key, None) or _drawn(view, broadcast, speaker.respelled(legible_name))
    _pictures[key] = picture
    for stale in [*_pictures][:-PICTURES_KEPT]:
        _pictures.pop(stale, None)
    return picture


def _drawn(view: View, broadcast: Broadcast, speaker: Speaker) -> bytes:
    """Every field of the view's own scene gives way to the broadcast's. The round's walks leave trails."""
    scene = replace(broadcast.scene, headline=broadcast.caption)
    walks = [cue for cue in broadcast.events if cue.kind == "move"]
    caption = next((line.text for line in reversed(broadcast.log) if line.dice or line.sums), None)
    moment = Moment(scene, scene, caption, walks, broadcast.log[-3:])
    jpeg = BytesIO()
    image = still(replace(view, **asdict(scene)), moment, len(scene.units), speaker)
    image.save(jpeg, "JPEG", quality=_QUALITY, optimize=True)
    return jpeg.getvalue()
