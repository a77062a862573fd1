"""The commands that open a lobby and take it to the first turn."""

from collections.abc import Iterable, Mapping
from typing import cast

from bot.buttons import button
from bot.cards.kit_builder import taps_of
from bot.cards.lobby import PRACTICE_TERMS
from bot.cards.settings import SETTINGS_PAGE
from bot.delivery.card_jobs import LOBBY
from bot.delivery.sent_messages import Posting
from bot.handlers.confirmation import agreed
from bot.handlers.context import Talk
from bot.handlers.opening import check_share, open_once
from bot.handlers.room_choice import awaits, offers, which_room
from bot.links import SHOW
from bot.post import Post
from engine.lobby.kit_building import BUILD
from engine.lobby.settings import SETTING_PREFIX, amended
from engine.lobby.state import Terms
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal, Stale
from engine.protocol.text import Text, phrase
from engine.rules.computer import LEVELS, Level
from engine.services.rooms.room import CATALOGUES, Room, Venue
from locales import LANGUAGES
from locales.speaker import Speaker

GM_WORDS = ("gm", "гм")


async def battle(talk: Talk) -> None:
    group = talk.group
    venue = Venue(group=group.id, topic=talk.address.topic) if group else None
    language = (group.language if group else None) or talk.player.language
    words = talk.call.args.split()
    as_gm = bool(words) and words[0].lower() in GM_WORDS
    terms, player = await _terms(talk, words[as_gm:]), talk.player

    async def open_lobby() -> str:
        lobbies = talk.services.lobbies
        return (await lobbies.open(player.number, talk.command_id, language, venue, terms, as_gm)).id

    room_id = await open_once(talk, open_lobby)
    if as_gm and not player.reachable:
        await talk.lead_to_private(talk.say("gm-chat-taken"), talk.office.links.shown(room_id))
    elif not player.reachable:
        await talk.answer_tap(url=talk.office.links.invitation(room_id))


async def practice(talk: Talk) -> None:
    rulesets = {rules: catalogue.name for rules, catalogue in CATALOGUES.items()}
    levels: dict[str, Text] = {level: phrase(f"computer-level-{level}") for level in LEVELS}
    words = talk.call.args.split()
    place = next((place for place in (0, -1) if words and named(words[place], levels)), None)
    level = None if place is None else cast(Level, named(words.pop(place), levels))
    ruleset = named(" ".join(words), rulesets)
    if words and ruleset is None:
        word = " ".join(words)[:40]
        raise Refusal("practice-usage", word=word, rules=", ".join(rulesets), levels=", ".join(levels))
    player = talk.player
    await talk.services.lobbies.practise(player.number, talk.command_id, player.language, ruleset, level)


async def computer(talk: Talk) -> None:
    """Seats one of the level that is named, or takes away the one whose seat is."""
    room, wanted = await _lobby(talk, "add_computer"), talk.call.args
    if wanted.isdecimal():
        await talk.act(room, Action(action="remove_computer", args={"seat": wanted}))
    else:
        await talk.act(room, Action(action="add_computer", args={"level": wanted}))


async def build(talk: Talk) -> None:
    """Opens the bench, or makes one of its taps."""
    room = await which_room(talk, none="chat-no-lobby")
    if not talk.call.args:
        await talk.act(room, Action(action=BUILD.action))
        return
    seq, _, place = talk.call.args.partition(" ")
    bench, player = room.usher().bench(talk.player.number), talk.player.number
    if bench is None:
        raise Refusal("bench-refusal-closed")
    if tap := {str(n): tap for n, tap in enumerate(taps_of(bench))}.get(place):
        if seq != str(room.seq_for(player)):
            raise Stale("refusal-stale")
        await talk.act(room, Action(action=tap.action, args=tap.args))


async def join(talk: Talk) -> None:
    room = await _do(talk, "join")
    await _send_for_kit(talk, room)


async def leave(talk: Talk) -> None:
    room, action = await _lobby(talk, "leave"), Action(action="leave")
    if room.lobby.status != "preparing":
        await talk.act(room, action)
        await talk.notify(talk.say("chat-left"))
        return
    room.usher().check(talk.player.number, action)
    if await agreed(talk, room, "leave"):
        await talk.replace(Post.of(talk.say("chat-left")))


async def switch_team(talk: Talk) -> None:
    await _do(talk, "switch_team")
    await talk.notify(talk.say("chat-switched-team"))


async def begin(talk: Talk) -> None:
    room = await _do(talk, "begin")
    await talk.notify(talk.say("chat-begun" if room.battle else "chat-waiting-for-kits"))


async def cancel(talk: Talk) -> None:
    room, action = await _lobby(talk, "cancel"), Action(action="cancel")
    room.usher().check(talk.player.number, action)
    if await agreed(talk, room, "cancel"):
        await talk.replace(Post.of(talk.say("chat-cancelled")))


async def kit(talk: Talk) -> None:
    may_pick, is_awaited = offers(talk, "choose_kit"), awaits(talk)
    room = await which_room(talk, lambda it: may_pick(it) and is_awaited(it), may_pick, none="chat-no-lobby")
    kits, wanted = room.usher().kits(talk.player.number), talk.call.args
    if not wanted and may_pick(room):
        await talk.office.postings.repost(room.id, talk.player.number, LOBBY)
        return
    numbered = {str(number): card.id for number, card in enumerate(kits, 1)}
    chosen = numbered.get(wanted) or named(wanted, {card.id: card.name for card in kits})
    if chosen is None and may_pick(room):
        raise Refusal("chat-no-such-kit", count=len(kits))
    await talk.act(room, Action(action="choose_kit", args={"kit": chosen}))
    await talk.notify(talk.say("card-your-kit", kit=next(card.name for card in kits if card.id == chosen)))


async def terms(talk: Talk) -> None:
    """Turns the card to a page of its settings, or sets one and turns back to the list."""
    room = await _lobby(talk, f"{SETTING_PREFIX}pace")
    page, _, value = talk.call.args.partition("=")
    if value:
        await talk.act(room, Action(action=SETTING_PREFIX + page, args={"value": value}))
    else:
        unchanged = Action(action=f"{SETTING_PREFIX}pace", args={"value": str(room.lobby.terms.pace)})
        room.usher().check(talk.player.number, unchanged)

    def turn(posting: Posting) -> None:
        is_shortcut = room.lobby.practice and page in PRACTICE_TERMS
        posting.page = ("" if is_shortcut else SETTINGS_PAGE) if value else page

    await talk.office.postings.amend(room.id, talk.reader, turn)


async def rematch(talk: Talk) -> None:
    past = await which_room(talk, none="chat-no-battle")
    await check_share(talk)
    room = await talk.services.lobbies.rematch(past.id, talk.player.number, talk.command_id)
    if room.lobby.member(talk.player.number):
        await _send_for_kit(talk, room)
    else:
        await talk.lead_to_private(talk.say("chat-rematch-opened"), talk.office.links.shown(room.id))


async def accept_invitation(talk: Talk, room: Room, join: Action) -> None:
    """Seats whoever followed the link, unless they sit there already, and offers the kits."""
    postings, player = talk.office.postings, talk.player.number
    if room.battle is None and (room.lobby.member(player) or player == room.lobby.gm):
        await postings.repost(room.id, player, LOBBY)
        return
    try:
        await talk.act(room, join)
    except Refusal as refusal:
        watch = button(talk.say("button-watch"), talk.call._replace(args=SHOW + room.id))
        await talk.reply(Post.of(talk.speaker(refusal.reason), [watch if room.battle else None]))


def named(word: str, names: Mapping[str, Text]) -> str | None:
    """The id that a word stands for, as itself or as its name in any language."""
    for item, name in names.items():
        if _plain(word) in map(_plain, [item, *_in_every_language(name)]):
            return item
    return None


def _in_every_language(name: Text) -> Iterable[str]:
    return (Speaker(language)(name) for language in LANGUAGES)


def _plain(word: str) -> str:
    return word.casefold().replace("ё", "е")


async def _terms(talk: Talk, words: list[str]) -> Terms:
    rulesets = {rules: it.name for rules, it in CATALOGUES.items()}
    ruleset = named(words[0], rulesets) if words else None
    rest = " ".join(words[1:] if ruleset else words)
    ruleset = ruleset or (talk.group.ruleset if talk.group else None) or next(iter(CATALOGUES))
    usual = Terms.usual(ruleset, CATALOGUES[ruleset])
    usual.pace = talk.group.pace if talk.group else usual.pace
    if not rest:
        return usual
    maps = {card.id: card.name for card in CATALOGUES[ruleset].maps}
    if ground := named(rest, maps):
        return usual.model_copy(update={"map": ground})
    if own := await _on_own_map(talk, usual, rest):
        return own
    raise Refusal("chat-battle-usage", word=rest[:40], rules=", ".join(rulesets), maps=", ".join(maps))


async def _on_own_map(talk: Talk, usual: Terms, name: str) -> Terms | None:
    if talk.group is None:
        return None
    shelves = talk.services.shelves
    for offer in await shelves.offers(talk.group.id):
        if (offer.ruleset, offer.setting, _plain(offer.name)) == (usual.ruleset, "map", _plain(name)):
            return amended(usual, "map", offer.id, CATALOGUES, await shelves.content(talk.group.id, offer))
    return None


async def _lobby(talk: Talk, action: str) -> Room:
    room = await which_room(talk, offers(talk, action), none="chat-no-lobby")
    if room.battle and action in ("leave", "cancel") and room.lobby.member(talk.player.number):
        raise Refusal("chat-resign-instead")
    return room


async def _do(talk: Talk, action: str) -> Room:
    return await talk.act(await _lobby(talk, action), Action(action=action))


async def _send_for_kit(talk: Talk, room: Room) -> None:
    """The bot cannot write first, so someone who never started it is led to the private chat."""
    invitation = talk.office.links.invitation(room.id)
    joined = (
        "gm-chat-joined-as-substitute" if room.battle else "chat-joined" if talk.group else "chat-joined-here"
    )
    label = "button-private-chat" if room.battle else "option-choose-kit"
    await talk.lead_to_private(talk.say(joined), invitation, label)
