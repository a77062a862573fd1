from dataclasses import replace

import pytest

from tests.faults.plan import SHORT
from tests.faults.stage import fault_run


@pytest.mark.parametrize("nodes", [1, 3])
async def test_nothing_is_lost_while_a_worker_redis_and_telegram_fail(tmp_path, nodes):
    findings, tally, _ = await fault_run(replace(SHORT, nodes=nodes), tmp_path)

    assert findings == []
    assert (tally["workers killed"], tally["Redis servers killed"]) == (1, 1)
    assert (tally["failovers after a crash"], tally["failovers in good order"]) == (1, 1)
    assert all(tally[f"Telegram answered {status}"] for status in (429, 502, "nothing"))
    assert tally["outages of Telegram"] == 1
    assert tally["actions checked"]
    assert tally["cards checked"]
