"""Asks before anything that cannot be taken back."""

from bot.buttons import Call, button
from bot.handlers.context import Talk
from bot.post import Post, bold, lines
from engine.protocol.prompt import Action
from engine.services.questions import TIE
from engine.services.rooms.room import Room


async def ask_first(talk: Talk, room: Room | None, question: str, label: str) -> None:
    """The danger button brings the same command back, and `talk.confirmed` is then true."""
    about = bold(talk.speaker(room.view_for(None).title)) if room else None
    await ask_about(talk, talk.call.command, room.id if room else "", about, question, label)


async def agreed(talk: Talk, room: Room, name: str) -> bool:
    """Takes the action if this tap answers its question, and otherwise asks. Says whether it was taken."""
    word, _, tie = talk.call.args.partition(" ")
    if talk.tap and not talk.resumed and word == "sure" and tie:
        await talk.act(room, Action(action=name, args={TIE: tie}))
        return True
    question = await talk.services.mastery.question(room, talk.player.number, Action(action=name))
    sure = button(
        talk.say(f"option-{name}"), Call(talk.call.command, room.id, f"sure {question.tie}"), "danger"
    )
    never_mind = button(talk.say("button-never-mind"), Call("no", args=talk.player.id))
    await talk.ask(Post.of(talk.speaker(question.text), [sure, never_mind]))
    return False


async def ask_about(
    talk: Talk, command: str, subject: str, about: str | None, question: str, label: str
) -> None:
    sure = button(label, Call(command, subject, "sure"), "danger")
    never_mind = button(talk.say("button-never-mind"), Call("no", args=talk.player.id))
    await talk.ask(Post.of(lines(about, question), [sure, never_mind]))


async def never_mind(talk: Talk) -> None:
    if talk.call.args == talk.player.id:
        await talk.replace(Post.of(talk.say("chat-nothing-changed")))
    else:
        await talk.notify(talk.say("chat-not-your-question"))
