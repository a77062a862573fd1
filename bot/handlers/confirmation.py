"""Asks before anything that cannot be taken back."""

from bot.buttons import Call, button
from bot.handlers.context import RequestContext
from bot.post import Post, bold, lines
from engine.protocol.prompt import Action
from engine.services.rooms.questions import TIE
from engine.services.rooms.room import Room


async def ask_first(context: RequestContext, room: Room | None, question: str, label: str) -> None:
    """The danger button brings the same command back, and `context.confirmed` is then true."""
    about = bold(context.speaker(room.view_for(None).title)) if room else None
    await ask_about(context, context.call.command, room.id if room else "", about, question, label)


def answered_tie(context: RequestContext) -> str:
    """The tie of the question that this tap answers, or nothing if it answers none."""
    word, _, tie = context.call.args.partition(" ")
    return tie if context.tap and not context.resumed and word == "sure" else ""


async def agreed(context: RequestContext, room: Room, name: str) -> bool:
    """Takes the action if this tap answers its question, and otherwise asks. Says whether it was taken."""
    if tie := answered_tie(context):
        await context.act(room, Action(action=name, args={TIE: tie}))
        return True
    question = await context.services.gm_commands.question(room, context.player.number, Action(action=name))
    sure = button(
        context.say(f"option-{name}"), Call(context.call.command, room.id, f"sure {question.tie}"), "danger"
    )
    await context.ask(Post.of(context.speaker(question.text), [sure, context.never_mind()]))
    return False


async def ask_about(
    context: RequestContext, command: str, subject: str, about: str | None, question: str, label: str
) -> None:
    sure = button(label, Call(command, subject, "sure"), "danger")
    await context.ask(Post.of(lines(about, question), [sure, context.never_mind()]))


async def never_mind(context: RequestContext) -> None:
    if context.call.args == context.player.id:
        await context.replace(Post.of(context.say("chat-nothing-changed")))
    else:
        await context.notify(context.say("chat-not-your-question"))
