"""Cell labels, directions and sets of cells."""

import pytest

from engine.board.field import Field
from engine.board.grid import cell_label, column_label, direction_to


def test_russian_columns_have_yo_after_ye_and_cover_the_widest_map():
    assert "".join(column_label(column, "cyrillic") for column in range(4, 9)) == "ДЕЁЖЗ"
    assert cell_label((32, 39), "cyrillic") == "Я40"


def test_english_columns_go_on_from_z_to_aa():
    assert [column_label(column, "latin") for column in (0, 25, 26, 32)] == ["A", "Z", "AA", "AG"]


@pytest.mark.parametrize(
    ("goal", "way"),
    [((0, -9), "n"), ((5, 2), "e"), ((7, 3), "se"), ((-2, 5), "s"), ((-3, 7), "sw"), ((-1, -1), "nw")],
)
def test_the_nearest_of_the_eight_directions_is_taken(goal, way):
    assert direction_to((0, 0), goal) == way


def test_an_area_lists_its_cells_in_reading_order_and_draws_as_a_mask():
    field = Field("... ...")
    area = field.area([(0, 1), (2, 0), (2, 0)])

    assert list(field.cells(area)) == [(2, 0), (0, 1)]
    assert field.mask(area) == ["001", "100"]


@pytest.mark.parametrize("cell", [(-1, 1), (3, 0), (0, 2), (0, -1)])
def test_no_area_covers_a_cell_off_the_map(cell):
    field = Field("... ...")

    assert not field.covers(field.everywhere, cell)


def test_the_rim_grows_inwards_until_it_is_everything():
    field = Field("...... ...... ......")

    assert field.rim(0) == 0
    assert field.mask(field.rim(1)) == ["111111", "100001", "111111"]
    assert field.rim(2) == field.rim(50) == field.everywhere
