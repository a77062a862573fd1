"""The map picture shows what the player knows, legibly, and nothing else."""

from io import BytesIO
from random import Random

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from bot.pictures import Picking, draw_map, map_image, sprites
from bot.pictures.lettering import legible, legible_name, stencil
from bot.pictures.sheet import RULER, Sheet
from engine.battle.referee import Referee
from engine.board.grid import LETTERS, STEPS, column_label
from engine.protocol.events import PUBLIC, Cue
from engine.protocol.scene import Board, Item, Marker, Overlay, Ray, Sighting
from engine.protocol.text import CellName
from engine.rulesets import RULESETS
from locales.speaker import Speaker
from tests.support.playing import begin, next_move, random_action, random_setup
from tests.support.scenes import scene
from tests.support.traits import traits_of
from tests.support.twins import twin_battle

PHONE_WIDTH = 330
SMALLEST_LABEL = 8
"""The height of a capital or a digit on the phone, in its points."""
MOST_BYTES = 150_000
SPEAKER = Speaker("en", ["Anna", "Boris", "Вика", "Гриша"])
BOARDS = {name: rules for name, rules in RULESETS.items() if rules.marks}
FOGGY = {name: rules for name, rules in BOARDS.items() if traits_of(name).secrets}
MAPS = [(rules, card.id) for rules in BOARDS.values() for card in rules.catalogue.maps]
ROOM = """
    A . . . B .
    . . . . . .
    # # # # . .
    . . + . . .
"""


def room(**changes):
    return replace(scene(ROOM).A.view, **changes)


def with_unit(view, index, **changes):
    units = [*view.units]
    units[index] = replace(units[index], **changes)
    return replace(view, units=units)


def on_board(rows):
    columns = [column_label(column, "latin") for column in range(len(rows[0]))]
    board = Board(rows=rows, visible=["0" * len(row) for row in rows], columns=columns)
    return room(board=board, overlays=[], prompt=None, units=[])


def crop(view, cell, **extras):
    sheet = Sheet(view.board.rows, view.board.columns)
    box = *sheet.corner(cell), *sheet.corner((cell[0] + 1, cell[1] + 1))
    return map_image(view, SPEAKER, **extras).crop(box)


def look(view, cell, **extras):
    return crop(view, cell, **extras).tobytes()


def ink_height(image, box):
    """Of whatever stands out from the plate in that box."""
    plate = image.crop(box).convert("L")
    paper = Image.new("L", plate.size, plate.getpixel((plate.width // 2, 0)))
    ink = ImageChops.difference(plate, paper).point(lambda level: 255 * (level > 100))
    _, top, _, bottom = ink.getbbox()
    return bottom - top


@pytest.mark.parametrize("rules", FOGGY.values(), ids=FOGGY)
@pytest.mark.parametrize("teams", [False, True])
def test_battles_that_differ_only_in_secrets_give_the_same_bytes(rules, teams):
    rng = Random(teams)
    referee = begin(rules, random_setup(rules, rng, seats=4, teams=teams), rng)
    pictures = set()
    for _ in range(4):
        mover, _ = next_move(referee, rng)
        for viewer in (mover, (mover + 1) % 4, PUBLIC):
            twin = Referee(rules, twin_battle(rules, referee.battle, viewer, rng))
            assert twin.battle.state != referee.battle.state
            orders = [random_action(referee.view(viewer), rng)] if viewer == mover else []
            ours, theirs = (
                draw_map(it.view(viewer), SPEAKER, it.preview(viewer, orders) if orders else None)
                for it in (referee, twin)
            )
            assert ours == theirs
            pictures.add(ours)
        for _ in range(5):
            referee.act(*next_move(referee, rng), 0)
    assert len(pictures) > 4


def test_an_enemy_changes_the_picture_only_when_in_sight():
    def picture(top, bottom):
        return draw_map(scene(f"{top}\n####\n{bottom}").A.view, SPEAKER)

    assert picture("A...", "B...") == picture("A...", "...B")
    assert picture("A.B.", "....") != picture("A..B", "....")


def test_a_picture_leaves_nothing_behind_for_the_next():
    battle = scene(ROOM)
    before = draw_map(battle.public.view, SPEAKER)

    draw_map(battle.A.view, SPEAKER, battle.A.previews(battle.A.order("move", "E4")), Picking((1, 1)))

    assert draw_map(battle.public.view, SPEAKER) == before


@pytest.mark.parametrize("alphabet", LETTERS)
@pytest.mark.parametrize(("rules", "name"), MAPS, ids=[name for _, name in MAPS])
def test_every_map_fits_telegram_and_its_labels_can_be_read_on_a_phone(rules, name, alphabet):
    rng = Random(0)
    referee = begin(rules, replace(random_setup(rules, rng, 4), map=name), rng, alphabet)
    view = referee.view(next_move(referee, rng)[0])

    jpeg = draw_map(view, SPEAKER)

    image, sheet = Image.open(BytesIO(jpeg)), Sheet(view.board.rows, view.board.columns)
    assert image.format == "JPEG"
    assert max(image.size) <= 1280
    assert len(jpeg) < MOST_BYTES
    boxes, inset = [], min(6, sheet.cell // 7)
    for column in (column for column, label in enumerate(sheet.letters) if label.isupper()):
        x, _ = sheet.corner((column, 0))
        boxes += [
            (x + inset, y + 4, x + sheet.cell - inset, y + RULER - 4) for y in (0, image.height - RULER)
        ]
    for row in range(sheet.rows):
        _, y = sheet.corner((0, row))
        boxes += [(x + 9, y + 1, x + RULER - 9, y + sheet.cell - 1) for x in (0, image.width - RULER)]
    assert min(ink_height(image, box) for box in boxes) * PHONE_WIDTH / image.width >= SMALLEST_LABEL


@pytest.mark.parametrize(("columns", "rows"), [(1, 1), (1, 60), (60, 1), (64, 64)])
def test_a_board_of_any_shape_fits_telegram(columns, rows):
    size = map_image(on_board([(".#+." * 16)[:columns]] * rows), SPEAKER).size

    assert max(size) <= min(1280, 20 * min(size))


@pytest.mark.parametrize("ruleset", BOARDS)
def test_every_terrain_has_its_own_look(ruleset):
    assert len({look(replace(on_board([mark]), ruleset=ruleset), (0, 0)) for mark in ".#+"}) == 3


def test_every_ruleset_has_its_own_ground():
    board = Board(rows=["."], visible=["1"], columns=["A"])
    views = [replace(on_board(["."]), ruleset=ruleset, board=board) for ruleset in [*BOARDS, "unheard_of"]]

    assert len({look(view, (0, 0)) for view in views}) == len(views)


@pytest.mark.parametrize("ruleset", BOARDS)
def test_every_kit_has_its_own_piece_and_an_unknown_one_has_another(ruleset):
    icons = [*(kit.icon for kit in RULESETS[ruleset].catalogue.kits), "unheard_of"]

    assert len({look(with_unit(room(ruleset=ruleset), 1, icon=icon), (4, 0)) for icon in icons}) == len(icons)


def test_a_piece_holds_the_weapon_that_the_view_shows():
    hands = [[Item(name=CellName(cell=(0, 0)), icon=icon, in_hand=True)] for icon in ("rifle", "pistol")]

    assert len({look(with_unit(room(), 1, items=items), (4, 0)) for items in [[], *hands]}) == 3


def test_sides_differ_without_their_colours():
    outlines = {sprites.stand(40, side, False).getchannel("A").tobytes() for side in range(8)}

    assert len(outlines) == 8


def test_every_kind_of_overlay_has_its_own_look():
    kinds = ["cone", "good", "warning", "danger", "zone"]
    rows = ["000000"] * 3 + ["100000"]
    overlays = [[], *([Overlay(kind=kind, label=CellName(cell=(0, 0)), rows=rows)] for kind in kinds)]

    assert len({look(room(overlays=it), (0, 3)) for it in overlays}) == 6


def test_a_cell_out_of_sight_is_darker():
    view = room(overlays=[], prompt=None)
    lit, fogged = (crop(view, cell).convert("L").resize((1, 1)).getpixel((0, 0)) for cell in ((2, 0), (1, 3)))

    assert lit > 2 * fogged


def test_a_cell_in_reach_is_marked():
    view = room(overlays=[])

    assert look(view, (0, 1)) != look(replace(view, prompt=None), (0, 1))


def test_a_token_shows_its_side_its_facing_and_whether_it_is_mine():
    view = room()
    views = [with_unit(view, 1, side=side, facing=None) for side in range(8)]
    views += [with_unit(view, 1, facing=facing) for facing in STEPS]
    views.append(with_unit(view, 1, mine=True))

    assert len({draw_map(view, SPEAKER) for view in views}) == len(views)


def test_a_last_seen_mark_says_when_and_goes_with_its_unit():
    def remembered(when, out=False):
        seen = Sighting(cell=(1, 3), when=CellName(cell=when))
        return draw_map(with_unit(room(), 1, cell=None, last_seen=seen, out=out), SPEAKER)

    assert remembered((0, 0)) != remembered((0, 1))
    assert remembered((0, 0), out=True) == draw_map(with_unit(room(), 1, cell=None), SPEAKER)


def test_a_tagged_unit_shows_its_tag_and_whether_it_has_acted_or_is_acting():
    states = [{"tag": "21"}, {"tag": "22"}, {"tag": "21", "spent": True}, {"tag": "21", "active": True}]

    assert len({look(with_unit(room(), 1, **state), (4, 0)) for state in [{}, {"spent": True}, *states]}) == 6


def test_a_marker_shows_its_kind_its_side_and_its_figure():
    kinds = [
        ("base", 0, None),
        ("base", 1, None),
        ("barricade", None, 1),
        ("barricade", None, 2),
        ("herb", None, None),
    ]
    label = CellName(cell=(0, 0))
    markers = [
        Marker(cell=(0, 3), icon=icon, label=label, side=side, value=value) for icon, side, value in kinds
    ]

    assert len({look(room(markers=[marker]), (0, 3)) for marker in markers}) == len(kinds)


def test_a_ray_crosses_its_cells_and_frames_its_cover():
    rays = [[], *([Ray(origin=(0, 3), to=(5, 3), cover=cover)] for cover in (None, (2, 3)))]

    assert len({look(room(rays=it), (2, 3)) for it in rays}) == 3


def test_bands_of_range_and_cells_that_may_be_picked_are_tinted():
    rows, label = ["000000"] * 3 + ["100000"], CellName(cell=(0, 0))
    bands = [[Overlay(kind=kind, label=label, rows=rows)] for kind in ("zone", "near", "far")]
    looks = {look(room(prompt=None, overlays=it), (0, 3)) for it in [[], *bands]}

    picking = Picking(cells=frozenset([(0, 3)]))
    assert len(looks | {look(room(prompt=None, overlays=[]), (0, 3), picking=picking)}) == 5


def test_a_marker_and_a_cursor_are_drawn_on_their_cell():
    marked = room(markers=[Marker(cell=(0, 3), icon="anything", label=CellName(cell=(0, 3)))])

    assert (
        len({look(room(), (0, 3)), look(marked, (0, 3)), look(room(), (0, 3), picking=Picking((0, 3)))}) == 3
    )


@pytest.mark.parametrize("cursor", [(-1, 0), (6, 0), (0, 4)])
def test_a_cursor_off_the_board_is_left_out(cursor):
    assert draw_map(room(), SPEAKER, picking=Picking(cursor)) == draw_map(room(), SPEAKER)


def test_only_the_latest_ping_is_shown():
    def pinged(*cells):
        return draw_map(room(events=[Cue(kind="ping", cells=[cell]) for cell in cells]), SPEAKER)

    assert pinged((0, 3), (5, 3)) == pinged((5, 3)) != pinged()


def test_a_plan_shows_its_path_its_total_cost_and_its_cone():
    player = scene(ROOM).A
    view, plan = player.view, player.previews(player.order("move", "A2", "D2"))

    def changed(**changes):
        return replace(plan, **changes)

    assert look(view, (1, 1), plan=plan) != look(view, (1, 1), plan=changed(path=[]))
    assert look(view, (3, 1), plan=plan) == look(view, (3, 1), plan=changed(costs=[3, 1]))
    assert look(view, (3, 1), plan=plan) != look(view, (3, 1), plan=changed(costs=[4, 1]))
    assert draw_map(view, SPEAKER, plan) != draw_map(view, SPEAKER, changed(overlays=[]))


def test_each_of_several_own_units_is_marked_on_the_rulers():
    def top_ruler(view):
        image = map_image(view, SPEAKER)
        return image.crop((0, 0, image.width, RULER - 4)).tobytes()

    assert top_ruler(with_unit(room(), 1, mine=True)) != top_ruler(room())


def named(name):
    return draw_map(room(), Speaker("en", ["Anna", name]))


@pytest.mark.parametrize("name", ["", "<b>&", "Щ" * 5000, "a\nb\0", "ßÿŉ", "Z" + "\u0301" * 200, "Δημήτρης"])
def test_an_odd_name_is_drawn(name):
    assert named(name) != named("?")


@pytest.mark.parametrize(
    ("name", "shown"),
    [("李明", "LiMing"), ("さくら", "Sakura"), ("🦊🔥", "Fox"), ("🇷🇺", "RU"), ("★", "*")],
)
def test_a_name_with_no_letter_in_the_font_is_spelled(name, shown):
    assert legible_name(name) == shown
    assert named(name) == named(shown)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("🔥 Женя 🔥", "Женя"),
        ("𝓐𝓷𝓷𝓪", "Anna"),
        ("Nguyễn", "Nguyen"),
        ("Константин I", "Констант…"),
        ("محمد الأمين", "محمد"),
    ],
)
def test_a_name_keeps_what_can_be_read(name, shown):
    assert legible(name, 9) == shown


@pytest.mark.parametrize("word", ["محمد", "שלום", "สมชาย", "राहुल"])
def test_a_script_that_spells_badly_is_drawn_in_its_own_letters(word):
    letters = {stencil(letter, 24).tobytes() for letter in word}

    assert legible_name(f"\u2068{word} 🔥\u2069") == word
    assert len(letters) == len(set(word)), "A font that lacked them would draw the same box for each"
    assert stencil(f"{word} · A1", 24).width > stencil(word, 24).width + 30


def test_arabic_letters_join_and_hebrew_runs_from_right_to_left():
    assert stencil("سسس", 24).width < 2.5 * stencil("س", 24).width
    tall_first = stencil("לי", 40)
    tops = [tall_first.crop((x, 0, x + 8, 52)).getbbox()[1] for x in (2, tall_first.width - 24)]
    assert tops[1] < tops[0]


def test_a_name_with_nothing_visible_is_drawn_as_an_unknown_one():
    assert named("\u200b") == named(SPEAKER.say("name-unknown")) != named("?")


def test_the_font_has_every_column_letter():
    letters = "".join(LETTERS.values())

    assert legible(letters, len(letters)) == letters


def test_a_column_that_looks_like_a_digit_is_shown_small():
    sheet = Sheet([".."], ["Ж", "З"])

    assert [sheet.name((0, 5)), sheet.name((1, 5))] == ["Ж6", "з6"]
    assert Speaker("ru", alphabet="cyrillic")(CellName(cell=(8, 5))) == "з6"


def test_a_view_without_a_board_has_no_picture():
    assert draw_map(room(board=None), SPEAKER) is None
