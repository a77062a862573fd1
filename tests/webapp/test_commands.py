"""Each command reaches whoever it is for, and once."""

from msgspec.structs import replace

from engine.protocol.prompt import Option
from engine.protocol.text import verbatim
from engine.rulesets import RULESETS
from engine.services.rooms.room_jobs import CLOCK, INDEX, PACK, PLAYER_CARDS, THINK
from engine.store.jobs.queue import Job


async def test_a_rules_action_may_be_named_like_a_lobbys_setting(world, anna, boris, monkeypatch):
    rules, done = RULESETS["arena"], []
    describe, trap = rules.describe, Option(action="set_trap", label=verbatim("Trap"))
    monkeypatch.setattr(rules, "describe", lambda known: replace(describe(known), anytime=[trap]))
    monkeypatch.setattr(rules, "act", lambda state, seat, action, context: done.append(action.action))
    battle = await world.battle(anna, boris)

    await world.acts(anna, battle, "set_trap")

    assert done == ["set_trap"]


async def test_handing_over_twice_under_one_id_succeeds_twice(world, anna, boris, vera):
    battle = await world.battle(anna, boris, gm=vera)
    order = {"id": "pass", "seq": 0, "action": "gm_pass", "args": {"to": "Anna"}}

    assert [(await world.post(vera, f"battles/{battle}/actions", order))[0] for _ in range(2)] == [200, 200]


async def test_a_ruling_that_names_another_player_is_whispered_to_them_alone(world, anna, boris, vera):
    battle = await world.battle(anna, boris, gm=vera, refereed="on")
    mover = await world.mover(battle, anna, boris)
    other = boris if mover is anna else anna
    await world.acts(mover, battle, "draw")

    await world.acts(vera, battle, "gm_approve", words=f"{other.name}: a twig snaps")

    heard = ["a twig snaps" in str((await world.view(person, battle))["log"]) for person in (mover, other)]
    assert heard == [False, True]


async def test_a_fighter_cannot_pass_for_a_player_by_letters_that_look_alike(world, anna, vera):
    battle = await world.battle(anna, gm=vera, scene="on", map="yard")
    rows = (view := await world.view(vera, battle))["board"]["rows"]
    cells = ([x, y] for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == ".")
    cell = next(cell for cell in cells if cell != view["units"][0]["cell"])

    view = await world.acts(vera, battle, "gm_spawn", kit="scout", cell=cell, name="\u0410nna")

    assert view["units"][1]["name"] == "\u0410nna 2"


async def test_no_job_of_a_room_fails_when_it_runs_after_the_end(world, anna, boris):
    battle = await world.battle(anna, boris)
    await world.acts(boris, battle, "resign")
    handlers = world.server.job_handlers()

    for kind in (CLOCK, THINK, INDEX, PACK, PLAYER_CARDS):
        await handlers[kind](Job(kind, battle, str(anna.id)))

    assert (await world.services.rooms.get(battle)).battle.ending
