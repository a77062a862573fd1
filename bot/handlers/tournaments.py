"""The commands of a tournament's lobby, its bracket and its standings."""

import asyncio
from typing import cast

from bot import names
from bot.buttons import Call, button
from bot.cards.settings import list_page
from bot.delivery.card_jobs import CARD
from bot.delivery.sent_cards import SentCards
from bot.handlers import teams
from bot.handlers.context import RequestContext
from bot.handlers.named_terms import take_named, take_own_map, words_keeping_own_names
from bot.handlers.opening import open_once
from bot.handlers.tournament_choice import tournament_option, tournament_sheet, which_tournament
from bot.handlers.tournament_questions import ask_or_act
from bot.post import Post, lines
from bot.seasons.lines import season_keys
from bot.tournaments import cards, round_cards
from bot.tournaments.bracket import draw_bracket
from bot.tournaments.card_job import round_slot
from bot.tournaments.sheet import TournamentSheet
from bot.tournaments.spreadsheet import standings_csv
from bot.tournaments.texts import bracket_text, standings_text
from engine.lobby.settings import SETTING_PREFIX
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.services.rooms.room import CATALOGUES, Venue
from engine.services.tournaments.repository import TournamentDocument
from engine.tournaments import entry, naming
from engine.tournaments.formats import SEASON_FORMATS, Format
from engine.tournaments.teams import start


async def tournament(context: RequestContext) -> None:
    await _open(context, entry.FORMATS, "cup-chat-usage")


async def season(context: RequestContext) -> None:
    await _open(context, SEASON_FORMATS, "season-chat-usage")


async def _open(context: RequestContext, kinds: tuple[Format, ...], usage: str) -> None:
    assert context.group is not None
    group, offers = context.group, await context.services.group_contents.offers(context.group.id)
    words = words_keeping_own_names(context.call.args, offers)
    formats, rulesets = (
        names.Names({kind: naming.format_name(kind) for kind in kinds}),
        names.rulesets(),
    )
    team_size, team_match = teams.take_terms(words)
    kind = ruleset = pace = None
    for _ in range(2):  # What stands in the middle is at an end by the second time.
        kind = kind or cast(Format | None, formats.take(words))
        ruleset = ruleset or rulesets.take(words)
        pace = pace or names.paces().take(words)
    ruleset = ruleset or group.ruleset or next(iter(CATALOGUES))
    own_map = take_own_map(offers, ruleset, words)
    named = take_named(ruleset, words, with_map=own_map is None)
    if own_map:
        named = named._replace(map=own_map.id)
    if words:
        known = {"formats": formats.listed(context.speaker), "rules": rulesets.listed(context.speaker)}
        raise Refusal(usage, word=" ".join(words)[:40], **known)
    plan = entry.usual_plan(kind or kinds[0], ruleset, CATALOGUES[ruleset]).at_pace(int(pace or group.pace))
    plan.zone, plan.maps = group.zone, [named.map] if named.map else plan.maps
    plan.kit_set, plan.house_rules = named.kit_set, dict(named.house_rules)
    plan.team_size, plan.team_match = team_size, team_match
    venue, language = (
        Venue(group=group.id, topic=context.address.topic),
        group.language or context.player.language,
    )

    async def open_tournament() -> str:
        organising = context.services.organising
        return (await organising.open(context.player.number, context.command_id, language, venue, plan)).id

    tournament_id = await open_once(context, open_tournament)
    if not context.player.reachable:
        await context.answer_tap(url=context.dependencies.links.shown(tournament_id))


async def act(
    context: RequestContext, tournament_doc: TournamentDocument, action: Action
) -> TournamentDocument:
    after = await context.services.organising.act(
        tournament_doc.id, context.player.number, context.command_id, action
    )
    context.has_acted = True
    return after


async def join(context: RequestContext, tournament_doc: TournamentDocument) -> None:
    tournament_doc = await act(context, tournament_doc, Action(action="join"))
    joined = "team-chat-joined" if tournament_doc.tournament.plan.has_teams else "cup-chat-joined"
    joined = joined if context.player.reachable else "cup-chat-joined-unreachable"
    await context.lead_to_private(
        context.say(joined), context.dependencies.links.invitation(tournament_doc.id)
    )
    shown = await context.services.tournaments.show(tournament_doc, context.player.number)
    sheet = TournamentSheet.of(shown, context.player.language, context.dependencies.links)
    if context.player.reachable and (lesson := cards.lesson_offer(sheet)):
        await context.whisper(Post.of(lines(sheet.title, context.say("cup-chat-lesson")), [lesson]))


async def accept_invitation(
    context: RequestContext, tournament_doc: TournamentDocument, join: Action
) -> None:
    if tournament_doc.tournament.plan.has_teams:
        await teams.accept_invitation(context, tournament_doc, join)
        return
    if context.player.number not in tournament_doc.tournament.players:
        tournament_doc = await act(context, tournament_doc, join)
    sheet = await tournament_sheet(context, tournament_doc)
    await context.reply(
        Post.of(
            lines(sheet.title, context.say("cup-chat-joined")),
            [cards.lesson_offer(sheet)],
            [cards.invite_button(sheet)],
        )
    )


async def leave(context: RequestContext, tournament_doc: TournamentDocument) -> None:
    await ask_or_act(context, tournament_doc, Action(action="leave"))


async def begin(context: RequestContext, tournament_doc: TournamentDocument) -> None:
    if tournament_doc.tournament.plan.has_teams and start.makes_up_teams(tournament_doc.tournament):
        await ask_or_act(context, tournament_doc, Action(action="begin"))
        return
    plan = (await act(context, tournament_doc, Action(action="begin"))).tournament.plan
    hours = plan.hours
    if plan.is_season:
        await context.notify(context.say("season-chat-begun"))
    elif hours and not hours.is_open(context.services.store.now()):
        await context.notify(
            context.say("cup-chat-begun-asleep", hours=hours.label, zone=hours.zone), alert=True
        )
    else:
        await context.notify(context.say("cup-chat-begun"))


async def cancel(context: RequestContext, tournament_doc: TournamentDocument) -> None:
    await ask_or_act(context, tournament_doc, Action(action="cancel"))


async def status(context: RequestContext, tournament_doc: TournamentDocument) -> None:
    sheet = await tournament_sheet(context, tournament_doc)
    view = sheet.view
    if view.status == "over":
        await context.reply(cards.podium_card(sheet, private=context.group is None))
    elif context.group is None or view.status == "cancelled":
        await context.reply(cards.main_card(sheet, "", private=context.group is None))
    else:
        playing = [match.round for match in view.matches if match.live]
        playing = playing or (round_cards.rounds_begun(view)[-1:] if view.season else [])
        await context.repost(tournament_doc.id, round_slot(min(playing)) if playing else CARD)


async def terms(context: RequestContext, tournament_doc: TournamentDocument) -> None:
    """Turns the group's card to a page of its settings, or sets one and turns back to the list."""
    page, _, value = context.call.args.partition("=")
    setting = tournament_option(
        context, tournament_doc, SETTING_PREFIX + page, otherwise=f"{SETTING_PREFIX}pace"
    )
    if setting.reason:
        raise Refusal(setting.reason.key, **setting.reason.args)
    if value:
        await act(context, tournament_doc, Action(action=SETTING_PREFIX + page, args={"value": value}))
    elif (param := setting.params[0]).kind == "text" and param.label:
        await context.notify(
            context.say("cup-chat-type-setting", command=f"/gm {page}", what=param.label), alert=True
        )
        return
    page = list_page(page) if value else page
    await _turn_to(context, tournament_doc, page)
    if context.group is None:
        sheet = await tournament_sheet(context, await context.services.tournaments.get(tournament_doc.id))
        await context.replace(cards.main_card(sheet, page, private=True))


async def page(context: RequestContext) -> None:
    await _turn_to(context, await which_tournament(context), context.call.args)


async def bracket(context: RequestContext) -> None:
    def is_drawn(tournament_doc: TournamentDocument) -> bool:
        return tournament_doc.tournament.draw is not None and tournament_doc.tournament.status != "cancelled"

    sheet = await tournament_sheet(context, await which_tournament(context, is_drawn))
    if not sheet.view.matches:
        raise Refusal("cup-refusal-not-begun")
    wanted = int(context.call.args) - 1 if context.call.args.isdecimal() else None
    picture, number, pages = await asyncio.to_thread(draw_bracket, sheet.view, sheet.speaker, wanted)
    turns = [
        button(f"· {n} ·" if n == number + 1 else str(n), Call("bracket", sheet.view.id, str(n)))
        for n in range(1, pages + 1)
    ]
    rows = [turns[start : start + 8] for start in range(0, pages if pages > 1 else 0, 8)]
    ways = [sheet.button("cup-chat-csv", "standings"), sheet.ways_in(context.group is None)[1]]
    post = Post.of(cards.bracket_caption(sheet), *rows, ways, season_keys(sheet.view, sheet.speaker))
    post = post.with_picture(picture, bracket_text(sheet, ways))
    await (context.replace(post) if context.call.args else context.reply(post))


async def standings(context: RequestContext) -> None:
    await send_standings(context, await which_tournament(context))


async def send_standings(context: RequestContext, tournament_doc: TournamentDocument) -> None:
    sheet = await tournament_sheet(context, tournament_doc)
    if not sheet.view.standings:
        raise Refusal("cup-refusal-not-begun")
    name = f"standings-{tournament_doc.id}.csv"
    await context.reply(Post.of(sheet.title).with_file(name, standings_csv(sheet), standings_text(sheet)))


async def _turn_to(context: RequestContext, tournament_doc: TournamentDocument, page: str) -> None:
    def turn(sent_cards: SentCards) -> None:
        sent_cards.page = page

    if context.group:
        await context.dependencies.sent_messages.amend(tournament_doc.id, None, turn)
