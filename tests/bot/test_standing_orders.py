"""What is left out of turn lands whole and in the right battle, and is never lost in silence."""

from random import Random

import pytest

from engine.battle.gm.overrides import command
from engine.protocol.codec import to_json
from engine.protocol.events import PUBLIC
from engine.protocol.order import Order, Step
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.rules.setup import Entrant, Setup
from engine.rulesets import RULESETS
from tests.e2e.duel import Duel
from tests.support.playing import begin
from tests.support.staging import free_cell


@pytest.fixture
def mini_app():
    return False


async def waiting_in(world, rules, *people, **settings):
    """The battle's id, its mover and the other."""
    duel = await Duel.of(world, rules, *people, **settings)
    mover = await duel.runs_until("weapon_attack" if rules == "energy" else "attack")
    await world.settle()
    return duel.id, mover, next(person for person in people if person is not mover)


async def tags(world, person, battle):
    """Of their frames, and of the enemy's."""
    units = [unit for unit in (await world.view(person, battle))["units"] if unit["seat"] is not None]
    return [[unit["id"] for unit in units if unit["mine"] == mine] for mine in (True, False)]


async def lines(world, person, battle):
    return [line["text"] for line in (await world.view(person, battle))["log"]]


@pytest.mark.parametrize("is_asked", [True, False])
async def test_the_words_of_a_round_are_heard_and_told_once(world, anna, boris, is_asked):
    battle, *both = await waiting_in(world, "frames", anna, boris)
    author, other = both if is_asked else reversed(both)
    mine, theirs = await tags(world, author, battle)

    await author.says(f'*engines roar* aloud: "Charge!" {mine[0]} attacks {theirs[0]}. The rest fire at will')
    await author.taps("Do it")

    assert "roar" not in str(await world.view(other, battle))
    _, log = await world.get(other, f"battles/{battle}/log")
    assert str(log).count(f"{author.name} says: “Charge!”") == 1
    await world.acts(other, battle, "resign")
    _, replay = await world.get(other, f"battles/{battle}/replay?as=all")
    assert str(replay).count("engines roar") == 1


async def test_no_speech_gets_past_a_referee_with_a_standing_answer(world, anna, boris, vera):
    battle = await world.battle(anna, boris, rules="energy", gm=vera, refereed="on")
    mover = await world.mover(battle, anna, boris)
    other = boris if mover is anna else anna
    before = await world.view(mover, battle)

    await other.says('aloud: "Try me!" Always dodge')
    if "Do it" in str(other.chat.last.buttons):
        await other.taps("Do it")

    assert await world.view(mover, battle) == before
    assert [entry.action for entry in await world.entries(battle)][-2:] == ["prose", "standing_answer"]


async def test_a_round_that_is_refused_leaves_none_of_its_orders(world, anna, boris, vera):
    battle, _, other = await waiting_in(world, "frames", anna, boris, gm=vera)
    mine, theirs = await tags(world, other, battle)
    await other.says(f"{mine[0]} attacks {theirs[0]}. {mine[1]} attacks {theirs[1]}")
    await world.acts(vera, battle, "gm_hp", unit=theirs[1], value=0)

    assert "not a target" in (await other.taps("Do it")).text
    assert "order" not in [entry.action for entry in await world.entries(battle)]


async def test_out_of_turn_in_two_battles_the_bot_asks_which_is_meant(world, anna, boris, vera):
    battles = [await world.battle(anna, rival, rules="energy") for rival in (boris, vera)]
    for battle in battles:
        if (await world.view(anna, battle))["prompt"]:
            await world.acts(anna, battle, "end_turn")

    await anna.says("always dodge")
    await anna.taps("Boris", on=anna.chat.last)

    latest = [(await world.entries(battle))[-1].action for battle in battles]
    assert [action == "standing_answer" for action in latest] == [True, False]


async def test_an_undo_that_takes_back_a_standing_answer_tells_its_author_alone(world, anna, boris, vera):
    battle, mover, other = await waiting_in(world, "energy", anna, boris, gm=vera)
    await world.acts(mover, battle, "end_turn")
    await mover.says("always dodge")
    await world.acts(other, battle, "end_turn")

    await world.acts(vera, battle, "gm_undo")
    assert "standing answer" not in mover.chat.last.text
    await world.acts(vera, battle, "gm_undo")

    assert "took back a standing answer" in mover.chat.last.text
    assert "standing answer" not in str(await lines(world, other, battle))


async def test_an_order_for_one_of_the_gms_fighters_does_not_push_out_that_of_another(world, anna, vera):
    battle = await world.battle(anna, gm=vera, scene="on")
    for name in ("Lurker", "Sneak"):
        cell = free_cell(await world.view(vera, battle))
        await world.acts(vera, battle, "gm_spawn", kit="scout", cell=cell, name=name)
    await world.acts(vera, battle, "gm_resume")
    await world.acts(anna, battle, "end_turn")

    async def gives(order):
        seq = (await world.view(vera, battle))["seq"]
        await world.services.play.order(battle, vera.id, world.command_id(vera), order, seq)

    wary = Order([Step("end_turn")], on_attacked=[Step("snap_shot")])
    await gives(wary)
    with pytest.raises(Refusal, match="plan-of-another-fighter"):
        await gives(wary)
    await gives(Order([Step("end_turn")]))

    assert (await world.view(vera, battle))["plan"]["status"] == "waiting"


@pytest.mark.parametrize("ruleset", ["energy", "stack", "frames"])
def test_an_undo_shows_the_others_the_same_whether_or_not_a_standing_answer_was_left(ruleset):
    def after_an_undo(leaves_one):
        rules = RULESETS[ruleset]
        entrants = [Entrant(kit=rules.catalogue.kits[0].id, side=side) for side in range(2)]
        house = {rule.id: rule.default for rule in rules.catalogue.house_rules}
        setup = Setup(map=rules.catalogue.maps[0].id, entrants=entrants, house_rules=house)
        referee = begin(rules, setup, Random(1), gm="overseer")
        for _ in range(30 if ruleset == "frames" else 3):
            seat = min(referee.battle.clocks.running)
            referee.act(seat, referee.view(seat).prompt.default, 1)
        other = min(referee.battle.clocks.running)
        if leaves_one:
            offered = referee.view(1 - other).anytime
            setting = next(option for option in offered for param in option.params if param.name == "answer")
            referee.act(1 - other, Action(setting.action, {"answer": setting.params[0].values()[-1]}), 2)
        command(referee, 9, Action("gm_undo"), 3, log=[*referee.written])
        return [to_json(referee.view(viewer)) for viewer in (other, PUBLIC)]

    assert after_an_undo(leaves_one=True) == after_an_undo(leaves_one=False)
