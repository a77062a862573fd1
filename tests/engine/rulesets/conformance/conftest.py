"""What every ruleset promises is checked here, on seeded random battles."""

from random import Random

import pytest

from engine.rulesets import RULESETS


@pytest.fixture(params=RULESETS.values(), ids=RULESETS)
def rules(request):
    return request.param


@pytest.fixture
def rng():
    return Random(1)
