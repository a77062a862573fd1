"""A finished battle as a GIF, with no fog."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import pairwise

from msgspec.structs import replace
from PIL import Image

from bot.exports.stills import Moment, still
from engine.protocol.text import Text
from engine.protocol.view import View
from engine.records.pack import Pack
from engine.records.replay import ALL, Frame
from locales.speaker import Speaker

MOST_FRAMES = 60
MOST_BYTES = 2_000_000
_LONGEST_SIDE = 900
_STEP_MS, _BLOW_MS, _ENDING_MS = 800, 1500, 4000
_PALETTE_SAMPLES = 6


def animation_of(pack: Pack, view: View, ending: Text, speaker: Speaker) -> bytes:
    return animation(view, list(pack.replay(ALL).frames), ending, speaker)


def animation(view: View, frames: Sequence[Frame], ending: Text, speaker: Speaker) -> bytes:
    """`view` is any of the battle's. A battle that is too long keeps its blows before its steps."""
    moments = list(_moments(frames, ending))
    most = MOST_FRAMES
    while len(gif := _gif(view, _chosen(moments, most), speaker)) > MOST_BYTES and most > 3:
        most //= 2
    return gif


def _moments(frames: Sequence[Frame], ending: Text) -> Iterator[Moment]:
    first, last = frames[0].scene, frames[-1].scene
    yield Moment(first, first, frames[0].log[0].text if frames[0].log else None, [], frames[0].log)
    for before, frame in pairwise(frames):
        is_told = frame.log and frame.scene.board is None
        if frame.events or is_told or (first.board and frame.changed & {"board", "units", "markers"}):
            scene = replace(frame.scene, headline=before.scene.headline)
            yield Moment(
                scene, before.scene, frame.log[0].text if frame.log else None, frame.events, frame.log
            )
    yield Moment(last, last, ending, [])


def _chosen(moments: list[Moment], most: int) -> list[Moment]:
    between = range(1, len(moments) - 1)
    blows = _spread([n for n in between if moments[n].blows], most - 2)
    steps = _spread([n for n in between if not moments[n].blows], most - 2 - len(blows))
    return [moments[0], *(moments[n] for n in sorted([*blows, *steps])), moments[-1]]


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
    palette = _palette([drawn(moments[n]) for n in sampled])
    # With one palette and no dithering, a frame need only hold the pixels that changed.
    first, *rest = (drawn(it).quantize(palette=palette, dither=Image.Dither.NONE) for it in moments)
    times = [*map(_lasting, moments[:-1]), _ENDING_MS]
    gif = BytesIO()
    first.save(gif, "GIF", save_all=True, append_images=rest, duration=times, loop=0)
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
