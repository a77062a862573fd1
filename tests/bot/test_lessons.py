"""Lessons in the chat: taken, left, strayed from, and interrupted by a real battle."""

import pytest

from engine.lobby.origin import LESSON_KEPT_SECONDS, Origin, Practice
from engine.protocol.codec import from_json
from engine.records.verify import verify
from engine.rulesets import RULESETS
from engine.services.people.limits import MOST_OPENED
from engine.services.rooms.gms_turn import COMPUTER_PAUSE
from tests.support.tournaments import Contest

pytestmark = pytest.mark.usefixtures("blank_maps")


def last(person):
    return person.chat.messages[-1]


def labels(message):
    return [button.text for row in message.keyboard for button in row]


async def lesson(world, person, ruleset="arena"):
    await person.says(f"/lesson {ruleset}")
    return next(room.id for room in await world.services.rooms.active_of(person.id) if room.lobby.tuition)


async def step(world, person, battle):
    return (await world.view(person, battle))["tutorial"]["step"]


async def obeys(world, person):
    """Taps whatever the last message points at until the lesson ends, and gives the steps' headings."""
    done = []
    for _ in range(40):
        message = last(person)
        if "Lesson complete" in message.text:
            return done
        if pointed := [label for label in labels(message) if "👉" in label]:
            (label,) = pointed
            done += [line for line in message.text.splitlines() if "🎓" in line]
            await person.taps(label, on=message)
        await world.passes(COMPUTER_PAUSE + 1)
    raise AssertionError(last(person).text)


@pytest.mark.parametrize("ruleset", RULESETS)
async def test_a_lesson_is_taken_by_its_buttons_and_verifies_and_leads_to_a_practice(world, anna, ruleset):
    battle = await lesson(world, anna, ruleset)
    steps = sum(move.step is not None for move in RULESETS[ruleset].lesson.moves)

    assert await obeys(world, anna) == [f"🎓 Step {n} of {steps}" for n in range(1, steps + 1)]

    result = (await world.view(anna, battle))["result"]
    findings = verify(await world.record(battle, anna.id), RULESETS)
    assert (result["verdict"], result["rated"]) == ("won", False)
    assert (findings.by_rules, findings.lesson, findings.drawn) == (True, True, 0)
    assert (await world.get(anna, f"battles/{battle}/replay"))[0] == 200
    await anna.taps("Practise")
    practice = await world.view(anna, (await world.services.rooms.active_of(anna.id))[0].id)
    assert (practice["ruleset"], practice["lobby"]["practice"]) == (ruleset, True)
    assert not practice["lobby"]["offers_lesson"]


async def test_start_offers_the_lessons_and_a_second_tap_goes_on_with_the_same_one(world, anna):
    await anna.says("/start")
    await anna.taps("Learn")
    listing = last(anna)
    await anna.taps("Arena", on=listing)
    panel = last(anna)
    (draw,) = [button for row in panel.keyboard for button in row if "👉" in button.text]
    await anna.sends_data(draw.callback_data, on=panel)
    await anna.sends_data(draw.callback_data, on=panel)
    await anna.taps("Arena", on=listing)

    (room,) = await world.services.rooms.all_of(anna.id)
    assert await step(world, anna, room.id) == 2
    assert "Step 2 of 7" in last(anna).text


async def test_typed_orders_count_as_steps_and_one_that_strays_changes_nothing(world, anna):
    battle = await lesson(world, anna)

    for order in ("end turn", "draw, go to B1"):
        await anna.says(order)
        assert len(await world.entries(battle)) == 1
    await anna.says("end turn")
    assert "Tap “Draw”" in last(anna).text
    await anna.says("draw, go to F3")

    assert await step(world, anna, battle) == 3


async def test_an_order_means_in_a_lesson_what_it_would_in_a_battle(world, anna):
    battle = await lesson(world, anna, "rollkeep")
    await anna.says("parry")
    await world.passes(5)

    await anna.says("attack")

    assert await step(world, anna, battle) == 2
    assert "nothing was done" in last(anna).text


async def test_an_order_ahead_cannot_take_a_lesson_off_its_course(world, anna):
    battle = await lesson(world, anna, "stack")
    view = await world.view(anna, battle)
    attack = {"id": "attack", "seq": view["seq"], **view["tutorial"]["action"]}
    _, view = await world.post(anna, f"battles/{battle}/actions", attack)

    order = {"id": "ahead", "seq": view["seq"], "steps": [{"action": "damage"}], "ahead": True}
    refused = await world.post(anna, f"battles/{battle}/orders", order)
    habit = {"id": "habit", "seq": view["seq"], "action": "when_winning", "args": {"answer": "damage"}}
    also_refused = await world.post(anna, f"battles/{battle}/actions", habit)

    assert [body["message"][:32] for _, body in (refused, also_refused)] == [
        "Your sparring partner is moving."
    ] * 2
    await world.passes(COMPUTER_PAUSE)
    assert await step(world, anna, battle) == 2


async def test_a_lesson_waits_through_a_day_and_a_restart_and_closes_quietly_after_a_week(world, anna):
    await world.stays_up()
    battle = await lesson(world, anna)
    await anna.taps("👉")
    await world.passes(24 * 60 * 60)
    await world.upgrades()
    await world.stays_up()
    await anna.taps("👉")
    assert await step(world, anna, battle) == 3

    messages = len(anna.chat.messages)
    await world.passes(LESSON_KEPT_SECONDS + 60)

    assert (await world.view(anna, battle))["status"] == "over"
    assert len(anna.chat.messages) == messages


async def test_a_lesson_can_be_left_and_taken_again_from_its_start(world, anna):
    first = await lesson(world, anna)
    await anna.taps("👉")
    await anna.says("/resign")
    assert "take this lesson again" in last(anna).text
    await anna.taps("Take it again")
    (second,) = await world.services.rooms.active_of(anna.id)
    assert await step(world, anna, second.id) == 1

    left = await world.acts(anna, second.id, "hide_hints")

    assert (left["lesson"], left["status"], left["result"]["verdict"]) == (None, "over", None)
    assert verify(await world.record(first, anna.id), RULESETS).by_rules


async def test_lessons_neither_pile_up_nor_count_against_the_limit_of_battles(world, anna):
    for ruleset in [*RULESETS, *RULESETS]:
        await lesson(world, anna, ruleset)
    assert len(await world.services.rooms.all_of(anna.id)) <= 2
    for n in range(MOST_OPENED):
        assert (await world.post(anna, "battles", {"id": f"lobby{n}"}))[0] == 200

    status, view = await world.post(anna, "battles", {"id": "more", "lesson": True, "rules": "energy"})

    assert (status, view["title"]) == (200, "Lesson · Energy")


async def test_a_lobby_offers_the_lesson_to_a_newcomer_but_not_while_it_waits_for_their_kit(
    world, anna, boris, group
):
    async def is_offered():
        return any("lesson" in label for label in labels(last(boris)))

    await anna.says("/start")
    await boris.says("/start")
    await anna.says("/battle", group)
    await boris.says("/join", group)
    assert await is_offered()
    posted = len(group.messages)
    await boris.taps("two-minute lesson")
    assert len(group.messages) == posted

    await anna.says("/begin", group)
    lobby = (await world.newest_room(anna)).id
    assert not (await world.view(boris, lobby))["lobby"]["offers_lesson"]
    await world.acts(boris, lobby, "choose_kit", kit="scout")
    assert (await world.view(boris, lobby))["lobby"]["offers_lesson"]
    assert (await world.acts(anna, lobby, "choose_kit", kit="scout"))["status"] == "running"

    await world.acts(anna, lobby, "resign")
    _, another = await world.post(boris, "battles", {"id": "next"})
    assert not another["lobby"]["offers_lesson"]


async def test_a_tournament_offers_the_lesson_to_a_newcomer_who_enters_and_holds_no_match_for_it(
    world, anna, boris, vera, group
):
    async def is_offered(person):
        return (await world.get(person, f"tournaments/{contest.id}"))[1]["offers_lesson"]

    await world.acts(anna, await world.battle(anna, vera), "resign")
    contest = await Contest.open(world, anna, [], group, begun=False)
    await boris.says("/start")
    assert not await is_offered(boris)
    for person in (boris, vera):
        await person.taps("Join", group)
    assert [await is_offered(person) for person in (boris, vera)] == [True, False]
    assert not any("lesson" in label for label in labels(last(vera)) + labels(group.last))

    await boris.taps("two-minute lesson", on=last(boris))
    taught = await world.newest_room(boris)
    assert taught.view_for(boris.id).tutorial.step == 1

    await anna.taps("Begin", group)
    assert boris.finds("Rifleman")
    assert not await is_offered(boris)


async def test_somebody_who_follows_a_tournaments_link_is_offered_its_lesson(world, anna, boris, group):
    await Contest.open(world, anna, [], group, begun=False)

    await boris.taps("Join", group)

    assert [key.callback_data for key in last(boris).keyboard[0]] == ["lesson||arena"]


async def test_a_real_battle_that_calls_takes_typed_orders_until_the_pupil_goes_back(world, anna, boris):
    battle = await world.battle(anna, boris)
    first = await world.mover(battle, anna, boris)
    pupil = boris if first is anna else anna
    await world.passes(1)
    taught = await lesson(world, pupil)
    await world.passes(1)
    await world.acts(first, battle, "end_turn")

    await pupil.says("draw")
    assert ((await world.entries(battle))[-1].action, await step(world, pupil, taught)) == ("draw", 1)
    await pupil.says("/resign")
    assert any(battle in button.callback_data for button in last(pupil).keyboard[0])

    await world.passes(1)
    await world.acts(pupil, taught, "draw")
    await pupil.says("go to F3")
    assert len(labels(last(pupil))) == 2
    await pupil.taps("Lesson")
    assert await step(world, pupil, taught) == 3


def test_a_practice_that_was_stored_with_hints_is_a_plain_practice():
    assert from_json(b'{"type":"practice","lessons":{"draw":3}}', Origin) == Practice()
