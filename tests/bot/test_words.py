"""Languages, menus, the rulebook, and people's names."""

import pytest

from bot.cards.rulebook import pages
from bot.handlers.commands import COMMANDS
from engine.rulesets import RULESETS
from locales import LANGUAGES, Translator

pytestmark = pytest.mark.usefixtures("blank_maps")


async def test_the_menus_are_set_for_each_kind_of_chat_and_language(world, anna, group):
    ivan, menus = world.person("Иван", "ru"), world.telegram.profile

    in_group = [command.command for command in menus.commands_for(anna.user, group)]
    in_private = {
        command.command: command.description for command in menus.commands_for(ivan.user, ivan.chat)
    }

    assert {"battle", "join", "leave", "begin", "cancel", "status", "rules", "help"} <= set(in_group)
    assert {"battle", "battles", "kit", "resign", "language", "rules", "help"} <= set(in_private)
    assert in_private["resign"] == "Сдаться"
    assert menus.menu_button_for(anna.user).web_app.url == f"{world.url}/"


async def test_a_battle_speaks_its_openers_language_and_each_player_hears_their_own(world, boris, group):
    ivan = world.person("Иван", "ru")

    battle = await world.battle(ivan, boris, group=group)

    assert "Арена" in group.last.text
    assert "Арена" in ivan.chat.last.text
    assert "Arena" in boris.chat.last.text
    assert (await world.view(boris, battle))["board"]["columns"][:3] == ["А", "Б", "В"]


async def test_the_language_follows_telegram_until_one_is_chosen(world, anna):
    await anna.says("/language")
    await anna.taps("Русский")
    await anna.says("/battles")
    assert "нет боёв" in anna.chat.last.text
    assert (await world.get(anna, "me"))[1]["language"] == "ru"

    await anna.says("/language auto")
    await anna.says("/battles")
    assert "no battles" in anna.chat.last.text
    world.telegram.set_language(anna.user, "ru-RU")
    await anna.says("/battles")
    assert "нет боёв" in anna.chat.last.text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("ruleset", RULESETS)
async def test_rules_pages_through_the_whole_rulebook(world, language, ruleset):
    reader = world.person("Reader", language)
    await reader.says(f"/rules {ruleset}")
    page = reader.chat.last
    read = [page.text]

    await reader.taps(page.labels[0])
    read.append(page.text)
    while "›" in page.labels:
        await reader.taps("›")
        read.append(page.text)

    def letters(text):
        return "".join(char for char in text if char.isalpha())

    assert len(read) == len(pages(ruleset, language))
    assert letters("".join(read)) == letters(Translator(language).rulebook(ruleset))


@pytest.mark.parametrize("name", ["<b>&", "=1+1", "&lt;i&gt; {x} $y", "\u202eשלום"])
async def test_a_name_is_shown_literally_everywhere(world, boris, group, name):
    odd = world.person(name)
    battle = await world.battle(odd, boris, group=group)
    card = group.last
    await boris.says("/battles")
    assert name in boris.chat.last.labels[0]

    await world.acts(boris, battle, "resign")

    for message in (card, group.last, boris.chat.last):
        assert name in message.text
    assert (await world.view(boris, battle))["units"][0]["name"] == name


async def test_every_command_gets_an_answer_in_both_kinds_of_chat(world, anna, group):
    for name in [*COMMANDS, "nonsense"]:
        for chat in (anna.chat, group):
            sent = await anna.says(f"/{name}@FogArenaBot", chat)
            assert chat.last is not sent, chat
            assert "broke on the server" not in chat.last.text
        await world.passes(61)


async def test_a_tap_with_any_data_gets_an_answer(world, anna, boris, group):
    battle = await world.battle(anna, boris, group=group)
    await anna.says("/battle", group)
    lobby = (await world.newest_room(anna)).id
    calls = [
        f"{name}|{room}|{args}" for name in COMMANDS for room in (battle, lobby) for args in ("", "x=9 ²")
    ]

    for data in ["", "|||", "💥", "join|{1}|", "rules||arena 99", "rules||arena ²", *calls]:
        answer = await anna.sends_data(data, on=anna.chat.last)
        assert "broke on the server" not in answer.text, data


async def test_commands_for_other_bots_and_chatter_are_left_alone(anna, group):
    for text in ("/battle@OtherBot", "/weather", "just talking", "/ battle"):
        sent = await anna.says(text, group)
        assert group.last is sent
