import pytest


@pytest.fixture(autouse=True)
def _quick_maps(blank_maps):
    pass
