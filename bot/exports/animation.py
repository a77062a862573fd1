"""A finished battle as a GIF."""

from collections.abc import Iterable, Iterator
from io import BytesIO

from msgspec.structs import replace
from PIL import Image, ImageOps

from bot.exports.deeds import Moment
from bot.exports.stills import still
from bot.pictures.lettering import legible_name
from engine.protocol.text import Text
from engine.protocol.view import View
from engine.records.pack import Pack
from engine.records.replay import Frame
from locales.speaker import Speaker

MOST_FRAMES = 60
MOST_BYTES = 2_000_000
_LONGEST_SIDE = 900
_STEP_MS, _BLOW_MS, _ENDING_MS = 800, 1500, 4000
_PALETTE_SAMPLES = 6


def animation_of(pack: Pack, view: View, seen_as: str, ending: Text, speaker: Speaker) -> bytes:
    """`view` is any of the battle's. A battle that is too long keeps its blows before its steps."""
    # A long battle's moments would fill the memory, so they are made once to choose among, and again to draw.
    has_blows = [bool(moment.blows) for moment in _moments(pack.replay(seen_as).frames, ending)]
    most, speaker = MOST_FRAMES, speaker.respelled(legible_name)
    while True:
        chosen, moments = _chosen(has_blows, most), _moments(pack.replay(seen_as).frames, ending)
        gif = _gif(view, [moment for n, moment in enumerate(moments) if n in chosen], speaker)
        if len(gif) <= MOST_BYTES or most <= 3:
            return gif
        most //= 2


def _moments(frames: Iterable[Frame], ending: Text) -> Iterator[Moment]:
    following = (frame for frame in frames if all(line.tone != "story" for line in frame.log))
    first = before = next(following)
    yield Moment(first.scene, first.scene, first.log[0].text if first.log else None, [], first.log)
    for frame in following:
        is_told = frame.log and frame.scene.board is None
        if frame.events or is_told or (first.scene.board and frame.changed & {"board", "units", "markers"}):
            scene = replace(frame.scene, headline=before.scene.headline)
            yield Moment(
                scene, before.scene, frame.log[0].text if frame.log else None, frame.events, frame.log
            )
        before = frame
    yield Moment(before.scene, before.scene, ending, [])


def _chosen(has_blows: list[bool], most: int) -> set[int]:
    between = range(1, len(has_blows) - 1)
    blows = _spread([n for n in between if has_blows[n]], most - 2)
    steps = _spread([n for n in between if not has_blows[n]], most - 2 - len(blows))
    return {0, *blows, *steps, len(has_blows) - 1}


def _spread(numbers: list[int], most: int) -> list[int]:
    """Evenly, and with the last among them."""
    if len(numbers) <= most:
        return numbers
    return [numbers[(place + 1) * len(numbers) // most - 1] for place in range(most)]


def _gif(view: View, moments: list[Moment], speaker: Speaker) -> bytes:
    seats = max(len(moment.scene.units) for moment in moments)

    def drawn(moment: Moment) -> Image.Image:
        image = still(view, moment, seats, speaker)
        image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.HAMMING)
        return image

    sampled = _spread(list(range(len(moments))), _PALETTE_SAMPLES)
    sampled += [n for n, moment in enumerate(moments) if moment.blows][:1]
    palette = _palette([ImageOps.scale(drawn(moments[n]), 0.5, Image.Resampling.NEAREST) for n in sampled])
    # With one palette and no dithering, a frame need only hold the pixels that changed.
    images = (drawn(moment).quantize(palette=palette, dither=Image.Dither.NONE) for moment in moments)
    times = [*map(_lasting, moments[:-1]), _ENDING_MS]
    gif = BytesIO()
    next(images).save(gif, "GIF", save_all=True, append_images=images, duration=times, loop=0)
    return gif.getvalue()


def _lasting(moment: Moment) -> int:
    """With no map, a frame has to be read."""
    if moment.scene.board is None:
        return _BLOW_MS + _STEP_MS * min(len(moment.told), 3)
    return _BLOW_MS if moment.blows else _STEP_MS


def _palette(images: list[Image.Image]) -> Image.Image:
    width, height = images[0].size
    strip = Image.new("RGB", (width, height * len(images)))
    for place, image in enumerate(images):
        strip.paste(image, (0, place * height))
    return strip.quantize(255, Image.Quantize.FASTOCTREE)
