"""The /gm command. What holds a secret is taken, and answered, only in private."""

from typing import Any

from bot.buttons import Call, button
from bot.cards import Sheet
from bot.delivery.card_jobs import PANEL
from bot.drafts import Draft, needs_typing
from bot.gm import cards
from bot.gm.arguments import readings_of
from bot.gm.naming import Fighters
from bot.handlers.context import Talk
from bot.handlers.lobby import named
from bot.handlers.room_choice import rooms_here, which_room
from bot.post import Post, bold, lines
from engine.battle.effects import UNDO
from engine.battle.log import GM_PREFIX
from engine.lobby.roles import PASS, TAKE
from engine.protocol.events import GM
from engine.protocol.prompt import Action, Choice, Option, Param
from engine.protocol.refusal import Forbidden, Refusal, Stale
from engine.protocol.text import phrase
from engine.services.questions import SKIP, handing_over, tied
from engine.services.rooms.gm_commands import check_gm, check_may_pass
from engine.services.rooms.room import LATE_SECONDS, Room
from locales.addressing import with_audience

RULINGS = ("approve", "refuse")
_AIMED = ("gm_approve", "gm_refuse", "gm_skip", "gm_undo", "gm_kick", "gm_end")
"""Whom or what these hit depends on the moment, so each is tied to what it would hit now."""


async def gm(talk: Talk) -> None:
    word, rest = [*talk.call.args.split(maxsplit=1), "", ""][:2]
    word, player = word.lower(), talk.player.number
    if word == "take":
        await _take(talk)
        return
    if not word and not talk.call.room and all(room.lobby.gm != player for room in await rooms_here(talk)):
        await talk.reply(cards.invitation_card(talk.speaker, "" if await rooms_here(talk) else None))
        return
    if word == "log" and not talk.call.room:
        talk.call = talk.call._replace(room=await _finished_room(talk))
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
    action = kept_action(talk)
    if action.action == PASS.action:
        await _hand_over(talk, room, action.args)
    else:
        await _carry_out(talk, room, action)


async def reading_chosen(talk: Talk) -> None:
    """A button under a command that could be read in several ways."""
    room = await which_room(talk, none="chat-no-battle")
    await ask_or_do(talk, room, kept_action(talk), None, by_button=False)


async def ask_or_do(talk: Talk, room: Room, action: Action, option: Option | None, by_button: bool) -> None:
    """Asks first if the step calls for it, or if a late tap could hit something that the GM did not mean."""
    if action.action not in _AIMED:
        await _carry_out(talk, room, action, option)
        return
    try:
        question = await talk.services.mastery.question(room, talk.player.number, action)
        if talk.sent_at is not None and talk.sent_at < question.since - LATE_SECONDS:
            raise Stale("gm-refusal-late")
    except Refusal as refusal:
        await _refuse(talk, room, refusal, option)
        return
    action = tied(action, question)
    if not (question.needed or by_button):
        await _carry_out(talk, room, action, option)
        return
    label = talk.say(f"gm-command-{action.action.removeprefix(GM_PREFIX)}")
    post = await _question_post(talk, room.id, talk.speaker(question.text), label, action)
    if talk.group and question.secret:
        await _tell_privately(talk, room, post)
    else:
        await talk.ask(post)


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


async def _finished_room(talk: Talk) -> str:
    """The id of the GM's finished battle that they reply to, or of their latest if none is running here."""
    rooms, player = talk.services.rooms, talk.player.number
    listed = await (rooms.past_in(talk.group.id) if talk.group else rooms.all_of(player))
    past = [room for room in listed if room.battle and not room.active and room.lobby.gm == player]
    for room in past if talk.replies_to else []:
        if talk.replies_to in (await talk.office.postings.of(room.id, talk.reader)).message_ids:
            return room.id
    is_running = any(room.battle and room.lobby.gm == player for room in await rooms_here(talk))
    return past[0].id if past and not is_running else ""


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
    player = talk.player.number
    check_may_pass(room, player)
    if user := talk.mentions.get(rest) if rest else talk.replied_to:
        heir = await talk.meet(user)
    elif rest:
        number = await talk.services.mastery.heir(room, player, Action(action=PASS.action, args={"to": rest}))
        heir = await talk.services.players.get(number)
    else:
        await talk.reply(with_usage(talk, talk.say("gm-chair-pass-hint"), PASS))
        return
    question = talk.speaker(handing_over(room, heir.number, heir.name).text)
    action = Action(action=PASS.action, args={"heir": heir.number})
    await ask_first(talk, room.id, question, talk.speaker(PASS.label), action)


async def _hand_over(talk: Talk, room: Room, args: dict[str, Any]) -> None:
    if "heir" not in args:
        raise Refusal("chat-old-button")
    heir = await talk.services.players.get(args["heir"])
    await talk.services.mastery.hand_over(room.id, talk.player.number, talk.command_id, heir.number)
    talk.has_acted = True
    await talk.replace(Post.of(talk.say("gm-chat-passed", name=heir.name)))


async def _answer(talk: Talk, room: Room, own: Sheet, query: str, rest: str) -> None:
    mastery, player = talk.services.mastery, talk.player.number
    room.referee()
    if room.viewer(player) != GM:
        raise Forbidden("gm-refusal-seated")
    if query == "sees" and talk.group:
        raise Refusal("gm-chat-secret")
    option = _query(query, own)
    readings = await _read(talk, room, own, option, rest)
    if len(readings) > 1:
        await _ask_whose_view(talk, room, own, readings)
    if len(readings) != 1:
        return
    (action,) = readings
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
    elif talk.tap and not talk.resumed and not talk.group and not needs_typing(option) and option.enabled:
        await _pick_by_buttons(talk, room, own, option)
    elif readings := await _read(talk, room, own, option, rest):
        if talk.group and any("words" in action.args and "player" in action.args for action in readings):
            raise Refusal("gm-chat-secret")
        if len(readings) > 1:
            await _ask_which(talk, room, own, option, readings)
        else:
            await ask_or_do(talk, room, with_audience(readings[0]), option, by_button=talk.tap is not None)


async def _read(talk: Talk, room: Room, own: Sheet, option: Option, rest: str) -> list[Action]:
    """Every reading of the arguments. There is none once the command's usage has been sent instead."""
    seats = {player: seat for seat, player in enumerate(room.lobby.players)}
    seated = await talk.services.players.all(room.lobby.players)
    usernames = {player.username: seat for seat, player in enumerate(seated) if player.username}
    replied = seats.get(talk.replied_to.id) if talk.replied_to else None
    picked = {" ".join(text.split()): seats.get(user.id) for text, user in talk.mentions.items()}
    fighters = Fighters(own.view, own.speaker.names, usernames, replied, picked)
    try:
        return readings_of(rest, option, fighters, numbered_names=room.lobby.terms.scene)
    except Refusal as refusal:
        reason = phrase("gm-refusal-seated") if room.lobby.chair == "seated" else refusal.reason
        await talk.reply(with_usage(talk, None if talk.tap and not rest else own.speaker(reason), option))
        return []


async def _ask_which(talk: Talk, room: Room, own: Sheet, option: Option, readings: list[Action]) -> None:
    """It is asked in private, as it may name a fighter whom the group does not know of."""
    mastery = talk.services.mastery
    kept, refusals = [], []
    for action in readings:
        try:
            kept.append(tied(action, await mastery.question(room, talk.player.number, action)))
        except Refusal as refusal:
            refusals.append(refusal)
    if not kept:
        await _refuse(talk, room, refusals[0], option)
        return
    stand_ins = await talk.keep([action.model_dump_json() for action in kept])
    calls = [Call("gm_reading", room.id, stand_in) for stand_in in stand_ins]
    await _tell_privately(talk, room, cards.readings_card(own, option, kept, calls, talk.player.id))


async def _ask_whose_view(talk: Talk, room: Room, own: Sheet, readings: list[Action]) -> None:
    stand_ins = await talk.keep([f"view {int(action.args['player']) + 1}" for action in readings])
    calls = [own.call("gm", stand_in) for stand_in in stand_ins]
    await _tell_privately(
        talk, room, cards.readings_card(own, _query("view", own), readings, calls, talk.player.id)
    )


async def _pick_by_buttons(talk: Talk, room: Room, own: Sheet, option: Option) -> None:
    draft = Draft.begin(option, own.view)
    if action := draft.finished(option):
        await finish_draft(talk, room, action)
    else:
        await talk.office.postings.repost(room.id, talk.reader, PANEL, draft)


async def finish_draft(talk: Talk, room: Room, action: Action) -> None:
    """Takes a command that was put together by buttons. A double tap would skip twice, so that asks first."""
    await ask_or_do(talk, room, action, None, by_button=action.action == SKIP)


def is_aimed(action: Action) -> bool:
    return action.action in _AIMED and action.action.removeprefix(GM_PREFIX) not in RULINGS


async def ask_first(talk: Talk, subject: str, question: str, label: str, action: Action) -> None:
    await talk.ask(await _question_post(talk, subject, question, label, action))


async def _question_post(talk: Talk, subject: str, question: str, label: str, action: Action) -> Post:
    (stand_in,) = await talk.keep([action.model_dump_json()])
    sure = button(label, Call("gm_sure", subject, stand_in), "danger")
    never_mind = button(talk.say("button-never-mind"), Call("no", args=talk.player.id))
    typed = bold(f"/gm {talk.call.args}") if talk.call.command == "gm" else None
    return Post.of(lines(typed, question), [sure, never_mind])


async def _carry_out(talk: Talk, room: Room, action: Action, option: Option | None = None) -> None:
    all_seeing = room.viewer(talk.player.number) == GM
    try:
        after = await talk.act(room, action)
    except Refusal as refusal:
        await _refuse(talk, room, refusal, option)
        return
    if talk.resumed:
        await talk.replace(Post.of(talk.say("gm-chat-done")))
    elif talk.group or talk.tap or not all_seeing:
        await talk.notify(talk.say("gm-chat-done"))
    is_private_throw = action.action == "gm_dice" and bool(after.battle and after.battle.private_throw)
    answer_is_on_panel = talk.group is None or action.action == UNDO or is_private_throw
    if after.viewer(talk.player.number) == GM and after.active and answer_is_on_panel:
        await talk.office.postings.repost(room.id, talk.player.number, PANEL)


async def _refuse(talk: Talk, room: Room, refusal: Refusal, option: Option | None) -> None:
    """Even why not can be a secret: how many actions there are to undo, say."""
    post = with_usage(talk, talk.speaker(refusal.reason), None if isinstance(refusal, Stale) else option)
    await (_tell_privately(talk, room, post) if room.viewer(talk.player.number) == GM else talk.reply(post))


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
