"""The GM's commands, as chat transcripts."""

import pytest

from tests.support.staging import stage

pytestmark = pytest.mark.usefixtures("blank_maps")

FIELD = """
    A . . . B
    . . # . .
    . . # . .
"""
COMMANDS = [
    "view",
    "view Anna",
    "sees A1",
    "log",
    "hp Anna 5",
    "set Anna ap 1",
    "move Anna B2",
    "face Anna s",
    "give Anna shotgun",
    "wall B3",
    "reveal Boris to Anna",
    "hide Boris from Anna",
    "spawn scout A3",
    "roll 6 6",
    "dice 2d6",
    "skip",
    "pause",
    "resume",
    "undo",
    "kick Anna",
    "replace Anna",
    "end Anna",
    "say hello",
    "approve",
    "pass Anna",
]


@pytest.fixture
def mini_app():
    return False


@pytest.fixture
def anna(world):
    return world.person("Anna Petrova", username="anna_p")


@pytest.fixture
def gleb(world):
    return world.person("Gleb", username="gleb")


@pytest.fixture
async def battle(world, anna, boris, gleb, group):
    return await stage(world, FIELD, anna, boris, group=group, gm=gleb, settings={"pace": "86400"})


def card(group):
    return next(message for message in group.messages if message.text.startswith("⚔️"))


async def unit(world, person, battle, place=0):
    return (await world.view(person, battle))["units"][place]


async def test_battle_gm_opens_a_lobby_with_a_gm_who_has_no_seat(world, anna, boris, gleb, group):
    await gleb.says("/battle gm duel", group)
    assert "GM: Gleb" in card(group).text
    assert "0/4" in card(group).text
    await gleb.taps("private chat", group)

    for person in (anna, boris):
        await person.taps("Join", group)
        await person.says("/kit 1")
    await gleb.taps("Begin", group)

    assert "GM: Gleb" in card(group).text
    assert gleb.chat.last.photo
    assert gleb.chat.last.text.count("👁") == 2


async def test_the_opener_takes_a_lobby_and_an_admin_a_battle_and_nobody_else_either(
    world, anna, boris, vera, gleb
):
    group = world.telegram.create_group("Club", admins=[gleb.user])
    await anna.says("/battle", group)
    await vera.says("/gm take", group)
    assert "can be taken by" in group.last.text
    await anna.says("/gm take", group)
    assert "GM: Anna" in card(group).text
    await anna.says("/gm pass", group, reply_to=await vera.says("me!", group))
    await anna.taps("Hand over", group)
    assert "GM: Vera" in card(group).text

    await boris.taps("Join", on=card(group))
    await vera.taps("Begin", on=card(group))
    await world.passes(120)
    await anna.says("/gm take", group)
    assert "can be taken by" in group.last.text
    await gleb.says("/gm take", group)

    battle = (await world.newest_room(anna)).id
    assert "Gleb is now the GM, and sees the whole battle." in card(group).text
    assert [(await world.view(it, battle))["role"] for it in (gleb, vera)] == ["gm", "spectator"]


async def test_pass_hands_over_by_username_and_the_old_gm_sees_no_more(world, battle, gleb, group):
    dina = world.person("Dina", username="Dina_K")
    await dina.says("/start")
    seqs = [(await world.view(it, battle))["seq"] for it in (gleb, dina)]
    panel = gleb.chat.last
    for nobody in ("@nobody", "dina_k"):
        await gleb.says(f"/gm pass {nobody}")
        assert "do not know that person" in gleb.chat.last.text

    await gleb.says("/gm pass @dina_k")
    await gleb.taps("Hand over")

    assert "GM: Dina" in card(group).text
    assert "👁" in dina.chat.last.text
    assert "👁" not in panel.text
    assert [(await world.view(it, battle))["seq"] for it in (gleb, dina)] == [seq + 1 for seq in seqs]


async def test_a_gm_who_has_a_seat_may_only_pause_resume_and_end_with_no_winner(world, anna, boris, group):
    battle = await stage(world, "A # B", anna, boris, group=group)
    await anna.says("/gm take", group)
    before = (await world.services.rooms.get(battle)).battle

    for command in COMMANDS[:-1]:
        if command not in ("pause", "resume"):
            await anna.says(f"/gm {command}")
            assert "may only pause" in anna.chat.last.text, command
    await anna.says("/gm pass", group, reply_to=await world.person("Friend").says("hi", group))
    assert "may only pause" in group.last.text
    assert (await world.services.rooms.get(battle)).battle == before
    assert (await unit(world, anna, battle, 1))["cell"] is None
    assert (await world.get(anna, f"battles/{battle}/gm/view?seat=1"))[0] == 403

    await anna.says("/gm pause")
    assert "Paused" in card(group).text
    await anna.says("/gm resume")
    await anna.says("/gm end")
    await anna.taps("End the battle")
    assert "no winner" in group.last.text


async def test_every_command_is_refused_to_anyone_else_with_nothing_changed_or_revealed(
    world, battle, anna, vera, gleb, group
):
    admin = world.person("Admin")
    world.telegram.create_group("Elsewhere", admins=[admin.user])
    for person in (vera, admin):
        await person.says("/start")
    before = await world.services.rooms.get(battle)

    for command in COMMANDS:
        text = f"/gm {command}"
        for person, chat in ((anna, anna.chat), (vera, group), (admin, group)):
            answer = await person.is_answered(text, chat)
            assert answer.text == "Only this battle’s GM can do that.", command
        await gleb.says(text, forwarded_from=gleb.user)
        assert "orders nothing" in gleb.chat.last.text
        await gleb.says(text, group, anonymous=True)
        offers = [message for message in group.messages if "anonymous" in message.text]
        assert {offer.buttons[0].callback_data for offer in offers} == {"gm"}
        order = {"id": command, "seq": 0, "action": f"gm_{command.split()[0]}", "args": {}}
        assert (await world.post(anna, f"battles/{battle}/actions", order))[0] == 403
        await world.passes(16)
    for route in ("view?seat=1", "sees?column=0&row=0", "log"):
        assert (await world.get(anna, f"battles/{battle}/gm/{route}"))[0] == 403

    assert await world.services.rooms.get(battle) == before


async def test_a_unit_is_named_by_name_username_number_or_reply(world, battle, anna, gleb):
    for name in ("Anna", "anna petrova", "@Anna_P", "1", "#1", "Анне"):
        await gleb.says(f"/gm hp {name} -10")
    await gleb.says("/gm hp +5", reply_to=await gleb.says("ouch", forwarded_from=anna.user))

    assert (await unit(world, anna, battle))["gauges"]["hp"]["value"] == 85


async def test_edits_change_the_field_and_the_journal_says_only_that_the_gm_did(
    world, battle, anna, boris, gleb, group
):
    for command in (
        "move Anna B3",
        "face Anna north",
        "give Anna sniper rifle",
        "set Anna ap 7",
        "hp Anna 77",
    ):
        await gleb.says(f"/gm {command} // a test of strength")
    await gleb.says("/gm wall d-2")

    mine = await unit(world, anna, battle)
    assert (mine["cell"], mine["facing"]) == ([1, 2], "n")
    assert "Health 77/140 · AP 7/12" in anna.chat.last.text
    assert "Sniper rifle" in anna.chat.last.text
    assert (await world.view(boris, battle))["board"]["rows"][1] == "..##."
    journal = card(group).text.partition("🔒")[0].partition("🎲")[2]
    assert "GM" in journal
    for secret in ("B3", "77", "Sniper", "strength"):
        assert secret not in journal

    await gleb.says("/gm end Boris")
    assert gleb.chat.last.buttons[0].style == "danger"
    await gleb.taps("End the battle")
    for told in ("victory to Boris", "not rated", "GM Gleb", "A1 → B3", "Reason: a test of strength"):
        assert told in group.last.text


@pytest.mark.parametrize(
    "command", ["hp", "hp Nobody 5", "move Anna Z99", "move Anna C2", "roll 7", "undo 0", "spawn tank A3"]
)
async def test_a_bad_command_changes_nothing_and_shows_its_usage(world, battle, gleb, command):
    before = await world.services.rooms.get(battle)

    await gleb.says(f"/gm {command}")

    assert f"Type it like this: /gm {command.split()[0]} " in gleb.chat.last.text
    assert await world.services.rooms.get(battle) == before


async def test_in_the_group_secret_words_are_refused_and_secret_answers_go_private(
    world, battle, anna, gleb, group
):
    before = await world.services.rooms.get(battle)
    for command in (
        "hp Anna 5",
        "move Anna B2",
        "roll 6 6",
        "sees A1",
        "hide Anna from Boris",
        "say Anna: run",
    ):
        assert "give a secret away" in (await gleb.is_answered(f"/gm {command}", group)).text
    assert await world.services.rooms.get(battle) == before
    await world.acts(anna, battle, "switch")

    for command, answer in [
        ("view", "👁"),
        ("view Boris", "As Boris sees it"),
        ("log", "Switch"),
        ("undo 9", "At most 1"),
    ]:
        await world.passes(10)
        await gleb.says(f"/gm {command}", group)
        said = [message.text for message in group.messages if message.sender.is_bot]
        assert said[-1] == "I have answered in private."
        assert answer in gleb.chat.last.text
    assert not any(message.photo for message in group.messages)


async def test_sees_and_rulings_on_sight(world, battle, anna, boris, gleb, group):
    await gleb.says("/gm sees E1")
    assert gleb.chat.last.text == "E1 is seen by: Anna Petrova, Boris."
    unaware = await world.view(boris, battle), card(group).text

    await gleb.says("/gm hide Boris from Anna")
    assert (await unit(world, anna, battle, 1))["cell"] is None
    await gleb.says("/gm reveal Boris to Anna")
    assert (await unit(world, anna, battle, 1))["cell"] == [4, 0]

    assert (await world.view(boris, battle), card(group).text) == unaware
    await world.acts(boris, battle, "resign")
    await world.passes(120)
    assert "overrides (2)" in group.last.text
    assert (await world.view(anna, battle))["result"]["rated"]


async def test_fixed_dice_are_marked_and_the_last_blow_can_be_undone_until_the_end_is_confirmed(
    world, battle, anna, gleb, group
):
    await gleb.says("/gm roll 6 6 6")
    await anna.says("aimed shot")
    assert "6⚖️·6⚖️" in card(group).text
    assert "for the GM to confirm" in gleb.chat.last.text
    assert (await world.get(anna, f"battles/{battle}/record"))[0] == 403

    await gleb.says("/gm undo")
    await gleb.taps("Undo")
    assert "Everyone has already seen" in gleb.chat.last.text
    assert "AP 12/12" in anna.chat.last.text
    await gleb.says("/gm hp Boris 0")
    await gleb.taps("End the battle")
    await gleb.taps("As is")
    await gleb.taps("End the battle")

    assert "Anna Petrova wins" in group.last.text
    await gleb.says(f"/start b-{battle}")
    await gleb.says("/gm undo", reply_to=next(it for it in reversed(gleb.chat.messages) if it.photo))
    assert "is over" in gleb.chat.last.text


async def test_pause_stops_the_clock_and_skip_ends_the_turn(world, battle, anna, boris, gleb, group):
    await gleb.says("/gm pause", group)
    await world.passes(2 * 86400)
    await anna.says("end turn")
    assert "has paused" in anna.chat.last.text

    await gleb.says("/gm resume", group)
    assert "Your move" in anna.chat.last.text
    await gleb.says("/gm skip", group)

    assert "Your move" in boris.chat.last.text
    assert "The GM ends the turn." in card(group).text


async def test_say_narrates_to_all_or_to_one_and_a_misspelt_name_says_nothing(
    battle, anna, boris, gleb, group
):
    await gleb.says("/gm say Smoke drifts over the yard, see https://example.org/a")
    await gleb.says("/gm say Boris: you hear <steps>")
    await gleb.says("/gm say Bors: it is Anna")
    assert "no player “Bors”" in gleb.chat.last.text
    await gleb.says("/gm say all: Warning: rain")

    assert "GM: Smoke drifts over the yard, see https://example.org/a" in card(group).text
    assert "GM: Warning: rain" in card(group).text
    assert "GM, to you: you hear <steps>" in repr(boris.chat)
    assert "steps" not in repr(anna.chat) + repr(group)
    assert "it is Anna" not in repr(boris.chat) + repr(group)


async def test_a_spawned_fighter_acts_last_at_the_gms_typed_order(world, battle, anna, boris, gleb, group):
    await gleb.says("/gm spawn stalker A3 Old Sam")
    assert "Old Sam" in card(group).text
    assert "Stalker" not in card(group).text
    await world.acts(anna, battle, "end_turn")
    await world.acts(boris, battle, "end_turn")

    await gleb.says("move to B3, end")

    assert (await unit(world, gleb, battle, 2))["cell"] == [1, 2]
    assert "Your move" in anna.chat.last.text


async def test_kick_asks_first(world, anna, boris, vera, gleb, group):
    battle = await stage(world, "A # B # C", anna, boris, vera, group=group, gm=gleb)

    await gleb.says("/gm kick", group, reply_to=await anna.says("grr", group))
    assert "for someone else" in (await boris.taps("Remove", group)).text
    assert not (await unit(world, anna, battle))["out"]
    await gleb.taps("Remove", group)

    assert "The GM removes Anna Petrova" in card(group).text
    assert "Your move" in boris.chat.last.text


async def test_a_substitute_takes_an_opened_seat_and_nobody_who_saw_more_can(
    world, battle, anna, boris, vera, gleb, group
):
    dina = world.person("Dina", username="dina")
    await dina.says("/start")
    await gleb.says("/gm replace Anna")
    assert f"start=j-{battle}" in repr(gleb.chat)
    await gleb.says("/gm pass @dina")
    await gleb.taps("Hand over")
    old_panel = anna.chat.last

    for person in (gleb, dina):
        assert "cannot take a seat" in (await person.taps("open seat", group)).text
    assert "already have a seat" in (await boris.taps("open seat", group)).text
    await vera.taps("open seat", group)

    assert "The GM opens the seat of Anna Petrova" in card(group).text
    assert "Vera takes the place of Anna Petrova." in card(group).text
    assert "📍 A1" in vera.chat.last.text
    assert "📍" not in old_panel.text
    assert (await world.view(anna, battle))["role"] == "spectator"
    await vera.says("end turn")
    assert "Your move" in boris.chat.last.text


async def test_gm_alone_shows_the_commands_as_buttons_that_work(world, battle, anna, gleb):
    await anna.says("/gm")
    assert "Become the GM" in anna.chat.last.labels
    await gleb.says("/gm")
    menu = gleb.chat.last
    for command in COMMANDS:
        assert f"/gm {command.split()[0]}" in menu.text or command in ("resume", "approve")

    await gleb.sends_data(f"gm|{battle}|move", on=menu)
    for label in ("Anna", "⬇️", "✓ A2"):
        await gleb.taps(label)
    assert (await unit(world, anna, battle))["cell"] == [0, 1]
    await gleb.taps("Narrate", on=menu)
    assert "/gm say" in gleb.chat.last.text
    await gleb.taps("Pause", on=menu)
    assert (await world.view(anna, battle))["status"] == "paused"


async def test_a_long_log_is_paged_with_its_tags_intact(world, battle, gleb):
    for n in range(20):
        await world.acts(gleb, battle, "gm_hp", unit="u1", value=100 + n, reason="<b>&" * 50)

    await gleb.says("/gm log")
    assert "119" in gleb.chat.last.text
    assert gleb.chat.last.buttons
    while gleb.chat.last.buttons:
        await gleb.taps("Earlier")

    assert "(140 health → 100 health)" in gleb.chat.last.text


@pytest.mark.parametrize(
    "words", ["Anna:psst", "to Anna Petrova: psst", "@anna_p psst", "dear old Anna: psst"]
)
async def test_a_whisper_with_a_slip_in_it_is_never_published(battle, boris, gleb, group, words):
    await gleb.says(f"/gm say {words}")

    assert "psst" not in repr(group) + repr(boris.chat)


async def test_a_reply_to_a_finished_battles_card_does_not_land_in_another(world, anna, boris, gleb, group):
    await world.acts(gleb, await stage(world, FIELD, anna, boris, group=group, gm=gleb), "gm_end")
    result = group.last
    running = await stage(world, FIELD, anna, boris, group=group, gm=gleb)

    await gleb.says("/gm skip", group, reply_to=result)

    assert (await world.view(anna, running))["prompt"]


async def test_a_double_tap_on_skip_skips_one_turn(world, battle, boris, gleb):
    await gleb.says("/gm")
    menu = gleb.chat.last
    await gleb.taps("Skip", on=menu)
    question, sure = gleb.finds("Skip")

    for _ in range(2):
        await gleb.sends_data(sure.callback_data, on=question)

    assert (await world.view(boris, battle))["prompt"]
