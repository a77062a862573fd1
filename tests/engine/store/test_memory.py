"""What a battle takes of Redis while it runs."""

import random

from tests.support.records import does


async def test_a_duel_walked_step_by_step_to_its_twentieth_turn_is_kept_in_thirty_kilobytes(
    world, anna, boris
):
    battle, rng = await world.battle(anna, boris, ring="off"), random.Random(0)
    for _ in range(20):
        mover = await world.mover(battle, anna, boris)
        for _ in range(5):
            view = (await world.services.rooms.get(battle)).view_for(mover.id)
            column, row = next(unit.cell for unit in view.units if unit.mine)
            (path,) = next(option.params for option in view.prompt.options if option.action == "move")
            steps = [cell for cell in path.choices if abs(cell[0] - column) + abs(cell[1] - row) == 1]
            world.now += rng.uniform(0, 3)
            await does(world, mover, battle, "move", path=rng.choice(steps))
        room = await does(world, mover, battle, "end_turn")

    keys = await world.redis.keys(f"*:room:{battle}*")
    assert room.battle.entries == 121
    assert sum([await world.redis.memory_usage(key, samples=0) for key in keys]) <= 30_000
