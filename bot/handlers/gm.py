"""The /gm command. What holds a secret is taken, and answered, only in private."""

from typing import Any

from msgspec.structs import replace

from bot.buttons import Call, button
from bot.cards import Sheet
from bot.delivery.card_jobs import PANEL
from bot.drafts import Draft, needs_typing
from bot.gm import cards
from bot.gm.arguments import UnknownListener, readings_of
from bot.gm.naming import Fighters
from bot.handlers.context import RequestContext
from bot.handlers.lobby import named
from bot.handlers.room_choice import rooms_here, which_room
from bot.post import Post, bold, lines
from engine.battle.effects import UNDO
from engine.battle.gm.overrides import ALOUD
from engine.battle.log import GM_PREFIX
from engine.lobby.roles import PASS, TAKE
from engine.protocol.codec import from_json, to_json
from engine.protocol.events import GM
from engine.protocol.prompt import Action, Choice, Option, Param
from engine.protocol.refusal import Forbidden, Refusal, Stale
from engine.protocol.text import phrase
from engine.services.rooms.gm_commands import check_gm, check_may_pass
from engine.services.rooms.questions import SKIP, handing_over, tied
from engine.services.rooms.room import LATE_SECONDS, Room
from locales.addressing import with_audience

RULINGS = ("approve", "refuse")
_AIMED = ("gm_approve", "gm_refuse", "gm_skip", "gm_undo", "gm_kick", "gm_end")
"""Whom or what these hit depends on the moment, so each is tied to what it would hit now."""


async def gm(context: RequestContext) -> None:
    word, rest = [*context.call.args.split(maxsplit=1), "", ""][:2]
    word, player = word.lower(), context.player.number
    if word == "take":
        await _take(context)
        return
    if (
        not word
        and not context.call.room
        and all(room.lobby.gm != player for room in await rooms_here(context))
    ):
        await context.reply(cards.invitation_card(context.speaker, "" if await rooms_here(context) else None))
        return
    if word == "log" and not context.call.room:
        context.call = context.call._replace(room=await _finished_room(context))
    room = await _their_room(context)
    check_gm(room, player)
    own = Sheet.of(
        await context.services.rooms.show(room, player), context.player.language, context.dependencies.links
    )
    if not word:
        options = own.view.desk
        here = await context.sheet(room)
        await context.reply(
            cards.commands_card(
                here, options, room.viewer(player) == GM and bool(room.battle), not context.group
            )
        )
    elif word == "pass":
        await _pass(context, room, rest)
    elif word in cards.QUERIES:
        await _answer(context, room, own, word, rest)
    else:
        await _command(context, room, own, word, rest)


async def confirmed(context: RequestContext) -> None:
    """The danger button under a command that asks first."""
    room = await which_room(context, none="chat-no-battle")
    check_gm(room, context.player.number)
    action = kept_action(context)
    if action.action == PASS.action:
        await _hand_over(context, room, action.args)
    else:
        await _carry_out(context, room, action)


async def reading_chosen(context: RequestContext) -> None:
    """A button under a command that could be read in several ways."""
    room = await which_room(context, none="chat-no-battle")
    await ask_or_do(context, room, kept_action(context), None, by_button=False)


async def ask_or_do(
    context: RequestContext, room: Room, action: Action, option: Option | None, by_button: bool
) -> None:
    """Asks first if the step calls for it, or if a late tap could hit something that the GM did not mean."""
    if action.action not in _AIMED and not _seats_computer(action):
        await _carry_out(context, room, action, option)
        return
    try:
        question = await context.services.gm_commands.question(room, context.player.number, action)
        is_late = context.sent_at is not None and context.sent_at < question.since - LATE_SECONDS
        if is_late and not question.asks_if_late:
            raise Stale("gm-refusal-late")
    except Refusal as refusal:
        await _refuse(context, room, refusal, option)
        return
    action = tied(action, question)
    if not (question.needed or by_button or is_late):
        await _carry_out(context, room, action, option)
        return
    label = context.say(f"gm-command-{action.action.removeprefix(GM_PREFIX)}")
    post = await _question_post(context, room.id, context.speaker(question.text), label, action)
    if context.group and question.secret:
        await _tell_privately(context, room, post)
    else:
        await context.ask(post)


def kept_action(context: RequestContext) -> Action:
    try:
        return from_json(context.call.args if context.resumed else "", Action)
    except ValueError:
        raise Refusal("chat-old-button") from None


async def _their_room(context: RequestContext) -> Room:
    def is_theirs(room: Room) -> bool:
        return room.lobby.gm == context.player.number

    def has_the_replied(room: Room) -> bool:
        return is_theirs(room) and context.typed.replied in room.lobby.players

    elsewhere = context.group and any(
        map(is_theirs, await context.services.rooms.active_of(context.player.number))
    )
    none = "chat-private-only" if elsewhere else "chat-no-battle"
    return await which_room(context, has_the_replied, is_theirs, none=none)


async def _finished_room(context: RequestContext) -> str:
    """The id of the GM's finished battle that they reply to, or of their latest if none is running here."""
    rooms, player = context.services.rooms, context.player.number
    listed = await (rooms.past_in(context.group.id) if context.group else rooms.all_of(player))
    past = [room for room in listed if room.battle and not room.active and room.lobby.gm == player]
    for room in past if context.replies_to else []:
        if (
            context.replies_to
            in (await context.dependencies.sent_messages.of(room.id, context.reader)).message_ids
        ):
            return room.id
    is_running = any(room.battle and room.lobby.gm == player for room in await rooms_here(context))
    return past[0].id if past and not is_running else ""


async def _take(context: RequestContext) -> None:
    player = context.player.number

    def is_their_lobby(room: Room) -> bool:
        return room.battle is None and room.lobby.host == player and room.lobby.gm != player

    room = await which_room(context, is_their_lobby, lambda it: it.lobby.gm != player, none="chat-no-battle")
    room = await context.act(room, Action(action=TAKE.action))
    await point_to_private(
        context, room, "gm-chat-taken" if room.lobby.gm_mode == "overseer" else "gm-chat-taken-seated"
    )


async def point_to_private(context: RequestContext, room: Room, key: str) -> None:
    await context.lead_to_private(context.say(key), context.dependencies.links.shown(room.id))


async def _pass(context: RequestContext, room: Room, rest: str) -> None:
    player = context.player.number
    check_may_pass(room, player)
    number = context.typed.picked.get(rest) if rest else context.typed.replied
    if number is None and rest:
        number = await context.services.gm_commands.heir(
            room, player, Action(action=PASS.action, args={"to": rest})
        )
    if number is None:
        await context.reply(with_usage(context, context.say("gm-chair-pass-hint"), PASS))
        return
    heir = await context.services.players.get(number)
    question = context.speaker(handing_over(room, heir.number, heir.name).text)
    action = Action(action=PASS.action, args={"heir": heir.number})
    await ask_first(context, room.id, question, context.speaker(PASS.label), action)


async def _hand_over(context: RequestContext, room: Room, args: dict[str, Any]) -> None:
    if "heir" not in args:
        raise Refusal("chat-old-button")
    heir = await context.services.players.get(args["heir"])
    await context.services.gm_commands.hand_over(
        room.id, context.player.number, context.command_id, heir.number
    )
    context.has_acted = True
    await context.replace(Post.of(context.say("gm-chat-passed", name=heir.name)))


async def _answer(context: RequestContext, room: Room, own: Sheet, query: str, rest: str) -> None:
    gm_commands, player = context.services.gm_commands, context.player.number
    room.begun_battle()
    if room.viewer(player) != GM:
        raise Forbidden("gm-refusal-seated")
    if query == "sees" and context.group:
        raise Refusal("gm-chat-secret")
    option = _query(query, own)
    readings = await _read(context, room, own, option, rest)
    if len(readings) > 1:
        await _ask_whose_view(context, room, own, readings)
    if len(readings) != 1:
        return
    (action,) = readings
    post: Post | None
    if query == "log":
        post = cards.log_card(own, await gm_commands.chronicle(room, player, action.args.get("before")))
    elif query == "sees":
        post = Post.of(own.speaker(gm_commands.who_sees(room, player, action.args["cell"])))
    elif "player" in action.args:
        seat = int(action.args["player"])
        name = next(own.speaker(place.name) for place in own.view.order if place.seat == seat)
        post = cards.seen_as_card(
            Sheet(gm_commands.view_as(room, player, seat), own.speaker, own.links), name
        )
    else:
        await context.dependencies.sent_messages.repost(room.id, player, PANEL)
        detail = own.view.prompt.detail if own.view.prompt and own.is_ruling else []
        post = cards.ruling_card(own, detail) if detail else None
    await _tell_privately(context, room, post)


async def _command(context: RequestContext, room: Room, own: Sheet, word: str, rest: str) -> None:
    room.begun_battle()
    options = {cards.name_of(option): option for option in (*_rulings(own), *own.view.desk)}
    name = named(word, {name: option.label for name, option in options.items()}) or word
    option = options.get(name)
    if (
        context.group
        and room.viewer(context.player.number) == GM
        and (name in RULINGS or (option and option.secret))
    ):
        raise Refusal("gm-chat-secret")
    if option is None:
        if name not in (*RULINGS, "pause", "resume") and room.lobby.gm_mode == "overseer" and room.active:
            raise Refusal("gm-chat-unknown", word=word[:40])
        await _carry_out(context, room, Action(action=GM_PREFIX + name[:40]))
    elif (
        context.tap
        and not context.resumed
        and not context.group
        and not needs_typing(option)
        and option.enabled
    ):
        await _pick_by_buttons(context, room, own, option)
    elif readings := await _read(context, room, own, option, rest):
        if context.group and any("words" in action.args and "player" in action.args for action in readings):
            raise Refusal("gm-chat-secret")
        if len(readings) > 1:
            await _ask_which(context, room, own, option, readings)
        elif name in RULINGS:
            await _rule(context, room, own, option, readings[0])
        else:
            await ask_or_do(context, room, readings[0], option, by_button=context.tap is not None)


async def _read(context: RequestContext, room: Room, own: Sheet, option: Option, rest: str) -> list[Action]:
    """Every reading of the arguments. There is none once the command's usage has been sent instead."""
    fighters = await _fighters(context, room, own)
    try:
        return readings_of(rest, option, fighters, numbered_names=room.lobby.terms.scene)
    except Refusal as refusal:
        reason = phrase("gm-refusal-seated") if room.lobby.gm_mode == "seated" else refusal.reason
        await context.reply(
            with_usage(context, None if context.tap and not rest else own.speaker(reason), option)
        )
        return []


async def _fighters(context: RequestContext, room: Room, own: Sheet) -> Fighters:
    seats = {player: seat for seat, player in enumerate(room.lobby.players)}
    seated = await context.services.players.all(room.lobby.players)
    usernames = {player.username: seat for seat, player in enumerate(seated) if player.username}
    replied = seats.get(context.typed.replied) if context.typed.replied else None
    picked = {" ".join(text.split()): seats.get(player) for text, player in context.typed.picked.items()}
    return Fighters(own.view, own.speaker.names, usernames, replied, picked)


async def _rule(context: RequestContext, room: Room, own: Sheet, option: Option, ruling: Action) -> None:
    """A ruling's words name their listener as those of `say` do. With none named, they are for the mover."""
    ruling = with_audience(ruling)
    say = next(option for option in own.view.desk if option.action == "gm_say")
    readings = [ruling]
    if "words" in ruling.args and ALOUD not in ruling.args:
        try:
            said = readings_of(ruling.args["words"], say, await _fighters(context, room, own))
        except UnknownListener as unknown:
            await _offer_to_mover(context, room, option, ruling, unknown.name)
            return
        readings = [Action(action=ruling.action, args=ruling.args | reading.args) for reading in said]
    if len(readings) > 1:
        await _ask_which(context, room, own, replace(option, params=[*option.params, *say.params]), readings)
    else:
        await ask_or_do(context, room, readings[0], option, by_button=context.tap is not None)


async def _offer_to_mover(
    context: RequestContext, room: Room, option: Option, ruling: Action, name: str
) -> None:
    question = await context.services.gm_commands.question(room, context.player.number, ruling)
    text = lines(context.speaker(question.text), context.say("gm-chat-words-to-mover", name=name))
    await ask_first(context, room.id, text, context.speaker(option.label), tied(ruling, question))


async def _ask_which(
    context: RequestContext, room: Room, own: Sheet, option: Option, readings: list[Action]
) -> None:
    """It is asked in private, as it may name a fighter whom the group does not know of."""
    gm_commands = context.services.gm_commands
    kept, refusals = [], []
    for action in readings:
        try:
            kept.append(tied(action, await gm_commands.question(room, context.player.number, action)))
        except Refusal as refusal:
            refusals.append(refusal)
    if not kept:
        await _refuse(context, room, refusals[0], option)
        return
    stand_ins = await context.keep([to_json(action).decode() for action in kept])
    calls = [Call("gm_reading", room.id, stand_in) for stand_in in stand_ins]
    await _tell_privately(context, room, cards.readings_card(own, option, kept, calls, context.player.id))


async def _ask_whose_view(context: RequestContext, room: Room, own: Sheet, readings: list[Action]) -> None:
    stand_ins = await context.keep([f"view {int(action.args['player']) + 1}" for action in readings])
    calls = [own.call("gm", stand_in) for stand_in in stand_ins]
    await _tell_privately(
        context, room, cards.readings_card(own, _query("view", own), readings, calls, context.player.id)
    )


async def _pick_by_buttons(context: RequestContext, room: Room, own: Sheet, option: Option) -> None:
    draft = Draft.begin(option, own.view)
    if action := draft.finished(option):
        await finish_draft(context, room, action)
    else:
        await context.dependencies.sent_messages.repost(room.id, context.reader, PANEL, draft)


async def finish_draft(context: RequestContext, room: Room, action: Action) -> None:
    """Takes a command that was put together by buttons. A double tap would skip twice, so that asks first."""
    await ask_or_do(context, room, action, None, by_button=action.action == SKIP)


def is_aimed(action: Action) -> bool:
    is_ruling = action.action.removeprefix(GM_PREFIX) in RULINGS
    return (action.action in _AIMED and not is_ruling) or _seats_computer(action)


def _seats_computer(action: Action) -> bool:
    return action.action == "gm_replace" and action.args.get("level") is not None


async def ask_first(context: RequestContext, subject: str, question: str, label: str, action: Action) -> None:
    await context.ask(await _question_post(context, subject, question, label, action))


async def _question_post(
    context: RequestContext, subject: str, question: str, label: str, action: Action
) -> Post:
    (stand_in,) = await context.keep([to_json(action).decode()])
    sure = button(label, Call("gm_sure", subject, stand_in), "danger")
    never_mind = button(context.say("button-never-mind"), Call("no", args=context.player.id))
    typed = bold(f"/gm {context.call.args}") if context.call.command == "gm" else None
    return Post.of(lines(typed, question), [sure, never_mind])


async def _carry_out(
    context: RequestContext, room: Room, action: Action, option: Option | None = None
) -> None:
    all_seeing = room.viewer(context.player.number) == GM
    try:
        after = await context.act(room, action)
    except Refusal as refusal:
        await _refuse(context, room, refusal, option)
        return
    if context.resumed:
        await context.replace(Post.of(context.say("gm-chat-done")))
    elif context.group or context.tap or not all_seeing:
        await context.notify(context.say("gm-chat-done"))
    is_private_throw = action.action == "gm_dice" and bool(after.battle and after.battle.private_throw)
    answer_is_on_panel = context.group is None or action.action == UNDO or is_private_throw
    if after.viewer(context.player.number) == GM and after.active and answer_is_on_panel:
        await context.dependencies.sent_messages.repost(room.id, context.player.number, PANEL)


async def _refuse(context: RequestContext, room: Room, refusal: Refusal, option: Option | None) -> None:
    """Even why not can be a secret: how many actions there are to undo, say."""
    post = with_usage(
        context, context.speaker(refusal.reason), None if isinstance(refusal, Stale) else option
    )
    await (
        _tell_privately(context, room, post)
        if room.viewer(context.player.number) == GM
        else context.reply(post)
    )


async def _tell_privately(context: RequestContext, room: Room, post: Post | None) -> None:
    if post and context.player.reachable:
        await context.whisper(post)
    if context.group:
        context.is_answered_privately = context.player.reachable
        await point_to_private(
            context, room, "gm-chat-see-private" if context.player.reachable else "gm-chat-start-first"
        )


def with_usage(context: RequestContext, reason: str | None, option: Option | None) -> Post:
    words = context.speaker(option.usage) if option and option.usage else None
    return Post.of(lines(reason, cards.usage(context.speaker, words) if words else None))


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
