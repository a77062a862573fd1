"""Commands and ids go by their Russian names too, in any case."""

import re

import pytest

from bot.gm.command_names import split_command
from bot.names import Names
from engine.protocol.text import verbatim
from engine.services.rooms.room import CATALOGUES
from locales import LANGUAGES
from locales.speaker import Speaker
from locales.translator import messages
from tests.support.staging import stage
from tests.support.tournaments import Contest

APART = "A . . .\n# # # #\nB . . ."


@pytest.fixture
def olga(world, group):
    person = world.person("Ольга", "ru")
    person.joins(group)
    return person


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_name_of_a_command_and_every_usage_leads_to_that_command_alone(language):
    say = Speaker(language).say
    usages = [key for key in messages(language) if re.search(r"-usage-\w+$", key)]
    names = [key for key in messages(language) if key.startswith("gm-name-")]
    assert {key.rpartition("-")[2] for key in usages} <= {key.rpartition("-")[2] for key in names}

    for key in (*usages, *names):
        for typed in say(key).split(",") if key in names else [say(key)]:
            assert split_command(typed)[0] == key.rpartition("-")[2], typed


@pytest.mark.parametrize(
    ("typed", "command", "rest"),
    [
        ("ХП Анна -20 // упала", "hp", "Анна -20 // упала"),
        ("задать кубики 6 6", "roll", "6 6"),
        ("задать Анне од 3", "set", "Анне од 3"),
        ("показать бросок", "publish", ""),
        ("сказать Ход\nокончен", "say", "Ход\nокончен"),
        ("откати 2", "undo", "2"),
        ("паузу", "pause", ""),
        ("Взорвать всё", "взорвать", "всё"),
        ("", "", ""),
    ],
)
def test_the_longest_name_is_the_command_and_the_rest_stays_as_typed(typed, command, rest):
    assert split_command(typed) == (command, rest)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("catalogue", CATALOGUES.values(), ids=CATALOGUES)
def test_every_map_and_kit_answers_to_its_name(catalogue, language):
    for cards in (catalogue.maps, catalogue.kits):
        names = Names({card.id: card.name for card in cards})
        assert [names.find(Speaker(language)(card.name).upper()) for card in cards] == [c.id for c in cards]


def test_a_word_that_two_names_share_means_neither():
    names = Names({"old": verbatim("Старый замок"), "new": verbatim("Новый замок")})

    assert (names.find("замок"), names.find("старый")) == (None, "old")


@pytest.mark.parametrize(
    ("typed", "terms"),
    [
        ("арена завод", ("arena", "factory", 120)),
        ("на заводе 8 часов", ("arena", "factory", 28800)),
        ("стек инициативы сутки чистое поле", ("stack", "field", 86400)),
        ("Брось и оставь таверна 3 дня", ("rollkeep", "tavern", 259200)),
        ("гм фреймы перекресток час", ("frames", "crossroads", 3600)),
        ("energy 1h", ("energy", "glade", 3600)),
    ],
)
async def test_a_battle_is_opened_by_names(world, olga, typed, terms):
    await olga.says(f"/battle {typed}")

    chosen = (await world.newest_room(olga)).lobby.terms
    assert (chosen.ruleset, chosen.map, chosen.pace) == terms
    assert chosen.whole_turns == (chosen.pace >= 3600)


async def test_an_unknown_word_is_answered_with_the_russian_names(olga):
    answer = await olga.is_answered("/battle арена пустыня", olga.chat)

    assert "«пустыня»" in answer.text
    assert "Двор, Дуэль" in answer.text


async def test_a_practice_a_kit_the_rules_and_the_language_take_names(world, olga):
    await olga.says("/practice сложный стек инициативы")
    await olga.says("/kit копейщик")

    view = await world.view(olga, (await world.newest_room(olga)).id)
    assert {(unit["name"], unit["kit"]) for unit in view["units"] if unit["mine"]} == {("Ольга", "Копейщик")}
    assert "Сильный бот" in [unit["name"] for unit in view["units"]]
    assert "Фреймы" in (await olga.is_answered("/rules мехи", olga.chat)).text
    await olga.says("/language English")
    assert (await world.services.players.get(olga.id)).language == "en"


async def test_a_tournament_is_opened_and_run_by_names(world, anna, boris, vera, group):
    await anna.says("/settings пояс Омск", group)
    contest = await Contest.open(
        world, anna, [boris, vera], group, "сутки стек до двух поражений", begun=False, maps="gate"
    )
    await anna.says("/gm карты лесная дорога, руины замка", group)
    await anna.says("/begin", group)
    await anna.says("/gm пауза", group)

    tournament = await contest.state()
    plan = tournament.plan
    assert (plan.format, plan.ruleset, plan.pace, plan.maps) == (
        "double",
        "stack",
        86400,
        ["forest", "ruins"],
    )
    assert (plan.zone, tournament.status) == ("Asia/Omsk", "paused")


@pytest.mark.usefixtures("blank_maps")
@pytest.mark.parametrize(
    ("typed", "action", "args"),
    [
        ("хп Anna -20", "gm_hp", {"value": "-20"}),
        ("задать Anna очки действия 3", "gm_set", {"gauge": "ap", "value": 3}),
        ("выдай Anna снайперскую винтовку", "gm_give", {"item": "sniper_rifle"}),
        ("развернуть Anna на юв", "gm_face", {"facing": "se"}),
        ("хп Анне +5", "gm_hp", {"value": "+5"}),
        ("добавить снайпера D1", "gm_spawn", {"kit": "sniper"}),
        ("бот сложный", "chair", {"computer": "hard"}),
        ("сказать Пишите /help", "gm_say", {"words": "Пишите /help"}),
    ],
)
async def test_a_gm_commands_by_names(world, anna, boris, vera, typed, action, args):
    battle = await stage(world, APART, anna, boris, gm=vera)

    await vera.says(f"/gm {typed}")

    entry = (await world.entries(battle))[-1]
    assert (entry.action, {name: entry.args.get(name) for name in args}) == (action, args)


@pytest.mark.usefixtures("blank_maps")
async def test_a_secret_command_is_refused_in_the_group_by_any_name(world, anna, boris, vera, group):
    battle = await stage(world, APART, anna, boris, gm=vera, group=group)

    answer = await vera.is_answered("/gm переставить Anna B1", group)

    assert "secret" in answer.text
    assert "gm_move" not in [entry.action for entry in await world.entries(battle)]
