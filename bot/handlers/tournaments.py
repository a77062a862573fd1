"""The commands of a tournament's lobby, its bracket and its standings."""

import asyncio

from bot.buttons import Call, button
from bot.cards.settings import SETTINGS_PAGE
from bot.delivery.card_jobs import CARD
from bot.delivery.sent_messages import Posting
from bot.handlers.context import Talk
from bot.handlers.cup_questions import ask_or_act
from bot.handlers.lobby import named
from bot.handlers.opening import open_once
from bot.handlers.tournament_choice import cup_option, cup_sheet, which_cup
from bot.post import Post, lines
from bot.tournaments import cards
from bot.tournaments.bracket import draw_bracket
from bot.tournaments.card_job import round_slot
from bot.tournaments.spreadsheet import standings_csv
from bot.tournaments.texts import bracket_text, standings_text
from engine.lobby.settings import SETTING_PREFIX
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.services.rooms.room import CATALOGUES, Venue
from engine.services.tournaments.repository import Cup
from engine.tournaments import entry, naming


async def tournament(talk: Talk) -> None:
    assert talk.group is not None
    group, kind, ruleset = talk.group, entry.FORMATS[0], talk.group.ruleset or next(iter(CATALOGUES))
    rulesets = {rules: catalogue.name for rules, catalogue in CATALOGUES.items()}
    for word in talk.call.args.split():
        if found := next((it for it in entry.FORMATS if named(word, {it: naming.format_name(it)})), None):
            kind = found
        elif rules := named(word, rulesets):
            ruleset = rules
        else:
            raise Refusal(
                "cup-chat-usage", word=word[:40], formats=", ".join(entry.FORMATS), rules=", ".join(rulesets)
            )
    plan = entry.usual_plan(kind, ruleset, CATALOGUES[ruleset])
    plan.pace, plan.zone = group.pace, group.zone
    venue, language = Venue(group=group.id, topic=talk.address.topic), group.language or talk.player.language

    async def open_cup() -> str:
        organising = talk.services.organising
        return (await organising.open(talk.player.number, talk.command_id, language, venue, plan)).id

    cup_id = await open_once(talk, open_cup)
    if not talk.player.reachable:
        await talk.answer_tap(url=talk.office.links.shown(cup_id))


async def act(talk: Talk, cup: Cup, action: Action) -> Cup:
    after = await talk.services.organising.act(cup.id, talk.player.number, talk.command_id, action)
    talk.has_acted = True
    return after


async def join(talk: Talk, cup: Cup) -> None:
    await act(talk, cup, Action(action="join"))
    joined = "cup-chat-joined" if talk.player.reachable else "cup-chat-joined-unreachable"
    await talk.lead_to_private(talk.say(joined), talk.office.links.invitation(cup.id))


async def accept_invitation(talk: Talk, cup: Cup, join: Action) -> None:
    if talk.player.number not in cup.tournament.players:
        cup = await act(talk, cup, join)
    sheet = await cup_sheet(talk, cup)
    await talk.reply(Post.of(lines(sheet.title, talk.say("cup-chat-joined")), [cards.invite_button(sheet)]))


async def leave(talk: Talk, cup: Cup) -> None:
    await ask_or_act(talk, cup, Action(action="leave"))


async def begin(talk: Talk, cup: Cup) -> None:
    hours = (await act(talk, cup, Action(action="begin"))).tournament.plan.hours
    if hours and not hours.is_open(talk.services.store.now()):
        await talk.notify(talk.say("cup-chat-begun-asleep", hours=hours.label, zone=hours.zone), alert=True)
    else:
        await talk.notify(talk.say("cup-chat-begun"))


async def cancel(talk: Talk, cup: Cup) -> None:
    await ask_or_act(talk, cup, Action(action="cancel"))


async def status(talk: Talk, cup: Cup) -> None:
    sheet = await cup_sheet(talk, cup)
    view = sheet.view
    if view.status == "over":
        await talk.reply(cards.podium_card(sheet, private=talk.group is None))
    elif talk.group is None or view.status == "cancelled":
        await talk.reply(cards.main_card(sheet, "", private=talk.group is None))
    else:
        playing = [match.round for match in view.matches if match.live]
        await talk.repost(cup.id, round_slot(min(playing)) if playing else CARD)


async def terms(talk: Talk, cup: Cup) -> None:
    """Turns the group's card to a page of its settings, or sets one and turns back to the list."""
    page, _, value = talk.call.args.partition("=")
    setting = cup_option(talk, cup, SETTING_PREFIX + page, otherwise=f"{SETTING_PREFIX}pace")
    if setting.reason:
        raise Refusal(setting.reason.key, **setting.reason.args)
    if value:
        await act(talk, cup, Action(action=SETTING_PREFIX + page, args={"value": value}))
    elif (param := setting.params[0]).kind == "text" and param.label:
        await talk.notify(
            talk.say("cup-chat-type-setting", command=f"/gm {page}", what=param.label), alert=True
        )
        return
    await _turn_to(talk, cup, SETTINGS_PAGE if value else page)
    if talk.group is None:
        sheet = await cup_sheet(talk, await talk.services.cups.get(cup.id))
        await talk.replace(cards.main_card(sheet, SETTINGS_PAGE if value else page, private=True))


async def page(talk: Talk) -> None:
    await _turn_to(talk, await which_cup(talk), talk.call.args)


async def bracket(talk: Talk) -> None:
    def is_drawn(cup: Cup) -> bool:
        return cup.tournament.draw is not None and cup.tournament.status != "cancelled"

    sheet = await cup_sheet(talk, await which_cup(talk, is_drawn))
    if not sheet.view.matches:
        raise Refusal("cup-refusal-not-begun")
    wanted = int(talk.call.args) - 1 if talk.call.args.isdecimal() else 0
    picture, number, pages = await asyncio.to_thread(draw_bracket, sheet.view, sheet.speaker, wanted)
    turns = [
        button(f"· {n} ·" if n == number + 1 else str(n), Call("bracket", sheet.view.id, str(n)))
        for n in range(1, pages + 1)
    ]
    rows = [turns[start : start + 8] for start in range(0, pages if pages > 1 else 0, 8)]
    ways = [sheet.button("cup-chat-csv", "standings"), sheet.ways_in(talk.group is None)[1]]
    post = Post.of(cards.bracket_caption(sheet), *rows, ways).with_picture(picture, bracket_text(sheet, ways))
    await (talk.replace(post) if talk.call.args else talk.reply(post))


async def standings(talk: Talk) -> None:
    await send_standings(talk, await which_cup(talk))


async def send_standings(talk: Talk, cup: Cup) -> None:
    sheet = await cup_sheet(talk, cup)
    if not sheet.view.standings:
        raise Refusal("cup-refusal-not-begun")
    name = f"standings-{cup.id}.csv"
    await talk.reply(Post.of(sheet.title).with_file(name, standings_csv(sheet), standings_text(sheet)))


async def _turn_to(talk: Talk, cup: Cup, page: str) -> None:
    def turn(posting: Posting) -> None:
        posting.page = page

    if talk.group:
        await talk.office.postings.amend(cup.id, None, turn)
