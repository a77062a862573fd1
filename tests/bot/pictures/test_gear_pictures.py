"""Gear is drawn on the chat's pictures and in the animation, where it is and nowhere else."""

from typing import get_args

import pytest
from msgspec.structs import replace
from PIL import ImageChops

from bot.exports.deeds import Moment
from bot.exports.stills import still
from bot.pictures import Picking, map_image
from bot.pictures.drawings import find
from bot.pictures.sheet import Sheet
from engine.protocol.events import Cue
from engine.protocol.scene import Marker, Scene
from engine.rulesets.arena.content.items import STATUSES, ItemIcon
from tests.support.gear import geared

YARD = """
    A . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . # #
    . . . . . # B
"""


def changed(view, one, other):
    """The cells whose middles differ between two pictures."""
    sheet, difference = Sheet(view.board.rows, view.board.columns), ImageChops.difference(one, other)
    cells = ((column, row) for column in range(sheet.columns) for row in range(sheet.rows))
    boxes = {cell: [side + by for by in (-20, 20) for side in sheet.centre(cell)] for cell in cells}
    return {cell for cell, box in boxes.items() if difference.crop(box).getbbox()}


def square(column, row, radius):
    return {(column + x, row + y) for x in range(-radius, radius + 1) for y in range(-radius, radius + 1)}


def test_every_item_status_blast_and_feature_has_a_drawing_of_its_own():
    battle = geared("A | / $ ! * > ^ # B", goal="extract", gm="overseer")
    features = {marker.icon for marker in battle.gm.view.markers} | {"crate_empty", "objective", "noise"}
    names = [
        *(f"gear-{icon}" for icon in get_args(ItemIcon)),
        *(f"badge-{status}" for status in (*STATUSES, "artefact")),
        *(f"blast-{look}" for look in ("fire", "flash", "smoke", "mist")),
        *(f"marker-{icon}" for icon in features),
    ]

    assert [name for name in names if not find("arena", name)] == []


def test_a_throw_tints_its_blast_and_where_a_miss_may_reach():
    battle = geared(YARD, items={"A": {"grenade": 1}})
    view, speaker, picking = battle.A.view, battle.speaker(), Picking((2, 2), cells=frozenset([(2, 2)]))
    plan = battle.A.previews(battle.A.order("use_grenade", cell="C3"))
    blast = replace(plan, overlays=[overlay for overlay in plan.overlays if overlay.kind == "blast"])
    bare, tinted, whole = (map_image(view, speaker, shown, picking) for shown in (None, blast, plan))

    assert changed(view, bare, tinted) == square(2, 2, 1)
    assert changed(view, tinted, whole) | {(0, 0)} == square(2, 2, 2) - square(2, 2, 1)


@pytest.mark.parametrize(("bearing", "cell"), [("n", (3, 1)), ("e", (4, 2)), ("s", (3, 3))])
def test_a_noise_points_away_from_where_it_was_heard(bearing, cell):
    battle = geared(YARD)
    view, noise = battle.A.view, Marker((3, 2), "noise", "Noise", bearing=bearing)

    pictures = (map_image(replace(view, markers=markers), battle.speaker()) for markers in ([], [noise]))

    assert changed(view, *pictures) == {cell}


def test_a_frame_shows_a_blast_on_its_cells_and_a_bursts_damage_as_one_figure():
    battle = geared(YARD)
    view = battle.A.view
    scene = Scene(view.headline, view.board, view.units)

    def frame(*cues):
        return still(view, Moment(scene, scene, None, [*cues]), 2, battle.speaker())

    def harm(amount):
        return Cue(kind="harm", target=battle.A.me.id, amount=amount)

    blast = Cue(kind="blast", cells=[(3, 2), (4, 2)], icon="fire")
    assert changed(view, frame(), frame(blast)) == {(3, 2), (4, 2)}
    assert frame(harm(20), harm(None), harm(15)) == frame(harm(35)) != frame(harm(20))
