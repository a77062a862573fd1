"""A player's prose goes into the battle's story, and reaches nobody before the end unless said aloud."""

import lzma
import re
from unittest.mock import patch

import pytest

from engine.protocol.codec import to_json
from engine.protocol.order import Order, Step
from engine.records.verify import verify
from engine.rulesets import RULESETS
from engine.services.rooms.room import Room
from tests.support.staging import stage

APART = "A . . .\n# # # #\nB . . ."
CREEPS = "I creep along the wall.\n\n\n\n*holds her breath*"

pytestmark = pytest.mark.usefixtures("blank_maps")


async def posts(world, person, battle, action="move", column=1, **words):
    step = Step(action, {"path": [[column, 0]]} if action == "move" else {})
    seq = (await world.view(person, battle))["seq"]
    await world.services.play.order(battle, person.id, world.command_id(person), Order([step], **words), seq)
    await world.settle()


async def replayed(world, person, battle, seen_as="all"):
    _, replay = await world.get(person, f"battles/{battle}/replay?as={seen_as}")
    lines = (line for frame in replay["frames"] for line in frame["log"])
    return [line["text"] for line in lines if line["tone"] in ("story", "talk")]


async def forum_post(person):
    await person.taps("For a forum")
    return person.chat.last.text


async def stored(world, battle):
    """The room, its log and its pack."""
    documents = world.services.store.documents
    pack = await documents.packed(Room, battle)
    parts = [to_json(await world.services.rooms.get(battle)), *await documents.log(Room, battle)]
    return b" ".join([*parts, lzma.decompress(pack) if pack else b""]).decode()


async def forgets(person):
    await person.says("/forget")
    await person.taps("Forget me")


async def test_prose_reaches_nobody_in_mid_battle_and_moves_no_counter(world, anna, boris, vera, group):
    battle = await stage(world, APART, anna, boris, group=group, gm=vera)
    stranger = world.person("Gleb")
    before = [await world.view(person, battle) for person in (boris, stranger)]

    await posts(world, anna, battle, prose=CREEPS)

    assert [await world.view(person, battle) for person in (boris, stranger)] == before
    pages = [await world.get(vera, f"battles/{battle}{page}") for page in ("", "/log", "/gm/log")]
    assert "creep" not in f"{pages} {vera.chat} {boris.chat} {group}"


async def test_everyone_hears_what_is_said_aloud_and_learns_nothing_else(world, anna, boris, vera, group):
    battle = await stage(world, APART, anna, boris, group=group, gm=vera)
    before, said = await world.view(boris, battle), "Anna says: “<b>Come</b> out!”"

    await posts(world, anna, battle, prose=CREEPS, aloud="<b>Come</b>\nout!")

    after = await world.view(boris, battle)
    assert {name for name in after if after[name] != before[name]} == {"seq", "log", "highlights"}
    assert [line["text"] for line in after["log"][len(before["log"]) :]] == [said]
    assert said in boris.chat.last.text
    for listener in (vera, world.person("Gleb")):
        assert said in [line["text"] for line in (await world.view(listener, battle))["log"]]


async def test_a_replay_shows_prose_to_those_who_look_from_its_side_or_with_no_fog(world, anna, boris):
    battle = await stage(world, APART, anna, boris)
    await posts(world, anna, battle, prose="I shout: “Come out!”", aloud="Come out!")
    await world.acts(boris, battle, "resign")

    told = {seen_as: await replayed(world, boris, battle, seen_as) for seen_as in ("all", "0", "1", "public")}

    assert told["all"] == told["0"] == ["Anna: I shout: “Come out!”"]
    assert told["1"] == told["public"] == ["Anna says: “Come out!”"]


async def test_the_record_verifies_and_holds_none_of_the_words(world, anna, boris):
    battle = await world.battle(anna, boris)
    await posts(world, await world.mover(battle, anna, boris), battle, "draw", prose=CREEPS, aloud="Hush")
    await world.acts(boris, battle, "resign")

    record = await world.record(battle)

    assert "prose" in [entry["action"] for entry in record.entries]
    assert not re.search("creep|Hush", str(record))
    assert verify(record, RULESETS, record.last_hash).by_rules


async def test_the_forum_post_sets_prose_before_what_came_of_it_and_lets_no_markup_through(
    world, anna, boris
):
    battle = await stage(world, "A . B .", anna, boris, facing={"A": "e", "B": "w"})
    await posts(world, anna, battle, "end_turn", prose=f"{CREEPS} [/quote][img]<i>2*3*4", aloud="[b]Hey")
    await world.acts(boris, battle, "resign")

    post = await forum_post(boris)

    story = (
        "[quote][b]Anna[/b]\nI creep along the wall.\n\n"
        "[i]holds her breath[/i] ［/quote］［img］<i>2*3*4[/quote]\n"
        "[i]Anna says: “［b］Hey”[/i]\n"
    )
    assert post.index(story) < post.index("Boris resigns")


async def test_an_undone_order_takes_its_prose_out_of_the_forum_post(world, anna, boris, vera):
    battle = await stage(world, APART, anna, boris, gm=vera)
    await posts(world, anna, battle, prose="A first step.")
    await posts(world, anna, battle, column=2, prose="A false step.")
    await world.acts(vera, battle, "gm_undo")
    await posts(world, anna, battle, column=0, prose="A step back.")
    await world.acts(vera, battle, "gm_end")

    assert re.findall(r"A [a-z ]+\.", await forum_post(boris)) == ["A first step.", "A step back."]


async def test_forget_takes_away_their_words_and_not_their_substitutes(world, anna, boris, vera):
    battle, gleb = await stage(world, APART, anna, boris, gm=vera), world.person("Gleb")
    await posts(world, anna, battle, prose="My secret.", aloud="My cry.")
    await world.acts(vera, battle, "gm_replace", player="0")
    await world.acts(gleb, battle, "join")
    await posts(world, gleb, battle, column=2, prose="I take over.")
    await world.acts(vera, battle, "gm_end")
    assert (await replayed(world, boris, battle))[::2] == ["Anna: My secret.", "Gleb: I take over."]

    await forgets(anna)

    shown = (
        f"{await replayed(world, boris, battle)} {await world.view(boris, battle)} {await forum_post(boris)}"
    )
    assert not re.search("My secret|My cry", f"{shown} {boris.chat}")
    assert shown.count("I take over.") == 2
    assert re.findall("My secret|My cry|I take over", await stored(world, battle)) == ["I take over"]


@pytest.mark.parametrize("is_over", [False, True])
async def test_forget_erases_what_they_told_their_team(world, anna, boris, vera, is_over):
    battle = await stage(world, "A # B # C", anna, boris, vera, teams="AC B")
    await anna.says("/team My secret.")
    await vera.says("/team Their answer.")
    if is_over:
        await world.acts(boris, battle, "resign")

    await forgets(anna)

    assert set(re.findall(r"(?:My|Their) \w+\.", await stored(world, battle))) == {"Their answer."}
    assert "My secret" not in f"{await world.get(vera, f'battles/{battle}/log')} {vera.chat}"


@pytest.mark.parametrize("long_log", [300, 3])
async def test_forget_in_mid_battle_erases_what_is_stored_or_waits_and_at_the_end_what_came_later(
    world, anna, boris, long_log
):
    world.patches.enter_context(patch("engine.services.rooms.archive.LONG_LOG", long_log))
    battle = await world.battle(anna, boris)
    first = await world.mover(battle, anna, boris)
    second = boris if first is anna else anna
    await posts(world, first, battle, "end_turn", prose="My secret.", aloud="My cry.")
    await posts(world, second, battle, "draw", prose="Their tale.")
    seq, ahead = (await world.view(first, battle))["seq"], Order([Step("draw")], prose="My plan.")
    await world.services.play.keep(battle, first.id, "ahead", ahead, seq)

    await forgets(first)
    assert re.findall(r"(?:My|Their) \w+\.", await stored(world, battle)) == ["Their tale."]
    await world.acts(second, battle, "end_turn")
    await posts(world, first, battle, "end_turn", prose="My afterthought.", aloud="My farewell.")
    await world.acts(second, battle, "resign")

    assert set(re.findall(r"(?:My|Their) \w+\.", await stored(world, battle))) == {"Their tale."}
    record = await world.record(battle)
    assert "draw" in [entry["action"] for entry in record.entries if entry["n"] > 4]
    assert verify(record, RULESETS, record.last_hash).by_rules


@pytest.mark.parametrize(("ruling", "told"), [("gm_approve", 2), ("gm_refuse", 0)])
async def test_the_words_of_a_held_order_wait_for_the_ruling_and_share_its_fate(
    world, anna, boris, vera, ruling, told
):
    battle = await stage(world, APART, anna, boris, gm=vera, settings={"refereed": "on"})
    before = await world.view(boris, battle)

    await posts(world, anna, battle, prose=CREEPS, aloud="Hush")
    assert await world.view(boris, battle) == before
    assert not re.search("creep|Hush", f"{await world.view(vera, battle)} {vera.chat}")
    await world.acts(vera, battle, ruling)
    await world.acts(vera, battle, "gm_end")

    assert len(await replayed(world, boris, battle)) == told
    assert not re.search("creep|Hush", str(await world.record(battle)))


@pytest.mark.parametrize(("cell", "is_seen"), [([1, 0], True), ([3, 0], False)])
async def test_a_fighter_of_the_gms_speaks_under_its_name_once_it_is_known(world, anna, vera, cell, is_seen):
    battle = await stage(world, "A . # .", anna, gm=vera, against_gm=True, settings={"scene": "on"})
    await world.acts(vera, battle, "gm_spawn", kit="scout", cell=cell, name="Lurker")
    await world.acts(vera, battle, "gm_resume")
    await world.acts(anna, battle, "end_turn")

    await posts(world, vera, battle, "end_turn", aloud="Who goes there?")

    public = await world.view(world.person("Gleb"), battle)
    assert ("Lurker" in str(public)) == is_seen
    [said] = [line["text"] for line in public["log"] if "“Who goes there?”" in line["text"]]
    assert said.startswith("Lurker says") == is_seen
    await forgets(vera)
    assert "Who goes" not in await stored(world, battle)


async def test_a_typed_post_is_carried_out_heard_and_told_once(world, anna, boris):
    battle = await stage(world, APART, anna, boris)

    await anna.says("*пригибается*\nВслух: «Выходи, трус!»\nИду на C1.")
    if any("Do it" in button.text for button in anna.chat.last.buttons):
        await anna.taps("Do it")

    heard = str(await world.view(boris, battle))
    assert ("Выходи, трус!" in heard, "пригибается" in heard, "C1" in heard) == (True, False, False)
    await world.acts(boris, battle, "resign")
    post = await forum_post(boris)
    assert "[i]пригибается[/i]\nВслух: «Выходи, трус!»\nИду на C1.[/quote]" in post
    assert post.count("Выходи") == 1
