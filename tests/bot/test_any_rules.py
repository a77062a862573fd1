"""Every ruleset can be played in the chat by someone who only ever taps what is in front of them."""

import random
from contextlib import suppress

import pytest

from bot.orders import Ambiguous, example, read_order
from engine.rulesets import RULESETS
from locales.speaker import Speaker
from tests.support.playing import next_move

NAMES = {"Анна": "ru", "Boris": "en", "Вера": "ru"}
MOST_SKIPPED = 45
"""Prompts of a kind that has been answered already are answered past the chat, which is far quicker."""
MOST_TAPS = 12
NO_ANSWERS = ("✖", "‹", "⚙️", "⌫", "Resign", "Сдаться")

pytestmark = pytest.mark.usefixtures("blank_maps")


@pytest.fixture
def mini_app():
    return False


def panel_of(person):
    return next(it for it in reversed(person.chat.messages) if it.text.startswith("🎯"))


def keys_of(panel):
    keys = [
        key for key in panel.buttons if not key.text.startswith(NO_ANSWERS) and not key.text.endswith(":")
    ] or [key for key in panel.buttons if key.text.startswith("‹")]
    return [key for key in keys if key.style == "success" and key.callback_data.startswith("key")] or keys


def kind_of(prompt):
    return prompt.title.key, prompt.default.action


def check_example(referee, seat):
    view = referee.view(seat)
    for language in ("en", "ru"):
        order = Speaker(language, list(NAMES), view.alphabet)(example(view))
        with suppress(Ambiguous):
            assert read_order(order, view, list(NAMES), lambda plan: referee.preview(seat, plan))


@pytest.mark.parametrize("ruleset", RULESETS)
async def test_random_taps_answer_every_kind_of_prompt_and_so_would_its_example(world, group, ruleset):
    people = [world.person(name, language) for name, language in NAMES.items()]
    kits = [kit.id for kit in RULESETS[ruleset].catalogue.kits[:3]]
    battle = await world.battle(*people, group=group, kits=kits, rules=ruleset, pace="86400")
    rng, rooms, answered, skips = random.Random(1), world.services.rooms, set(), iter(range(MOST_SKIPPED))

    def new_question(referee):
        seats = referee.battle.clocks.running
        return next((seat for seat in seats if kind_of(referee.view(seat).prompt) not in answered), None)

    def play_on(room):
        referee = room.referee()
        while not referee.battle.over and new_question(referee) is None and next(skips, None) is not None:
            referee.act(*next_move(referee, rng), world.now)
        return referee.written

    while (seat := new_question((room := await rooms.change(battle, play_on)).referee())) is not None:
        await world.settle()
        check_example(room.referee(), seat)
        person = next(it for it in people if it.id == room.lobby.players[seat])
        for _ in range(MOST_TAPS):
            await person.sends_data(rng.choice(keys_of(panel_of(person))).callback_data, on=panel_of(person))
            if (await rooms.get(battle)).battle.entries > room.battle.entries:
                break
        else:
            pytest.fail(f"No taps answer this:\n{panel_of(person)}")
        answered.add(kind_of(room.referee().view(seat).prompt))

    await world.settle()
    assert answered
    assert world.telegram.refused == []


@pytest.mark.parametrize("ruleset", RULESETS)
async def test_however_often_a_player_is_called_a_round_leaves_them_one_panel(world, anna, boris, ruleset):
    battle, rng = await world.battle(anna, boris, rules=ruleset), random.Random(0)

    def play(room):
        referee = room.referee()
        referee.act(*next_move(referee, rng), world.now)
        return referee.written

    for _ in range(8):
        view = (await world.services.rooms.change(battle, play)).view_for(anna.id)
        await world.settle()
        if view.result:
            break
    panels = [it for it in anna.chat.messages if it.text.startswith(("🎯", "⏳"))]
    await anna.says("/map")

    assert len(panels) <= 1 + next(track.value for track in view.tracks if track.id == "round")
    assert panels[-1] not in anna.chat.messages
    assert bool(anna.chat.last.photo) == bool(view.board)


async def test_rules_offers_every_rulebook_or_opens_the_one_in_play(world, anna, boris):
    names = [Speaker("en")(rules.catalogue.name) for rules in RULESETS.values()]

    await anna.says("/rules")
    assert all(name in anna.chat.last.text for name in names)
    await world.battle(anna, boris, rules=[*RULESETS][-1])
    await anna.says("/rules")

    assert names[-1] in anna.chat.last.text.splitlines()[0]
