"""The /gm command. What holds a secret is taken, and answered, only in private."""

from bot.buttons import Call, button
from bot.cards import Sheet
from bot.delivery.tellers import PANEL
from bot.drafts import Draft, needs_typing
from bot.gm import cards
from bot.gm.arguments import read_arguments
from bot.gm.naming import Fighters
from bot.handlers.choosing import rooms_here, which_room
from bot.handlers.lobby import named
from bot.handlers.talk import Talk
from bot.post import Post, bold, lines
from engine.core.events import GM
from engine.core.log import GM_PREFIX
from engine.core.prompt import Action, Choice, Option, Param
from engine.core.refusal import Forbidden, Refusal
from engine.core.text import phrase
from engine.matchmaking.casting import PASS, TAKE
from engine.services.mastery import check_gm
from engine.services.room import Room

RULINGS = ("approve", "refuse")
_NOT_TWICE = ("skip", "undo")
"""A double tap would do these twice, so their buttons ask first."""


async def gm(talk: Talk) -> None:
    word, rest = [*talk.call.args.split(maxsplit=1), "", ""][:2]
    word, player = word.lower(), talk.player.number
    if word == "take":
        await _take(talk)
        return
    if not word and not talk.call.room and all(room.lobby.gm != player for room in await rooms_here(talk)):
        await talk.reply(cards.invitation_card(talk.speaker, "" if await rooms_here(talk) else None))
        return
    room = await _their_room(talk)
    check_gm(room, player)
    own = Sheet.of(await talk.services.rooms.show(room, player), talk.player.language, talk.office.links)
    if not word:
        options = own.view.desk
        here = await talk.sheet(room)
        await talk.reply(
            cards.commands_card(
                here, options, room.viewer(player) == GM and bool(room.battle), not talk.group
            )
        )
    elif word == "pass":
        await _pass(talk, room, rest)
    elif word in cards.QUERIES:
        await _answer(talk, room, own, word, rest)
    else:
        await _command(talk, room, own, word, rest)


async def confirmed(talk: Talk) -> None:
    """The danger button under a command that asks first."""
    room = await which_room(talk, none="chat-no-battle")
    check_gm(room, talk.player.number)
    await _carry_out(talk, room, kept_action(talk))


def kept_action(talk: Talk) -> Action:
    try:
        return Action.model_validate_json(talk.call.args if talk.resumed else "")
    except ValueError:
        raise Refusal("chat-old-button") from None


async def _their_room(talk: Talk) -> Room:
    def is_theirs(room: Room) -> bool:
        return room.lobby.gm == talk.player.number

    def has_the_replied(room: Room) -> bool:
        return is_theirs(room) and talk.replied_to is not None and talk.replied_to.id in room.lobby.players

    elsewhere = talk.group and any(map(is_theirs, await talk.services.rooms.active_of(talk.player.number)))
    none = "chat-private-only" if elsewhere else "chat-no-battle"
    return await which_room(talk, has_the_replied, is_theirs, none=none)


async def _take(talk: Talk) -> None:
    player = talk.player.number

    def is_their_lobby(room: Room) -> bool:
        return room.battle is None and room.lobby.host == player and room.lobby.gm != player

    room = await which_room(talk, is_their_lobby, lambda it: it.lobby.gm != player, none="chat-no-battle")
    room = await talk.act(room, Action(action=TAKE.action))
    await point_to_private(
        talk, room, "gm-chat-taken" if room.lobby.chair == "overseer" else "gm-chat-taken-seated"
    )


async def point_to_private(talk: Talk, room: Room, key: str) -> None:
    await talk.lead_to_private(talk.say(key), talk.office.links.shown(room.id))


async def _pass(talk: Talk, room: Room, rest: str) -> None:
    if rest:
        question, label = talk.say("gm-chair-pass-confirm"), talk.speaker(PASS.label)
        await ask_first(talk, room.id, question, label, Action(action=PASS.action, args={"to": rest}))
    elif talk.replied_to:
        heir = await talk.meet(talk.replied_to)
        await talk.services.mastery.hand_over(room.id, talk.player.number, talk.command_id, heir.number)
        talk.has_acted = True
        await talk.notify(talk.say("gm-chat-passed", name=heir.name))
    else:
        await talk.reply(with_usage(talk, talk.say("gm-chair-pass-hint"), PASS))


async def _answer(talk: Talk, room: Room, own: Sheet, query: str, rest: str) -> None:
    mastery, player = talk.services.mastery, talk.player.number
    room.referee()
    if room.viewer(player) != GM:
        raise Forbidden("gm-refusal-seated")
    if query == "sees" and talk.group:
        raise Refusal("gm-chat-secret")
    option = _query(query, own)
    if (action := await _read(talk, room, own, option, rest)) is None:
        return
    post: Post | None
    if query == "log":
        post = cards.log_card(own, await mastery.chronicle(room, player), action.args.get("before"))
    elif query == "sees":
        post = Post.of(own.speaker(mastery.who_sees(room, player, action.args["cell"])))
    elif "player" in action.args:
        seat = int(action.args["player"])
        name = next(own.speaker(place.name) for place in own.view.order if place.seat == seat)
        post = cards.seen_as_card(Sheet(mastery.view_as(room, player, seat), own.speaker, own.links), name)
    else:
        await talk.office.postings.repost(room.id, player, PANEL)
        detail = own.view.prompt.detail if own.view.prompt and own.is_ruling else []
        post = cards.ruling_card(own, detail) if detail else None
    await _tell_privately(talk, room, post)


async def _command(talk: Talk, room: Room, own: Sheet, word: str, rest: str) -> None:
    room.referee()
    options = {cards.name_of(option): option for option in (*_rulings(own), *own.view.desk)}
    name = named(word, {name: option.label for name, option in options.items()}) or word
    option = options.get(name)
    if (
        talk.group
        and room.viewer(talk.player.number) == GM
        and (name in RULINGS or (option and option.secret))
    ):
        raise Refusal("gm-chat-secret")
    if option is None:
        if name not in (*RULINGS, "pause", "resume") and room.lobby.chair == "overseer" and room.active:
            raise Refusal("gm-chat-unknown", word=word[:40])
        await _carry_out(talk, room, Action(action=GM_PREFIX + name[:40]))
    elif talk.tap and not talk.resumed and name in _NOT_TWICE and (talk.group or name == "skip"):
        question, action = talk.speaker(option.hint or option.label), Action(action=option.action)
        await ask_first(talk, room.id, question, talk.speaker(option.label), action)
    elif talk.tap and not talk.resumed and not talk.group and not needs_typing(option) and option.enabled:
        await _pick_by_buttons(talk, room, own, option)
    elif typed := await _read(talk, room, own, option, rest):
        if talk.group and "words" in typed.args and "player" in typed.args:
            raise Refusal("gm-chat-secret")
        if option.confirm:
            await ask_first(talk, room.id, talk.speaker(option.confirm), talk.speaker(option.label), typed)
        else:
            await _carry_out(talk, room, typed, option)


async def _read(talk: Talk, room: Room, own: Sheet, option: Option, rest: str) -> Action | None:
    """None once the command's usage has been sent instead."""
    seated = await talk.services.players.all(room.lobby.players)
    usernames = {player.username: seat for seat, player in enumerate(seated) if player.username}
    replied = talk.replied_to.id if talk.replied_to else None
    seat = room.lobby.players.index(replied) if replied and replied in room.lobby.players else None
    try:
        return read_arguments(rest, option, Fighters(own.view, own.speaker.names, usernames, seat))
    except Refusal as refusal:
        reason = phrase("gm-refusal-seated") if room.lobby.chair == "seated" else refusal.reason
        await talk.reply(with_usage(talk, None if talk.tap and not rest else own.speaker(reason), option))
        return None


async def _pick_by_buttons(talk: Talk, room: Room, own: Sheet, option: Option) -> None:
    draft = Draft.begin(option, own.view)
    if action := draft.finished(option):
        await _carry_out(talk, room, action, option)
    else:
        await talk.office.postings.repost(room.id, talk.reader, PANEL, draft)


async def ask_first(talk: Talk, subject: str, question: str, label: str, action: Action) -> None:
    (stand_in,) = await talk.keep([action.model_dump_json()])
    sure = button(label, Call("gm_sure", subject, stand_in), "danger")
    never_mind = button(talk.say("button-never-mind"), Call("no", args=talk.player.id))
    typed = bold(f"/gm {talk.call.args}") if talk.call.command == "gm" else None
    await talk.ask(Post.of(lines(typed, question), [sure, never_mind]))


async def _carry_out(talk: Talk, room: Room, action: Action, option: Option | None = None) -> None:
    all_seeing = room.viewer(talk.player.number) == GM
    try:
        after = await talk.act(room, action)
    except Refusal as refusal:
        # Even why not can be a secret: how many actions there are to undo, say.
        post = with_usage(talk, talk.speaker(refusal.reason), option)
        await (_tell_privately(talk, room, post) if all_seeing else talk.reply(post))
        return
    if talk.resumed:
        await talk.replace(Post.of(talk.say("gm-chat-done")))
    elif talk.group or talk.tap or not all_seeing:
        await talk.notify(talk.say("gm-chat-done"))
    if (
        after.viewer(talk.player.number) == GM
        and after.active
        and (talk.group is None or action.action == f"{GM_PREFIX}undo")
    ):
        await talk.office.postings.repost(room.id, talk.player.number, PANEL)


async def _tell_privately(talk: Talk, room: Room, post: Post | None) -> None:
    if post and talk.player.reachable:
        await talk.whisper(post)
    if talk.group:
        talk.is_answered_privately = talk.player.reachable
        await point_to_private(
            talk, room, "gm-chat-see-private" if talk.player.reachable else "gm-chat-start-first"
        )


def with_usage(talk: Talk, reason: str | None, option: Option | None) -> Post:
    words = talk.speaker(option.usage) if option and option.usage else None
    return Post.of(lines(reason, cards.usage(talk.speaker, words) if words else None))


def _rulings(own: Sheet) -> list[Option]:
    prompt = own.view.prompt
    return [option for option in prompt.options if option.action.startswith(GM_PREFIX)] if prompt else []


def _query(name: str, own: Sheet) -> Option:
    seats = [Choice(value=str(place.seat), label=place.name) for place in own.view.order]
    param = {
        "view": Param(name="player", kind="choice", choices=seats, people=True, optional=True),
        "sees": Param(name="cell", kind="cell"),
        "log": Param(name="before", kind="number", optional=True),
    }[name]
    label, words = phrase(f"gm-chat-command-{name}"), phrase(f"gm-chat-usage-{name}")
    return Option(action=name, label=label, usage=words, params=[param])
