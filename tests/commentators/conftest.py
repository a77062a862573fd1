import pytest


@pytest.fixture(autouse=True)
def no_drawing(blank_maps):
    """Drawing maps would take most of the time."""
