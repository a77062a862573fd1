"""A player's own words that came with an order: prose for the battle's story, and what they said aloud.

Both are asides of an entry of their own. So no hash covers them, and no record holds them.
"""

import re
from collections.abc import Iterable
from itertools import chain

from engine.battle import effects
from engine.battle.log import Entry
from engine.battle.referee import Referee
from engine.battle.team import MOST_WORDS
from engine.protocol.events import GM, PUBLIC, Line, Seat
from engine.protocol.order import MOST_PROSE
from engine.protocol.prompt import Action
from engine.protocol.text import OwnWords, Phrase, PlayerName, Text, phrase


def record(referee: Referee, seat: Seat, prose: str, aloud: str, now: float) -> None:
    """Comes just before the order's first action.

    Everyone hears what is said aloud. A voice that carried only so far would tell who is near.
    """
    prose, aloud = _tidied(prose)[:MOST_PROSE], " ".join(aloud.split())
    if not (prose or aloud):
        return
    context, is_players = referee.context(), seat < referee.battle.seats
    author = PlayerName(seat) if is_players else None
    if prose:
        text = phrase("prose-told", name=author or referee.names()[seat], words=OwnWords(prose, author))
        context.aside([], Line(text=text, tone="story"))
    if aloud:
        words = OwnWords(f"{aloud[: MOST_WORDS - 1]}…" if len(aloud) > MOST_WORDS else aloud, author)
        text = phrase("prose-aloud", name=author or _public_name(referee, seat), words=words)
        overseer = [GM] if referee.battle.gm == "overseer" else []
        context.aside([*context.everyone, *overseer], Line(text=text, tone="talk"))
    referee.write(seat, Action(action=effects.PROSE), context, now)


def said_once(entry: Entry) -> list[Line]:
    """An entry's words, but for speech that its prose already holds."""
    lines = [aside.line for aside in entry.asides if aside.line]
    first, last = (" ".join(_words_of(line).split()) for line in (lines[0], lines[-1]))
    return lines[:1] if last.removesuffix("…") in first else lines


def _words_of(line: Line) -> str:
    match line.text:
        case Phrase(args={"words": OwnWords(words=words)}):
            return words
    return ""


def taken_back(entries: Iterable[Entry]) -> set[int]:
    """The entries of words whose order has been undone from its first action on."""
    words_before: dict[int, int] = {}
    waiting, undone = None, set[int]()
    for entry in entries:
        if entry.action == effects.PROSE:
            waiting = entry.n
        elif entry.action == effects.UNDO:
            undone.update(entry.args["entries"])
        elif waiting is not None and effects.changes_state(entry.action, entry.args):
            words_before[entry.n], waiting = waiting, None
    return {words for action, words in words_before.items() if action in undone}


def _tidied(prose: str) -> str:
    lines = "\n".join(" ".join(line.split()) for line in prose.splitlines())
    return re.sub(r"\n{3,}", "\n\n", lines).strip()


def _public_name(referee: Referee, seat: Seat) -> Text:
    """A GM's fighter may be a secret."""
    public, own = referee.scenes().seen_by(PUBLIC), referee.scenes().seen_by(seat)
    voices = {unit.id for unit in own.units if unit.seat == seat}
    known = chain(
        (place.name for place in public.order if place.seat == seat),
        (unit.name for unit in public.units if unit.id in voices),
    )
    return next(known, phrase("prose-unknown-voice"))
