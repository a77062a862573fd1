"""What a stranger can fetch, who sees through the fog, and what is left of someone who is forgotten."""

import asyncio
import json

import pytest

from engine.protocol.refusal import Forbidden
from engine.records.privacy import publishable
from engine.records.record import Record
from engine.records.verify import verify
from engine.rulesets import RULESETS
from engine.services.rooms.repository import MOST_PAST
from tests.support.dumps import dump
from tests.support.records import does, finished, record_of
from tests.support.tournaments import Contest

pytestmark = pytest.mark.usefixtures("blank_maps")


async def all_that_is_published(world, reader, battle):
    paths = ["", "/record", "/log", *(f"/replay?as={seen_as}" for seen_as in ("all", "public", "0", "1"))]
    answers = [await world.get(reader, f"battles/{battle}{path}") for path in paths]
    assert [status for status, _ in answers] == [200] * len(paths)
    return json.dumps(answers, ensure_ascii=False)


async def test_a_stranger_gets_no_telegram_id_and_no_whisper_and_the_record_verifies(
    world, anna, boris, vera, group
):
    gleb, dina, stranger = (world.person(name) for name in ("Gleb", "Dina", "Sam"))
    for person in (gleb, dina, vera):
        person.joins(group)
        await person.says("/start")
    await gleb.says("/battle gm duel", group)
    battle = (await world.newest_room(gleb)).id
    await does(world, gleb, battle, "set_refereed", value="on")
    for person in (anna, boris):
        await person.taps("Join", group)
    await anna.says("/kit 1")
    await boris.taps("1.")
    await gleb.says("/begin", group)
    mover = await world.mover(battle, anna, boris)
    await gleb.says("/gm say Boris: psst one")
    for ruling in ("refuse psst two", "approve 1 psst three"):
        await mover.says("!I listen at the door")
        await gleb.says(f"/gm {ruling}")
    assert "psst one" in repr(boris.chat)
    assert "psst three" in repr(mover.chat)
    assert str(await world.get(gleb, f"battles/{battle}/gm/log")).count("psst") == 3
    await world.acts(gleb, battle, "gm_replace", player="0")
    await vera.taps("open seat", group)
    await world.acts(gleb, battle, "gm_pass", to=f"@{dina.user.username}")
    await world.acts(dina, battle, "gm_end")
    for label in ("Record", "For a forum"):
        await anna.taps(label, group)

    published = await all_that_is_published(world, stranger, battle) + repr(group)

    assert "psst" not in published
    assert [person for person in (anna, boris, vera, gleb, dina) if str(person.id) in published] == []
    assert "Vera takes the place of Anna" in published
    assert "GM Gleb" in published
    record = Record.model_validate((await world.get(stranger, f"battles/{battle}/record"))[1])
    assert (record.players, record.overseers) == ([4, 2], [3, 5])
    assert verify(record, RULESETS).by_rules
    assert "psst one" in str(await world.get(boris, f"battles/{battle}/log"))


@pytest.mark.parametrize("choice_id", ["7000001/12/1800000000", "30064775366039181"])
def test_a_record_whose_salt_was_made_from_telegrams_ids_is_not_for_strangers(choice_id):
    old = record_of(finished("arena", "duel")).model_copy(update={"format": 1, "players": [7000001, -2]})

    assert publishable(old, {7000001}).players == [1, -2]
    assert publishable(old.model_copy(update={"choice_ids": [choice_id, "c1"]}), {7000001}) is None


async def test_a_new_judge_is_announced_to_the_players_of_a_running_match_and_is_in_its_record(
    world, anna, boris, vera, group
):
    gleb = world.person("Gleb")
    await gleb.says("/start")
    contest = await Contest.open(world, anna, [boris, vera], group)
    [game] = await contest.live()
    await contest.comes(game)

    # Dismissed again at once, as by someone who wanted only a look.
    for _ in range(2):
        await contest.does(anna, "gm_judge", to=f"@{gleb.user.username}")
        await world.settle()
    await world.acts(boris, game.id, "resign")

    for player in (boris, vera):
        [notice] = [
            message
            for message in player.chat.messages
            if message.text.count("\n") == 1 and "Gleb" in message.text
        ]
        assert "Gleb officiates, and sees the whole battle" in notice.text
    record = await world.record(game.id)
    assert record.overseers == [
        entry["args"]["player"] for entry in record.entries if entry["action"] == "chair"
    ]
    assert len(record.overseers) == 2
    assert verify(record, RULESETS).by_rules


async def test_an_organiser_who_plays_names_judges_only_before_the_start(world, anna, boris, vera, group):
    gleb = world.person("Gleb")
    for person in (vera, gleb):
        await person.says("/start")
    contest = await Contest.open(world, anna, [anna, boris], group, begun=False)
    await contest.does(anna, "gm_judge", to=f"@{vera.user.username}")
    await contest.does(anna, "begin")
    await world.settle()
    [game] = await contest.live()
    await contest.comes(game)

    with pytest.raises(Forbidden, match="entrant-appoints"):
        await contest.does(anna, "gm_judge", to=f"@{gleb.user.username}")

    assert (await world.view(gleb, game.id))["role"] == "spectator"
    assert "Vera officiates, and sees the whole battle" in str(await world.view(boris, game.id))


async def test_after_forget_no_card_key_or_index_names_the_person(world, anna, boris, group):
    zorro = world.person("Zorro", username="zorro_old")
    await zorro.says("/start")
    zorro.user.username = "zorro_new"
    for battle in (
        await world.battle(anna, boris, gm=zorro, group=group),
        *[await world.battle(anna, zorro, group=group)],
    ):
        await world.acts(anna, battle, "resign")
        await world.passes(130)
    for _ in range(MOST_PAST):
        await world.acts(zorro, await world.battle(zorro, boris), "resign")
    await (await Contest.open(world, anna, [zorro, boris], group)).plays_round()
    await zorro.says("/battle", group)
    await zorro.says("/cancel", group)
    await zorro.taps("Cancel the battle", group)
    await world.passes(60)
    assert "Zorro" in repr(group)

    await zorro.says("/forget")
    await zorro.taps("Forget")
    await world.passes(600)

    cards = [it for chat in (group, anna.chat, boris.chat) for it in chat.messages if it.sender.is_bot]
    assert [card.text for card in cards if "Zorro" in card.text] == []
    stored = await dump(world.redis)
    assert "zorro" not in json.dumps(stored).lower()
    lasting = [key for key in stored if str(zorro.id) in key and await world.redis.ttl(key) < 0]
    assert {key.split(":")[2] for key in lasting} <= {"player", "posting"}


@pytest.mark.parametrize("days", [0, 3])
async def test_forget_erases_the_replies_and_earlier_panels_that_name_the_person_and_no_others(
    world, anna, boris, group, days
):
    zorro = world.person("Zorro")
    battle = await world.battle(anna, zorro, group=group)
    for _ in range(4):
        await (await world.mover(battle, anna, zorro)).says("end")
    await world.acts(anna, battle, "resign")
    await (await Contest.open(world, anna, [zorro, boris], group)).plays_round()
    replies = {}
    for command in ("/top", "/bracket", "/help"):
        await anna.says(command, group)
        replies[command] = group.last
    help_text, bracket = replies["/help"].text, replies["/bracket"].photo
    await world.passes(days * 86400)

    await zorro.says("/forget")
    await zorro.taps("Forget")
    await world.passes(600)

    left = [message for chat in (group, anna.chat, boris.chat) for message in chat.messages]
    assert [message.text for message in left if message.sender.is_bot and "Zorro" in message.text] == []
    assert bracket
    assert all(message.photo != bracket for message in left)
    assert help_text in [message.text for message in left]
    assert any("was erased" in message.text for message in left) == bool(days)


async def test_two_writes_to_one_player_at_once_both_survive(world, anna):
    players = world.services.players

    await asyncio.gather(
        *(players.keep_kits(anna.id, {ruleset: "kit"}) for ruleset in RULESETS),
        *(players.note_practice(anna.id, ruleset) for ruleset in RULESETS),
    )

    player = await players.get(anna.id)
    assert sorted(player.built) == player.practised == sorted(RULESETS)
