import pytest


@pytest.fixture
def mini_app():
    return False


@pytest.fixture
def wolves(world):
    return [world.person(name, username=name.lower()) for name in ("Ada", "Abe", "Amy")]


@pytest.fixture
def bears(world):
    return [world.person(name, username=name.lower()) for name in ("Bo", "Bea", "Ben")]


@pytest.fixture
def teams(wolves, bears):
    return {"Wolves": wolves, "Bears": bears}
