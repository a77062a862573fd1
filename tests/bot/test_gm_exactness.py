"""A GM's command does what it says or nothing, and whoever it affects is told."""

import random

import pytest

from engine.records.verify import verify
from engine.rulesets import RULESETS
from tests.support.staging import free_cell, stage

FIELD = """
    A . # . B
    . . # . .
    . . # . C
"""
DAY = {"pace": "86400"}


@pytest.fixture
def mini_app():
    return False


@pytest.fixture
def gleb(world):
    return world.person("Gleb", username="gleb")


@pytest.fixture
def dina(world):
    return world.person("Dina Li", username="")


@pytest.fixture
async def battle(blank_maps, world, anna, boris, vera, gleb, group):
    return await stage(world, FIELD, anna, boris, vera, group=group, gm=gleb, settings=DAY)


@pytest.fixture
async def refereed(blank_maps, world, anna, boris, gleb, group):
    return await stage(world, "A # B", anna, boris, group=group, gm=gleb, settings={"refereed": "on", **DAY})


async def units(world, gm, battle):
    return {unit["name"]: unit for unit in (await world.view(gm, battle))["units"]}


async def stored(world, battle):
    return (await world.services.rooms.get(battle)).battle


async def ends_and_verifies(world, gm, battle):
    def restore_salt(room):
        room.battle.dice.salt = room.lobby.salt()  # Staging replaces it.

    await world.services.rooms.change(battle, restore_salt)
    await world.acts(gm, battle, "gm_end")
    assert verify(await world.record(battle), RULESETS).by_rules


async def spawn_words(world, gm, battle):
    view = await world.view(gm, battle)
    spawn = next(option for option in view["desk"] if option["action"] == "gm_spawn")
    kit = spawn["params"][0]["choices"][0]["value"]
    if not view["board"]:
        return f"/gm spawn {kit}"
    column, row = free_cell(view)
    return f"/gm spawn {kit} {view['board']['columns'][column]}{row + 1}"


async def test_a_sign_apart_from_its_number_still_adjusts(world, battle, gleb):
    for words, health in [("120", 120), ("+ 10", 130), ("- 5", 125), ("− 5", 120), ("* 2", 120)]:
        await gleb.says(f"/gm hp Boris {words}")
        assert (await units(world, gleb, battle))["Boris"]["gauges"]["hp"]["value"] == health, words


@pytest.mark.parametrize("rules", ["arena", "stack"])
async def test_setting_health_back_brings_its_maximum_back(world, anna, boris, gleb, rules):
    battle = await world.battle(anna, boris, gm=gleb, rules=rules)
    before = (await units(world, gleb, battle))["Boris"]["gauges"]["hp"]
    await gleb.says(f"/gm hp Boris {before['max'] + 20}")
    assert (await units(world, gleb, battle))["Boris"]["gauges"]["hp"]["max"] == before["max"] + 20

    await gleb.says(f"/gm hp Boris {before['max']}")

    assert (await units(world, gleb, battle))["Boris"]["gauges"]["hp"] == before
    await ends_and_verifies(world, gleb, battle)


@pytest.mark.parametrize("rules", RULESETS)
async def test_a_scenes_guard_1_is_an_enemy_and_the_survivors_win_once_it_is_out(world, anna, gleb, rules):
    battle = await world.battle(anna, gm=gleb, rules=rules, scene="on")

    await gleb.says(f"{await spawn_words(world, gleb, battle)} Guard 1")

    (guard,) = [unit for name, unit in (await units(world, gleb, battle)).items() if "Guard 1" in name]
    assert guard["side"] != 0
    await gleb.says("/gm resume")
    assert "Only one side" not in repr(gleb.chat)
    for seat in {place["seat"] for place in (await world.view(gleb, battle))["order"] if place["side"] != 0}:
        await world.acts(gleb, battle, "gm_kick", player=str(seat))
    assert "Only one side still stands" in repr(gleb.chat)
    await gleb.says("/gm end")
    assert "The victory goes to Anna" in gleb.chat.last.text
    await gleb.taps("End the battle")
    assert (await world.view(anna, battle))["result"]["verdict"] == "won"
    assert verify(await world.record(battle), RULESETS).by_rules


async def test_a_word_that_may_end_a_name_or_give_a_side_is_asked_about(world, battle, gleb):
    await gleb.says("/gm spawn scout A3 Guard Anna")
    assert "Which do you mean?" in gleb.chat.last.text
    assert len(await units(world, gleb, battle)) == 3

    await gleb.taps("2")
    await gleb.says("/gm spawn scout B3 Friend for Anna")

    field = await units(world, gleb, battle)
    assert field["Guard Anna"]["side"] != field["Anna"]["side"] == field["Friend"]["side"]


async def test_a_name_that_fits_two_is_asked_about(world, battle, gleb):
    for words in ("A3 Old Sam", "B3 Young Sam"):
        await gleb.says(f"/gm spawn rifleman {words}")

    await gleb.says("/gm hp Sam 7")
    await gleb.taps("2")

    field = await units(world, gleb, battle)
    assert [field[name]["gauges"]["hp"]["value"] for name in ("Old Sam", "Young Sam")] == [140, 7]


@pytest.mark.parametrize("names", [["Guard 1"], ["Guard 1", "Guard 2"]])
async def test_the_number_in_a_name_is_not_taken_for_a_missing_value(world, battle, gleb, names):
    for column, name in enumerate(names):
        await world.acts(gleb, battle, "gm_spawn", kit="rifleman", cell=[column, 2], name=name)
    before = await stored(world, battle)

    await gleb.says("/gm hp Guard 1")

    assert "I could not read that" in gleb.chat.last.text
    assert await stored(world, battle) == before
    await gleb.says("/gm hp Guard 1 1")
    assert (await units(world, gleb, battle))["Guard 1"]["gauges"]["hp"]["value"] == 1


async def test_a_spawned_fighter_cannot_take_a_players_name(world, battle, gleb):
    for cell in ([0, 2], [1, 2]):
        await world.acts(gleb, battle, "gm_spawn", kit="scout", cell=cell, name="anna")

    assert list(await units(world, gleb, battle))[3:] == ["anna 2", "anna 3"]


@pytest.mark.parametrize(
    "text",
    ["/gm spawn scout A3\n/gm spawn scout B3", "/gm spawn scout A3 /gm skip", "/gm say Run\n/gm pause"],
)
async def test_two_commands_in_one_message_run_neither(world, battle, gleb, text):
    before = await stored(world, battle)

    await gleb.says(text)

    assert "more than one command" in gleb.chat.last.text
    assert await stored(world, battle) == before


async def test_undo_after_replace_closes_the_seat_and_leaves_the_move(world, battle, anna, gleb):
    await world.acts(anna, battle, "end_turn")
    state = (await stored(world, battle)).state
    await gleb.says("/gm replace Boris")

    await gleb.says("/gm undo")

    assert "Boris plays on" in gleb.chat.last.text
    assert ((await stored(world, battle)).state, (await stored(world, battle)).open_seats) == (state, [])
    await gleb.says("/gm replace Vera")
    await gleb.says("/gm keep Vera")
    assert (await stored(world, battle)).open_seats == []
    await ends_and_verifies(world, gleb, battle)


async def test_undoing_a_players_move_asks_in_private_and_only_takes_back_that(
    world, battle, anna, boris, gleb, group
):
    await world.acts(anna, battle, "switch")
    await gleb.says("/gm undo", group)
    assert "Take this back? Anna — Switch" in gleb.chat.last.text
    assert "Switch" not in repr(group)
    question = gleb.chat.last
    await world.acts(anna, battle, "end_turn")

    await gleb.taps("Undo", on=question)

    assert "changed since" in gleb.chat.last.text
    assert (await world.view(boris, battle))["prompt"]


async def test_undoing_the_end_of_a_paused_battle_leaves_it_paused(world, refereed, anna, gleb):
    for command in ("pause", "hp Boris 0", "undo"):
        await gleb.says(f"/gm {command}")

    view = await world.view(anna, refereed)
    assert (view["status"], view["clock"]) == ("paused", None)


async def test_a_throw_while_judging_is_the_gms_alone_until_it_is_published(world, refereed, anna, gleb):
    await anna.says("!I climb the wall")
    await gleb.says("/gm roll 2 5")
    unaware = await world.view(anna, refereed)

    await gleb.says("/gm dice 2d6+3")

    assert "You throw 7+3 = 10" in gleb.chat.last.text
    assert await world.view(anna, refereed) == unaware
    await gleb.says("/gm publish")
    assert (await world.view(anna, refereed))["log"][-1]["text"] == "The GM throws 7+3 = 10."
    await ends_and_verifies(world, gleb, refereed)


async def test_a_ruling_that_begins_with_all_is_heard_by_all(refereed, anna, boris, gleb):
    await anna.says("!I shout")

    await gleb.says("/gm approve 2 all: A shout rings out")

    assert "GM: A shout rings out" in repr(boris.chat)


@pytest.mark.parametrize("command", ["approve", "refuse", "skip", "undo"])
async def test_a_command_written_before_what_it_would_hit_is_refused(
    world, refereed, anna, boris, gleb, command
):
    await world.passes(60)
    await anna.says("end turn")
    await gleb.says("/gm approve")
    await boris.says("end turn")
    before = await stored(world, refereed)

    await gleb.says(f"/gm {command}", late_by=50)

    assert "moved on after you wrote" in gleb.chat.last.text
    assert await stored(world, refereed) == before


async def test_pass_asks_by_name_and_both_gms_are_told(world, battle, dina, gleb, group):
    await dina.says("/start")
    await gleb.says("/gm pass", group, reply_to=await dina.says("me!", group))
    assert "over to Dina Li?" in group.last.text
    assert (await world.view(gleb, battle))["role"] == "gm"

    await gleb.taps("Hand over", group)

    assert "You are now the GM" in repr(dina.chat)
    assert "no longer the GM of this battle: Dina Li is" in repr(gleb.chat)


async def test_someone_picked_from_the_list_is_told_from_a_namesake(blank_maps, world, gleb, dina, group):
    first, second = (world.person("Sam", username="") for _ in range(2))
    battle = await stage(world, "A # B", first, second, group=group, gm=gleb)
    dina.joins(group)

    await gleb.says("/gm replace @Sam", group, picked=[second])
    await gleb.says("/gm pass @Dina Li", group, picked=[dina])
    await gleb.taps("Hand over", group)

    assert (await stored(world, battle)).open_seats == [1]
    assert (await world.view(dina, battle))["role"] == "gm"


async def test_a_seated_admin_cannot_displace_a_gm_who_has_no_seat(world, anna, boris, gleb):
    group = world.telegram.create_group("Club", admins=[anna.user])
    battle = await world.battle(anna, boris, group=group, gm=gleb)

    await anna.says("/gm take", group)

    assert "cannot take the place of a GM" in group.last.text
    assert (await world.view(gleb, battle))["role"] == "gm"


async def test_the_log_outlasts_the_battle_and_the_audit_marks_what_was_undone(world, battle, gleb):
    for command in ("hp Boris 77", "undo"):
        await gleb.says(f"/gm {command}")
    audit = (await world.acts(gleb, battle, "gm_end"))["result"]["audit"]

    await gleb.says("/gm log")

    assert "77 health) (undone)" in gleb.chat.last.text
    assert [line.endswith("(undone)") for line in audit] == [True, False, False]
    assert "takes back: Health: Boris, 77" in audit[1]


async def test_the_kicked_the_replaced_and_the_substitute_are_told(
    world, battle, boris, vera, dina, gleb, group
):
    await dina.says("/start")
    dina.joins(group)
    await world.acts(gleb, battle, "gm_kick", player="2")
    await gleb.says("/gm replace Boris")
    await dina.taps("open seat", group)
    assert "The GM has removed you" in repr(vera.chat)
    await gleb.says("/gm undo")
    await gleb.taps("Undo")

    assert "You are in the battle again" in repr(vera.chat)
    assert "Dina Li has taken your seat" in repr(boris.chat)
    assert "You now play in the seat of Boris" in repr(dina.chat)


async def test_a_lobby_is_not_cancelled_for_someone_whom_the_question_did_not_name(world, anna, boris, group):
    await anna.says("/battle", group)
    await anna.says("/cancel", group)
    question = group.last
    assert "Anna" in question.text
    await boris.taps("Join", group)

    assert "changed since" in (await anna.taps("Cancel", on=question)).text
    assert (await world.newest_room(anna)).active


async def test_whoever_was_out_before_the_others_drew_has_lost(world, battle, anna, vera, gleb):
    await world.acts(vera, battle, "resign")

    await world.acts(gleb, battle, "gm_end")

    assert [(await world.view(person, battle))["result"]["verdict"] for person in (anna, vera)] == [
        "draw",
        "lost",
    ]


async def test_a_bot_takes_a_seat_only_from_the_player_whom_the_question_named(
    world, battle, anna, boris, vera, dina, gleb, group
):
    await gleb.says("/gm replace Boris hard")
    question = gleb.chat.last
    assert "Hard bot takes the seat of Boris" in question.text
    assert (await world.view(boris, battle))["role"] == "player"
    await gleb.says("/gm replace Boris")
    dina.joins(group)
    await world.acts(dina, battle, "join")

    await gleb.taps("Replace", on=question)

    assert "changed since" in gleb.chat.last.text
    assert (await world.services.rooms.get(battle)).lobby.players == [anna.id, dina.id, vera.id]


async def test_a_hand_over_that_would_be_refused_is_not_asked_about(battle, gleb):
    await gleb.says("/gm pass @gleb")

    assert "already" in gleb.chat.last.text
    assert gleb.chat.last.labels == []


@pytest.mark.parametrize("ruling", ["approve 2 Boris:", "refuse to Boris:", "approve 2 @{username}"])
async def test_a_rulings_words_go_to_the_player_whom_they_name(world, refereed, anna, boris, gleb, ruling):
    await anna.says("!I shout")

    await gleb.says(f"/gm {ruling.format(username=boris.user.username)} Someone is near")

    assert "GM, to you: Someone is near" in boris.chat.last.text
    assert "is near" not in repr(anna.chat) + repr(await world.view(anna, refereed))
    assert (await stored(world, refereed)).held == []
    await ends_and_verifies(world, gleb, refereed)
    assert "is near" not in repr(await world.record(refereed))


async def test_a_ruling_for_nobody_known_goes_to_the_mover_only_after_a_question(refereed, anna, gleb):
    await anna.says("!I jump")

    await gleb.says("/gm refuse Too far: try a shorter one")

    assert "I know no player “Too far”" in gleb.chat.last.text
    assert "shorter" not in repr(anna.chat)
    await gleb.taps("Send back", on=gleb.chat.last)
    assert "GM, to you: Too far: try a shorter one" in repr(anna.chat)


async def test_a_ruling_for_a_name_that_fits_two_is_asked_about(world, anna, gleb):
    old, young = world.person("Old Sam", username=""), world.person("Young Sam", username="")
    battle = await world.battle(anna, old, young, gm=gleb, refereed="on", **DAY)
    await (await world.mover(battle, anna, old, young)).says("!I shout")

    await gleb.says("/gm approve Sam: Someone is near")
    assert "Young Sam" in gleb.chat.last.text.splitlines()[2]
    await gleb.taps("2")

    assert ["is near" in repr(person.chat) for person in (anna, old, young)] == [False, False, True]


@pytest.mark.parametrize("over_socket", [False, True])
@pytest.mark.parametrize(
    ("args", "hearers"),
    [
        ({"words": "all: Boom"}, [True, True]),
        ({"words": "всем: Boom"}, [True, True]),
        ({"words": "Boom"}, [True, False]),
        ({"words": "Boom", "player": "1"}, [False, True]),
    ],
)
async def test_a_program_says_who_hears_a_ruling(
    world, refereed, anna, boris, gleb, over_socket, args, hearers
):
    await anna.says("!I shout")

    if over_socket:
        async with world.socket(gleb, refereed) as socket:
            order = {"id": "1", "seq": socket.view["seq"], "action": "gm_approve", "args": args}
            assert (await socket.asks({"type": "action", **order}))["type"] == "done"
    else:
        await world.acts(gleb, refereed, "gm_approve", **args)

    logs = [repr((await world.view(person, refereed))["log"]) for person in (anna, boris)]
    assert ["Boom" in log for log in logs] == hearers
    assert "all:" not in logs[0]


@pytest.mark.parametrize("by_reply", [False, True])
async def test_the_answer_to_which_battle_keeps_who_was_meant(world, anna, dina, gleb, group, by_reply):
    battles = [await world.battle(anna, dina, group=group, gm=gleb, **DAY) for _ in range(2)]
    heir = world.person("Judy", username="")
    heir.joins(group)

    for command, person in (("replace", dina), ("pass", heir)):
        await world.passes(120)
        if by_reply:
            await gleb.says(f"/gm {command}", group, reply_to=await person.says("me", group))
        else:
            await gleb.says(f"/gm {command} @{person.name}", group, picked=[person])
        await gleb.sends_data(
            next(key.callback_data for key in group.last.buttons if battles[0] in key.callback_data),
            on=group.last,
        )
    await gleb.taps("Hand over", group)

    assert [(await stored(world, battle)).open_seats for battle in battles] == [[1], []]
    assert (await world.view(heir, battles[0]))["role"] == "gm"


async def test_an_undo_that_arrives_late_with_its_edit_is_asked_about(world, battle, gleb):
    await world.passes(60)
    await gleb.says("/gm hp Boris 7", late_by=50)

    await gleb.says("/gm undo", late_by=45)

    assert "Take this back? Health: Boris, 7" in gleb.chat.last.text
    await gleb.taps("Undo")
    assert (await units(world, gleb, battle))["Boris"]["gauges"]["hp"]["value"] == 140


async def test_an_undo_asks_before_it_sets_a_waiting_order_aside(world, refereed, anna, gleb):
    await gleb.says("/gm hp Boris 7")
    await anna.says("!I climb")

    await gleb.says("/gm undo")
    question = gleb.chat.last
    assert "goes too: Anna — “I climb”" in question.text
    await gleb.says("/gm refuse")
    await anna.says("!I dig")
    await gleb.taps("Undo", on=question)

    assert "changed since" in gleb.chat.last.text
    await gleb.says("/gm hp Boris 9")
    await gleb.says("/gm undo")
    assert (await units(world, gleb, refereed))["Boris"]["gauges"]["hp"]["value"] == 7
    assert [held.words for held in (await stored(world, refereed)).held] == ["I dig"]


async def test_the_journal_for_a_forum_marks_what_was_undone(world, battle, anna, gleb):
    for command in ("hp Boris 77", "undo", "hp Boris 88"):
        await gleb.says(f"/gm {command}")
    await world.acts(gleb, battle, "gm_end")

    await anna.taps("For a forum")

    assert "77 health) (undone)" in anna.chat.last.text
    assert anna.chat.last.text.count("(undone)") == 1


async def test_a_question_about_resigning_is_refused_once_the_seat_is_anothers(
    world, battle, boris, dina, gleb, group
):
    await boris.says("/resign")
    question = boris.chat.last
    await gleb.says("/gm replace Boris")
    dina.joins(group)
    await world.acts(dina, battle, "join")
    before = await stored(world, battle)

    assert "changed since" in (await boris.taps("Resign", on=question)).text
    assert await stored(world, battle) == before


async def test_a_question_about_leaving_is_refused_once_the_lobby_has_other_players(
    world, anna, boris, vera, group
):
    await anna.says("/battle", group)
    await boris.taps("Join", group)
    battle = (await world.newest_room(anna)).id
    _, question = await world.post(boris, f"battles/{battle}/question", {"action": "leave", "args": {}})
    assert "Anna, Boris" in question["text"]
    await vera.taps("Join", group)

    seq = (await world.view(boris, battle))["seq"]
    order = {"id": "1", "seq": seq, "action": "leave", "args": {"tie": question["tie"]}}
    status, refusal = await world.post(boris, f"battles/{battle}/actions", order)

    assert (status, refusal["error"]) == (409, "stale")
    assert boris.id in (await world.newest_room(anna)).lobby.players


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("rules", RULESETS)
async def test_questions_answered_late_change_nothing_that_they_did_not_name(
    world, anna, boris, gleb, rules, seed
):
    rng = random.Random(f"{rules} {seed}")
    battle = await world.battle(anna, boris, gm=gleb, rules=rules, **DAY)
    people, questions, outcomes = {anna.id: anna, boris.id: boris}, [], []

    async def room():
        return await world.services.rooms.get(battle)

    async def play():
        for player in (await room()).lobby.players:
            if prompt := (await world.view(people[player], battle))["prompt"]:
                await world.acts(
                    people[player], battle, prompt["default"]["action"], **prompt["default"]["args"]
                )
                return

    async def substitute():
        if (await room()).battle.closes_at is None:
            newcomer = world.person(f"Sub{len(people)}x")
            people[newcomer.id] = newcomer
            await world.acts(gleb, battle, "gm_replace", player=rng.choice("01"))
            await world.acts(newcomer, battle, "join")

    async def ask():
        known, entries = set(gleb.chat.messages), (await room()).battle.entries
        await gleb.says(f"/gm {rng.choice(['kick 1', 'kick 2', 'undo', 'undo 2'])}")
        log = await world.entries(battle)
        for entry in (entry for entry in log[entries:] if entry.action == "gm_undo"):
            assert all(log[n].override for n in entry.args["entries"]), (
                "a player's move went with no question"
            )
        for message in gleb.chat.messages:
            if message not in known and any(
                "gm_sure" in (key.callback_data or "") for key in message.buttons
            ):
                questions.append((message, message.text, len(log)))

    async def answer():
        message, text, asked_at = questions.pop(rng.randrange(len(questions)))
        before = await room()
        await gleb.sends_data(message.buttons[0].callback_data, on=message)
        written = (await world.entries(battle))[before.battle.entries :]
        outcomes.append(bool(written))
        if not written:
            assert await room() == before
        for entry in written:
            assert entry.action == f"gm_{text.split()[1]}"
            if entry.action == "gm_kick":
                assert f"Take {people[before.lobby.players[int(entry.args['player'])]].name} out" in text
            else:
                assert max(entry.args["entries"]) < asked_at
        if written and written[0].action == "gm_kick":
            await gleb.says("/gm undo")

    for _ in range(8):
        await play()
        await ask()
        await rng.choice([play, substitute, ask])()
        while questions and rng.random() < 0.6:
            await answer()
    while questions:
        await answer()

    assert set(outcomes) == {True, False}
    await ends_and_verifies(world, gleb, battle)


async def test_nothing_that_a_gm_says_in_the_group_tells_it_of_a_hidden_enemy(world, anna, gleb, group):
    scene = {"against_gm": True, "settings": {"scene": "on"}}
    battle = await stage(world, "A . # . .", anna, group=group, gm=gleb, **scene)
    await gleb.says("/gm resume")
    await world.acts(anna, battle, "end_turn")
    await world.acts(gleb, battle, "end_turn")
    await world.passes(60)
    before = repr(group), repr(anna.chat)

    await gleb.says("/gm spawn scout D1 Lurker")
    await gleb.says("/gm reserve scout E1 Skulker")
    await gleb.says("/gm hp Lurker 5")
    await gleb.says("/gm undo")
    await world.passes(60)
    assert (repr(group), repr(anna.chat)) == before

    await world.acts(anna, battle, "end_turn")
    for words in (
        "",
        "kick",
        "kick 2",
        "kick 3",
        "end 2",
        "end 3",
        "end Nobody2",
        "call",
        "view",
        "hp",
        "undo",
        "skip",
    ):
        await gleb.says(f"/gm {words}", group)
        assert "ulker" not in repr(group), words
        assert "Lurker" not in repr(group) + repr(anna.chat), words
