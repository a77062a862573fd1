"""Every panel of every ruleset fits a small phone in Russian, and all that can be done is within reach."""

from collections import Counter
from functools import cache, partial
from random import Random

import pytest
from markupsafe import Markup

from bot.buttons import MOST_ROWS, Call
from bot.cards import Sheet, handle
from bot.cards.fitting import height
from bot.cards.panel import MOST_LINES, panel
from bot.drafts import MORE, Draft, listed
from bot.links import Links
from bot.post import MOST_CAPTION, MOST_TEXT, length, plain
from bot.taps import FIRST_PAGE, is_given_by, laid_out, mark_of, slated
from engine.rulesets import RULESETS
from locales.speaker import Speaker
from tests.support.playing import begin, next_move, random_setup

NAMES = [
    "Александра Преображенская",
    "Константин Задунайский",
    *["Вера", "Глеб", "Дарья", "Евгений", "Жанна", "Захар"],
]
MOST_ACTIONS = 90
MOST_DEAD_BUTTONS = 2

pytestmark = [pytest.mark.usefixtures("blank_maps"), pytest.mark.parametrize("ruleset", RULESETS)]


@cache
def moments(ruleset):
    """The sheets of movers and of a few others, in a duel and the fullest battle, with the last line read."""
    rules, found = RULESETS[ruleset], []
    for seats in (2, max(card.max_seats for card in rules.catalogue.maps)):
        rng, read = Random(seats), {}
        referee = begin(rules, random_setup(rules, rng, seats), rng, "cyrillic")
        for step in range(MOST_ACTIONS):
            if referee.battle.over:
                break
            mover, action = next_move(referee, rng)
            for seat in {mover, mover if step % 5 else rng.randrange(seats)}:
                sheet = Sheet(referee.view(seat), Speaker("ru", NAMES), Links("https://arena.example"))
                found.append((sheet, read.get(seat, 0)))
            read[mover] = referee.view(mover).log[-1].n if referee.view(mover).log else 0
            referee.act(mover, action, 0.0)
    return found


def names_on(post):
    """What its buttons carry after the view's number."""
    calls = (Call.unpack(key.callback_data) for row in post.rows for key in row if key.callback_data)
    return [call.args.partition(" ")[2] for call in calls]


def pages_of(sheet, since):
    """Every page of the keyboard that taps lead to, the first one first."""
    pages, waiting = {}, [FIRST_PAGE]
    while waiting:
        name = waiting.pop(0)
        pages[name] = panel(sheet, since, Draft(sheet.view.seq, name), stopped_until=1.0)
        waiting += {name for name in names_on(pages[name]) if name.startswith(FIRST_PAGE)} - {
            *pages,
            *waiting,
        }
    return list(pages.values())


def assert_fits(post):
    assert len(post.rows) <= MOST_ROWS, post.rows
    assert height(post.html) <= MOST_LINES, post.html
    assert length(Markup(post.html)) <= (MOST_CAPTION if post.picture else MOST_TEXT)


def test_every_page_fits_and_every_action_and_reason_is_on_one(ruleset):
    for sheet, since in moments(ruleset):
        pages, prompt = pages_of(sheet, since), sheet.view.prompt
        names = {name for post in pages for name in names_on(post)}
        taps = slated(prompt) if prompt else []
        laid = laid_out(prompt) if prompt else None
        for post in pages:
            assert_fits(post)
            assert sum(key.text.startswith("✖") for row in post.rows for key in row) <= MOST_DEAD_BUTTONS
        assert {mark_of(tap) for tap in taps} <= names
        for option in sheet.options:
            if option.keyless or is_given_by(taps, option) or handle(option.action) in names:
                continue
            if not option.enabled:
                assert any(sheet.speaker(option.reason) in plain(post.html) for post in pages[1:])
            else:
                assert laid
                assert {mark_of(tap) for tap in laid.taps if tap.action == option.action} <= names
                assert laid.taps[0].action == option.action


def places_on(sheet, post):
    """Each option's row, counted from the foot as a chat holds a message, and its key's span in that row."""
    return {
        name: (height, column / len(row), (column + 1) / len(row))
        for height, row in enumerate(reversed(post.rows))
        for column, key in enumerate(row)
        if sheet.option(name := Call.unpack(key.callback_data or "").args.partition(" ")[2])
    }


def test_a_key_is_where_it_was_when_the_question_was_last_asked(ruleset):
    """A few give way: those that borrow a row, and those above a third row that has closed."""
    last, stayed, moved = {}, Counter(), Counter()
    for sheet, since in (moment for moment in moments(ruleset) if moment[0].view.prompt):
        options = sheet.view.prompt.options
        question = len(sheet.view.order), sheet.view.seat, *(option.action for option in options)
        now, then = places_on(sheet, panel(sheet, since)), last.get(question, {})
        for name in now.keys() & then.keys():
            (row, left, right), (old_row, old_left, old_right) = now[name], then[name]
            (stayed if row == old_row and left < old_right and old_left < right else moved)[name] += 1
        last[question] = now

    assert not {"end_turn", "roll", "pass", "accept"} & moved.keys()
    assert moved.total() < stayed.total() / 10


async def test_a_lobby_and_the_gms_commands_fit_on_every_page_and_the_pages_hold_every_key(world, ruleset):
    host, guest, gm = (world.person(name, "ru") for name in NAMES[:3])

    async def keys_on_pages(person, card):
        seen = []
        while card.labels not in seen:
            assert len(card.keyboard) <= MOST_ROWS, card.labels
            seen.append(card.labels)
            for more in (key for key in card.buttons if key.text.startswith("⋯")):
                await person.sends_data(more.callback_data, on=card)
        return [label for labels in seen for label in labels]

    await host.says(f"/practice {ruleset}")
    assert await keys_on_pages(host, host.chat.last)
    await guest.says(f"/battle {ruleset}")
    lobby = (await world.newest_room(guest)).id
    for action, value in (("set_pace", "600"), ("set_pace", "3600"), ("set_teams", "on")):
        if any(option["action"] == action for option in (await world.view(guest, lobby))["anytime"]):
            await world.acts(guest, lobby, action, value=value)
        card = guest.finds("Настройки")[0]
        await keys_on_pages(guest, card)
        assert sum(key.callback_data.startswith("kit|") for key in card.buttons if key.callback_data) == len(
            (await world.view(guest, lobby))["lobby"]["kits"]
        )
    await guest.taps("Настройки")
    shown = await keys_on_pages(guest, card)
    for option in (await world.view(guest, lobby))["anytime"]:
        assert not option["action"].startswith("set_") or any(option["label"] in label for label in shown)

    battle = await world.battle(host, guest, gm=gm, rules=ruleset)
    await gm.says("/gm")
    shown = await keys_on_pages(gm, gm.chat.last)
    assert {option["label"] for option in (await world.view(gm, battle))["desk"]} <= {*shown}


def test_the_first_question_of_every_action_fits_and_its_pages_hold_every_answer(ruleset):
    for sheet, since in moments(ruleset)[::6]:
        for option in (option for option in sheet.options if option.enabled and option.params):
            draft, keys = Draft.begin(option, sheet.view), set()
            show = partial(panel, sheet, since, draft)
            while not (shown := set(names_on(post := show()))) <= keys:
                assert_fits(post)
                keys |= shown
                draft.press(MORE, option, sheet.view)
            param = draft.asked(option)
            values = listed(param) if param else None
            assert {str(place) for place in range(len(values or []))} <= keys
