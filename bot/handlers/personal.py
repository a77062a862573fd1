"""The commands that welcome people, explain the game, and set their language."""

from bot.buttons import Call, app_button, button, link
from bot.cards.rulebook import ALL_RULES, rulebook_page, rulebooks
from bot.delivery.outbox import Letter
from bot.handlers import tournaments
from bot.handlers.battles import show
from bot.handlers.confirmation import ask_first
from bot.handlers.context import Talk
from bot.handlers.lobby import accept_invitation, named
from bot.handlers.room_choice import rooms_here
from bot.links import ADDED, JOIN, SHOW, STANDINGS
from bot.post import Post, bold, paragraphs
from engine.lobby import admission
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.services.rooms.room import CATALOGUES
from engine.services.tournaments.repository import is_cup_id
from locales import LANGUAGES
from locales.speaker import Speaker

FOLLOW_TELEGRAM = "auto"
GREETING = "greeting"


async def start(talk: Talk) -> None:
    kind = talk.call.args[: len(JOIN)]
    room_id, _, token = talk.call.args[len(JOIN) :].partition("-")
    join = Action(action="join", args={admission.ARGUMENT: token} if token else {})
    if talk.group and talk.call.args == ADDED:
        # Telegram sends this as the bot is added by its link, and joining brings a greeting too.
        await talk.office.outbox.post(
            talk.address.chat_id, Letter(id=GREETING, post=group_greeting(talk.speaker))
        )
        return
    if talk.group or kind not in (JOIN, SHOW, STANDINGS):
        await talk.reply(group_greeting(talk.speaker) if talk.group else _welcome(talk))
        return
    if is_cup_id(room_id):
        cup = await talk.services.cups.get(room_id)
        if kind == JOIN:
            await tournaments.accept_invitation(talk, cup, join)
        else:
            await (tournaments.status if kind == SHOW else tournaments.send_standings)(talk, cup)
        return
    room = await talk.services.offices.room_for(room_id, talk.player.number)
    if kind == JOIN and not (room.battle and room.lobby.member(talk.player.number)):
        await accept_invitation(talk, room, join)
    else:
        await show(talk, room)


def group_greeting(speaker: Speaker) -> Post:
    begin = button(f"⚔️ {speaker.say('button-start-battle')}", Call("battle"), "primary")
    return Post.of(speaker.say("chat-greeting"), [begin])


async def rules(talk: Talk) -> None:
    words = talk.call.args.split()
    page = int(words.pop()) if talk.tap and len(words) > 1 and words[-1].isdecimal() else None
    rulesets = {ruleset: catalogue.name for ruleset, catalogue in CATALOGUES.items()}
    if words == [ALL_RULES]:
        ruleset = None
    elif not words:
        in_play = {room.lobby.terms.ruleset for room in await rooms_here(talk)} or rulesets.keys()
        ruleset = min(in_play) if len(in_play) == 1 else None
    elif (ruleset := named(" ".join(words), rulesets)) is None:
        raise Refusal("chat-no-such-rules", rules=", ".join(rulesets))
    if ruleset:
        post = rulebook_page(ruleset, talk.player.language, page or 0, has_others=len(rulesets) > 1)
    else:
        post = rulebooks(talk.speaker, CATALOGUES)
    await (talk.reply(post) if page is None else talk.replace(post))


async def language(talk: Talk) -> None:
    wanted = talk.call.args.lower()
    if wanted not in (*LANGUAGES, FOLLOW_TELEGRAM):
        own = [button(Speaker(it).say("language-name"), Call("language", args=it)) for it in LANGUAGES]
        follow = button(talk.say("button-follow-telegram"), Call("language", args=FOLLOW_TELEGRAM))
        await talk.reply(Post.of(talk.say("chat-pick-language"), own, [follow]))
        return
    player = talk.player.number
    chosen = await talk.services.players.choose_language(
        player, None if wanted == FOLLOW_TELEGRAM else wanted
    )
    await talk.replace(Post.of(Speaker(chosen.language).say("chat-language-set")))
    for room in await rooms_here(talk):
        await talk.office.postings.refresh(room.id, player)


async def forget(talk: Talk) -> None:
    if not talk.confirmed:
        await ask_first(talk, None, talk.say("chat-forget-confirm"), talk.say("button-forget"))
        return
    await talk.office.scraps.clear(talk.player.number)
    await talk.services.forgetting.forget(talk.player.number)
    await talk.replace(Post.of(talk.say("chat-forgotten")))


def _welcome(talk: Talk) -> Post:
    links = talk.office.links
    return Post.of(
        paragraphs(bold(talk.say("chat-welcome-title")), talk.say("chat-welcome")),
        [button(talk.say("practice-button"), Call("practice"), "primary")],
        [button(f"⚔️ {talk.say('button-new-battle')}", Call("battle"))],
        [link(talk.say("button-add-to-group"), links.add_to_group())],
        [button(talk.say("button-rules"), Call("rules")), button(talk.say("button-help"), Call("help"))],
        [app_button(talk.say("button-my-battles"), links.mini_app(), None)],
    )
