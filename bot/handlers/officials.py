"""/gm for a tournament's organiser and judges. Nothing in it is secret, so it all works in the group too."""

from bot.buttons import Call, app_button, button, in_rows
from bot.delivery.tellers import LOBBY, PANEL
from bot.gm import cards
from bot.gm.arguments import read_arguments
from bot.gm.naming import Entrants
from bot.handlers import gm, tournaments
from bot.handlers.choosing import rooms_here
from bot.handlers.choosing_cups import cup_meant, cup_sheet, cups_here, which_cup
from bot.handlers.lobby import named
from bot.handlers.talk import Talk
from bot.post import Post, bold, code, joined, lines, paragraphs
from bot.tournaments.cards import CupSheet, audit_card
from engine.core.prompt import Action, Option
from engine.core.refusal import Forbidden, Refusal
from engine.matchmaking.settings import SETTING_PREFIX
from engine.matchmaking.tournament.officials import NeedsConsent
from engine.services.cups import Cup, is_cup_id
from engine.services.room import CATALOGUES

SETTINGS = ("maps", "hours", "start")
OWN_WORDS = ("result", "replay", "extend", "disqualify", "judge", "match", "cancel", *SETTINGS)
SHARED_WORDS = ("", "pause", "resume", "replace", "log")
"""A battle's GM has these too."""


async def gm_or_official(talk: Talk) -> None:
    word, rest = [*talk.call.args.split(maxsplit=1), "", ""][:2]
    word, player = word.lower(), talk.player.number

    def officiates(cup: Cup) -> bool:
        return player in cup.tournament.officials

    cup = None
    if word in OWN_WORDS or is_cup_id(talk.call.room):
        cup = await which_cup(talk, officiates)
    elif word in SHARED_WORDS:
        cup = await cup_meant(talk, officiates, lambda room: room.lobby.gm == player)
        if cup is None and not talk.call.room and not await rooms_here(talk):
            cup = next(filter(officiates, await cups_here(talk)), None)
    if cup is None or not (word or officiates(cup)):
        await gm.gm(talk)
    elif not officiates(cup):
        raise Forbidden("cup-refusal-not-official")
    else:
        await _officiate(talk, cup, word, rest)


async def confirmed(talk: Talk) -> None:
    if not is_cup_id(talk.call.room):
        await gm.confirmed(talk)
        return
    await _carry_out(talk, await which_cup(talk), gm.kept_action(talk), None)


async def _officiate(talk: Talk, cup: Cup, word: str, rest: str) -> None:
    shown = await talk.services.cups.show(cup, talk.player.number)
    sheet = CupSheet.of(shown, talk.player.language, talk.office.links)
    talk.speaker, options = sheet.speaker, {cards.name_of(option): option for option in sheet.view.desk}
    if not word:
        await talk.reply(_commands_card(talk, sheet))
    elif word == "log":
        await talk.reply(audit_card(sheet))
    elif word == "cancel":
        await tournaments.cancel(talk, cup)
    elif word == "match":
        await _preside(talk, cup, rest)
    elif word in SETTINGS:
        await _set(talk, cup, word, rest)
    elif option := options.get(word):
        await _command(talk, cup, sheet, option, rest)
    elif word in ("pause", "resume"):
        raise Refusal("cup-chat-paused" if word == "pause" else "cup-chat-not-paused")
    else:
        raise Refusal("gm-chat-unknown", word=word[:40])


async def _command(talk: Talk, cup: Cup, sheet: CupSheet, option: Option, rest: str) -> None:
    entered, someone = await talk.services.players.all(cup.tournament.players), None
    usernames = {player.username: seed for seed, player in enumerate(entered) if player.username}
    replied = cup.tournament.seed_of(talk.replied_to.id) if talk.replied_to else None
    if talk.replied_to and "@" not in rest and any(param.name == "to" for param in option.params):
        someone, rest, replied = (await talk.meet(talk.replied_to)).number, f"{rest} @", None
    names = [sheet.speaker(entrant.name) for entrant in sheet.view.entrants]
    try:
        if option.reason:
            raise Refusal(option.reason.key, **option.reason.args)
        action = read_arguments(rest, option, Entrants(names, usernames, replied))
    except Refusal as refusal:
        reason = None if talk.tap and option.enabled else talk.speaker(refusal.reason)
        await talk.reply(gm.with_usage(talk, reason, option))
        return
    if option.confirm:
        await gm.ask_first(talk, cup.id, talk.speaker(option.confirm), talk.speaker(option.label), action)
    else:
        await _carry_out(talk, cup, action, option, someone)


async def _carry_out(
    talk: Talk, cup: Cup, action: Action, option: Option | None, someone: int | None = None
) -> None:
    try:
        cup = await tournaments.act(talk, cup, action, someone)
    except NeedsConsent as doubt:
        agreed = Action(action=action.action, args=action.args | doubt.consent)
        await gm.ask_first(talk, cup.id, talk.speaker(doubt.reason), talk.say("cup-chat-void-them"), agreed)
    except Refusal as refusal:
        await talk.reply(gm.with_usage(talk, talk.speaker(refusal.reason), option))
    else:
        sheet = await cup_sheet(talk, cup)
        post = Post.of(sheet.speaker(sheet.view.audit[-1]))
        await (talk.replace(post) if talk.resumed else talk.reply(post))


async def _preside(talk: Talk, cup: Cup, rest: str) -> None:
    if not (rest.isdecimal() and len(rest) < 5):
        await talk.reply(Post.of(cards.usage(talk.speaker, talk.say("cup-chat-usage-match"))))
        return
    room = await talk.services.organising.preside(cup, talk.player.number, talk.command_id, int(rest))
    talk.has_acted = True
    await talk.office.postings.repost(room.id, talk.player.number, PANEL if room.battle else LOBBY)
    await gm.point_to_private(talk, room, "gm-chat-taken")


async def _set(talk: Talk, cup: Cup, name: str, value: str) -> None:
    if not value:
        await talk.reply(Post.of(cards.usage(talk.speaker, talk.say(f"cup-chat-usage-{name}"))))
        return
    if name == "maps":
        maps = {card.id: card.name for card in CATALOGUES[cup.tournament.plan.ruleset].maps}
        value = ",".join(named(word, maps) or word for word in value.replace(",", " ").split())
    await tournaments.act(talk, cup, Action(action=SETTING_PREFIX + name, args={"value": value}))
    await talk.notify(talk.say("gm-chat-done"))


def _commands_card(talk: Talk, sheet: CupSheet) -> Post:
    view, speaker = sheet.view, sheet.speaker
    others = [*(SETTINGS if view.status == "open" else ("match",)), "log", "cancel"]
    described = [
        (cards.name_of(it), speaker(it.label), speaker(it.usage or it.label))
        for it in view.desk
        if it.enabled
    ]
    described += [(it, talk.say(f"cup-chat-command-{it}"), talk.say(f"cup-chat-usage-{it}")) for it in others]
    text = paragraphs(
        lines(sheet.title, bold(talk.say("cup-chat-commands"))),
        lines(*(joined(" — ", code(f"/gm {words}"), label) for _, label, words in described)),
    )
    buttons = (button(label, Call("gm", view.id, name)) for name, label, _ in described)
    desk = None if talk.group else app_button(talk.say("gm-chat-desk"), sheet.links.mini_app(view.id))
    return Post.of(text, *in_rows(buttons, 2), [desk])
