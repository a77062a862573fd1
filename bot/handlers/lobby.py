"""The commands that open a lobby and take it to the first turn."""

from typing import cast

from msgspec.structs import replace

from bot import names
from bot.buttons import button
from bot.cards.kit_builder import taps_of
from bot.cards.lobby import PRACTICE_TERMS
from bot.cards.settings import list_page
from bot.delivery.card_jobs import LOBBY
from bot.delivery.sent_cards import SentCards
from bot.handlers.confirmation import agreed
from bot.handlers.context import RequestContext
from bot.handlers.named_terms import take_named, take_own_map, words_keeping_own_names
from bot.handlers.opening import check_share, open_once
from bot.handlers.room_choice import awaits, offers, which_room
from bot.links import SHOW
from bot.names import Names
from bot.post import Post
from engine.lobby.kit_building import BUILD
from engine.lobby.settings import SETTING_PREFIX, amended
from engine.lobby.terms import Terms
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal, Stale
from engine.protocol.text import phrase, verbatim
from engine.rules.computer import LEVELS, Level
from engine.services.people.groups import Group
from engine.services.rooms.lobbies import practice_terms
from engine.services.rooms.room import CATALOGUES, Room, Venue


async def battle(context: RequestContext) -> None:
    group = context.group
    venue = Venue(group=group.id, topic=context.address.topic) if group else None
    language = (group.language if group else None) or context.player.language
    words = context.call.args.split()
    as_gm = bool(words) and names.means(words[0], "gm")
    terms, player = await _terms(context, words[as_gm:]), context.player

    async def open_lobby() -> str:
        lobbies = context.services.lobbies
        return (await lobbies.open(player.number, context.command_id, language, venue, terms, as_gm)).id

    room_id = await open_once(context, open_lobby)
    if as_gm and not player.reachable:
        await context.lead_to_private(context.say("gm-chat-taken"), context.dependencies.links.shown(room_id))
    elif not player.reachable:
        await context.answer_tap(url=context.dependencies.links.invitation(room_id))


async def practice(context: RequestContext) -> None:
    player, lobbies = context.player, context.services.lobbies
    offers = await lobbies.offers_for(player.number) if context.call.args else []
    words, rulesets = words_keeping_own_names(context.call.args, offers), names.rulesets()
    levels = Names({level: phrase(f"computer-level-{level}") for level in LEVELS})
    level, ruleset = cast(Level | None, levels.take(words)), rulesets.take(words)
    own_map = take_own_map(offers, ruleset or next(iter(CATALOGUES)), words)
    named = take_named(ruleset or next(iter(CATALOGUES)), words)
    level = level or cast(Level | None, levels.take(words))
    if words:
        rules, known = rulesets.listed(context.speaker), levels.listed(context.speaker)
        raise Refusal("practice-usage", word=" ".join(words)[:40], rules=rules, levels=known)
    terms = named.laid_on(practice_terms(ruleset))
    if own_map:
        terms = amended(
            terms, "map", own_map.id, CATALOGUES, await lobbies.content_for(player.number, own_map)
        )
    await lobbies.practise(player.number, context.command_id, player.language, terms, level)


async def computer(context: RequestContext) -> None:
    """Seats one of the level that is named, or takes away the one whose seat is."""
    room, wanted = await _lobby(context, "add_computer"), context.call.args
    if wanted.isdecimal():
        await context.act(room, Action(action="remove_computer", args={"seat": wanted}))
    else:
        await context.act(room, Action(action="add_computer", args={"level": wanted}))


async def build(context: RequestContext) -> None:
    """Opens the kit builder, or makes one of its taps."""
    room = await which_room(context, none="chat-no-lobby")
    if not context.call.args:
        await context.act(room, Action(action=BUILD.action))
        return
    seq, _, place = context.call.args.partition(" ")
    builder, player = room.lobby_actions().builder(context.player.number), context.player.number
    if builder is None:
        raise Refusal("bench-refusal-closed")
    if tap := {str(n): tap for n, tap in enumerate(taps_of(builder))}.get(place):
        if seq != str(room.seq_for(player)):
            raise Stale("refusal-stale")
        await context.act(room, Action(action=tap.action, args=tap.args))


async def join(context: RequestContext) -> None:
    room = await _do(context, "join")
    await _send_for_kit(context, room)


async def leave(context: RequestContext) -> None:
    room, action = await _lobby(context, "leave"), Action(action="leave")
    if room.lobby.status != "preparing":
        await context.act(room, action)
        await context.notify(context.say("chat-left"))
        return
    room.lobby_actions().check(context.player.number, action)
    if await agreed(context, room, "leave"):
        await context.replace(Post.of(context.say("chat-left")))


async def switch_team(context: RequestContext) -> None:
    await _do(context, "switch_team")
    await context.notify(context.say("chat-switched-team"))


async def begin(context: RequestContext) -> None:
    room = await _do(context, "begin")
    await context.notify(context.say("chat-begun" if room.has_begun else "chat-waiting-for-kits"))


async def cancel(context: RequestContext) -> None:
    room, action = await _lobby(context, "cancel"), Action(action="cancel")
    room.lobby_actions().check(context.player.number, action)
    if await agreed(context, room, "cancel"):
        await context.replace(Post.of(context.say("chat-cancelled")))


async def kit(context: RequestContext) -> None:
    may_pick, is_awaited = offers(context, "choose_kit"), awaits(context)
    room = await which_room(
        context, lambda room: may_pick(room) and is_awaited(room), may_pick, none="chat-no-lobby"
    )
    kits, wanted = room.lobby_actions().kits(context.player.number), context.call.args
    if not wanted and may_pick(room):
        await context.dependencies.sent_messages.repost(room.id, context.player.number, LOBBY)
        return
    numbered = {str(number): card.id for number, card in enumerate(kits, 1)}
    chosen = numbered.get(wanted) or Names({card.id: card.name for card in kits}).find(wanted)
    if chosen is None and may_pick(room):
        raise Refusal("chat-no-such-kit", count=len(kits))
    await context.act(room, Action(action="choose_kit", args={"kit": chosen}))
    await context.notify(
        context.say("card-your-kit", kit=next(card.name for card in kits if card.id == chosen))
    )


async def terms(context: RequestContext) -> None:
    """Turns the card to a page of its settings, or sets one and turns back to the list."""
    room = await _lobby(context, f"{SETTING_PREFIX}pace")
    page, _, value = context.call.args.partition("=")
    if value:
        await context.act(room, Action(action=SETTING_PREFIX + page, args={"value": value}))
    else:
        unchanged = Action(action=f"{SETTING_PREFIX}pace", args={"value": str(room.lobby.terms.pace)})
        room.lobby_actions().check(context.player.number, unchanged)

    def turn(sent_cards: SentCards) -> None:
        is_shortcut = room.lobby.practice and page in PRACTICE_TERMS
        sent_cards.page = ("" if is_shortcut else list_page(page)) if value else page

    await context.dependencies.sent_messages.amend(room.id, context.reader, turn)


async def rematch(context: RequestContext) -> None:
    past = await which_room(context, none="chat-no-battle")
    await check_share(context)
    room = await context.services.rematches.join(past.id, context.player.number, context.command_id)
    if room.lobby.member(context.player.number):
        await _send_for_kit(context, room)
    else:
        may_join = room.lobby.terms.broadcast and context.player.number != room.lobby.gm
        news = context.say("broadcast-rematch" if may_join else "chat-rematch-opened")
        await context.lead_to_private(news, context.dependencies.links.shown(room.id))


async def accept_invitation(context: RequestContext, room: Room, join: Action) -> None:
    """Seats whoever followed the link, unless they sit there already, and offers the kits."""
    sent_messages, player = context.dependencies.sent_messages, context.player.number
    if not room.has_begun and (room.lobby.member(player) or player == room.lobby.gm):
        await sent_messages.repost(room.id, player, LOBBY)
        return
    try:
        await context.act(room, join)
    except Refusal as refusal:
        watch = button(context.say("button-watch"), context.call._replace(args=SHOW + room.id))
        await context.reply(Post.of(context.speaker(refusal.reason), [watch if room.has_begun else None]))


async def _terms(context: RequestContext, words: list[str]) -> Terms:
    """The rules come first, then a map, a pace, a set of kits and a way to win."""
    group, rulesets = context.group, names.rulesets()
    own_map = await _on_own_map(context, _usual_terms(group), " ".join(words))
    if own_map and not rulesets.find(" ".join(words)):
        return own_map
    usual = _usual_terms(group, rulesets.take(words))
    # A map's own name may begin with a pace's, or a set's.
    on_map = await _on_map(context, usual, " ".join(words))
    if on_map is None:
        usual = _at_named_pace(usual, words)
        on_map = await _on_map(context, usual, " ".join(words))
    if on_map is None:
        usual = take_named(usual.ruleset, words, with_map=False).laid_on(usual)
        on_map = await _on_map(context, _at_named_pace(usual, words), " ".join(words))
    if on_map is None:
        maps = names.maps(usual.ruleset).listed(context.speaker)
        raise Refusal(
            "chat-battle-usage", word=" ".join(words)[:40], rules=rulesets.listed(context.speaker), maps=maps
        )
    return on_map


def _at_named_pace(terms: Terms, words: list[str]) -> Terms:
    pace = names.paces().take(words)
    return terms.at_pace(int(pace)) if pace else terms


def _usual_terms(group: Group | None, ruleset: str | None = None) -> Terms:
    ruleset = ruleset or (group.ruleset if group else None) or next(iter(CATALOGUES))
    usual = Terms.usual(ruleset, CATALOGUES[ruleset])
    return usual.at_pace(group.pace) if group else usual


async def _on_map(context: RequestContext, usual: Terms, name: str) -> Terms | None:
    if not name:
        return usual
    shipped = names.maps(usual.ruleset).find(name)
    own = None if shipped == name else await _on_own_map(context, usual, name)
    return own or (replace(usual, map=shipped) if shipped else None)


async def _on_own_map(context: RequestContext, usual: Terms, name: str) -> Terms | None:
    if context.group is None or not name:
        return None
    group_contents = context.services.group_contents
    listed = await group_contents.offers(context.group.id)
    offers = {offer.id: offer for offer in listed if (offer.ruleset, offer.setting) == (usual.ruleset, "map")}
    found = Names({offer.id: verbatim(offer.name) for offer in offers.values()}, by_part=False).find(name)
    if found is None:
        return None
    return amended(
        usual, "map", found, CATALOGUES, await group_contents.content(context.group.id, offers[found])
    )


async def _lobby(context: RequestContext, action: str) -> Room:
    room = await which_room(context, offers(context, action), none="chat-no-lobby")
    if room.has_begun and action in ("leave", "cancel") and room.lobby.member(context.player.number):
        raise Refusal("chat-resign-instead")
    return room


async def _do(context: RequestContext, action: str) -> Room:
    return await context.act(await _lobby(context, action), Action(action=action))


async def _send_for_kit(context: RequestContext, room: Room) -> None:
    """The bot cannot write first, so someone who never started it is led to the private chat."""
    invitation = context.dependencies.links.invitation(room.id)
    joined = (
        "gm-chat-joined-as-substitute"
        if room.has_begun
        else "chat-joined"
        if context.group
        else "chat-joined-here"
    )
    label = "button-private-chat" if room.has_begun else "option-choose-kit"
    await context.lead_to_private(context.say(joined), invitation, label)
