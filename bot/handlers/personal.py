"""The commands that welcome people, explain the game, and set their language."""

from bot import names
from bot.buttons import Call, app_button, button, link
from bot.campaigns import characters
from bot.cards.rulebook import ALL_RULES, rulebook_page, rulebooks
from bot.delivery.outbox import Letter
from bot.handlers import tournaments
from bot.handlers.battles import show
from bot.handlers.broadcast_warning import warns_of_room, warns_of_tournament
from bot.handlers.confirmation import ask_first
from bot.handlers.context import RequestContext
from bot.handlers.editor import editor
from bot.handlers.lobby import accept_invitation
from bot.handlers.room_choice import rooms_here
from bot.inline.cards import challenge_button
from bot.links import ADDED, CHALLENGE, EDITOR, JOIN, SHOW, STANDINGS
from bot.matchmaking import search
from bot.matchmaking.cards import find_button
from bot.post import Post, bold, paragraphs
from engine.lobby import admission
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.protocol.text import phrase, verbatim
from engine.services.campaigns.repository import is_campaign_id
from engine.services.rooms.room import CATALOGUES
from engine.services.tournaments.repository import is_tournament_id
from locales import LANGUAGES
from locales.speaker import Speaker

FOLLOW_TELEGRAM = "auto"
GREETING = "greeting"


async def start(context: RequestContext) -> None:
    payload = context.call.args.partition(" ")[0]
    kind = payload[: len(JOIN)]
    room_id, _, token = payload[len(JOIN) :].partition("-")
    join = Action(action="join", args={admission.ARGUMENT: token} if token else {})
    if context.group and context.call.args == ADDED:
        # Telegram sends this as the bot is added by its link, and joining brings a greeting too.
        await context.dependencies.outbox.post(
            context.address.chat_id, Letter(id=GREETING, post=group_greeting(context.speaker))
        )
        return
    if context.call.args == CHALLENGE:
        how = context.say("challenge-help", bot=context.dependencies.links.username)
        await context.reply(Post.of(how, [challenge_button(context.speaker)]))
        return
    if context.group is None and kind == search.LINK:
        await search.follow_link(context)
        return
    if context.group or kind not in (JOIN, SHOW, STANDINGS):
        await context.reply(group_greeting(context.speaker) if context.group else _welcome(context))
        return
    if room_id == EDITOR:
        await editor(context)
        return
    if is_campaign_id(room_id):
        await characters.follow_link(context, room_id, joins=kind == JOIN)
        return
    if is_tournament_id(room_id):
        tournament_doc = await context.services.tournaments.get(room_id)
        if kind == JOIN:
            if not await warns_of_tournament(context, tournament_doc):
                await tournaments.accept_invitation(context, tournament_doc, join)
        else:
            await (tournaments.status if kind == SHOW else tournaments.send_standings)(
                context, tournament_doc
            )
        return
    room = await context.services.ban_checks.room_for(room_id, context.player.number)
    if kind == JOIN and not (room.has_begun and room.lobby.member(context.player.number)):
        if not await warns_of_room(context, room):
            await accept_invitation(context, room, join)
    else:
        await show(context, room)


def group_greeting(speaker: Speaker) -> Post:
    begin = button(f"⚔️ {speaker.say('button-start-battle')}", Call("battle"), "primary")
    return Post.of(speaker.say("chat-greeting"), [begin])


async def rules(context: RequestContext) -> None:
    words = context.call.args.split()
    page = int(words.pop()) if context.tap and len(words) > 1 and words[-1].isdecimal() else None
    if names.means(" ".join(words), ALL_RULES):
        ruleset = None
    elif not words:
        in_play = {room.lobby.terms.ruleset for room in await rooms_here(context)} or CATALOGUES.keys()
        ruleset = min(in_play) if len(in_play) == 1 else None
    elif (ruleset := names.rulesets().find(" ".join(words))) is None:
        raise Refusal("chat-no-such-rules", rules=names.rulesets().listed(context.speaker))
    if ruleset:
        post = rulebook_page(ruleset, context.player.language, page or 0, has_others=len(CATALOGUES) > 1)
    else:
        post = rulebooks(context.speaker, CATALOGUES)
    await (context.reply(post) if page is None else context.replace(post))


async def language(context: RequestContext) -> None:
    labels = {code: verbatim(Speaker(code).say("language-name")) for code in LANGUAGES}
    wanted = names.Names(labels | {FOLLOW_TELEGRAM: phrase("button-follow-telegram")}).find(context.call.args)
    if wanted is None:
        own = [button(context.speaker(label), Call("language", args=code)) for code, label in labels.items()]
        follow = button(context.say("button-follow-telegram"), Call("language", args=FOLLOW_TELEGRAM))
        await context.reply(Post.of(context.say("chat-pick-language"), own, [follow]))
        return
    player = context.player.number
    chosen = await context.services.players.choose_language(
        player, None if wanted == FOLLOW_TELEGRAM else wanted
    )
    await context.replace(Post.of(Speaker(chosen.language).say("chat-language-set")))
    for room in await rooms_here(context):
        await context.dependencies.sent_messages.refresh(room.id, player)


async def forget(context: RequestContext) -> None:
    if not context.confirmed:
        await ask_first(context, None, context.say("chat-forget-confirm"), context.say("button-forget"))
        return
    await context.dependencies.payloads.clear(context.player.number)
    await context.services.forgetting.forget(context.player.number)
    await context.replace(Post.of(context.say("chat-forgotten")))


def _welcome(context: RequestContext) -> Post:
    links = context.dependencies.links
    return Post.of(
        paragraphs(bold(context.say("chat-welcome-title")), context.say("chat-welcome")),
        [button(f"🎓 {context.say('lesson-button')}", Call("lesson"), "primary")],
        [find_button(context.speaker)],
        [button(context.say("practice-button"), Call("practice"))],
        [button(f"⚔️ {context.say('button-new-battle')}", Call("battle"))],
        [challenge_button(context.speaker) if links.has_inline_mode else None],
        [link(context.say("button-add-to-group"), links.add_to_group())],
        [
            button(context.say("button-rules"), Call("rules")),
            button(context.say("button-help"), Call("help")),
        ],
        [app_button(context.say("button-my-battles"), links.mini_app(), None)],
    )
