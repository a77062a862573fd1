"""/roll: a throw in the open, which has nothing to do with any battle's dice."""

import re

from bot.cards.dice import thrown
from bot.handlers.context import RequestContext
from bot.post import Post, bold, italic, joined, lines
from bot.shortening import shortened
from engine.protocol.events import Die
from engine.protocol.refusal import Refusal
from engine.rules.dice import SeededDice
from engine.rules.throws import MOST_BONUS, MOST_DICE, MOST_SIDES, throw_of

LONGEST_PURPOSE = 200

_PARTS = re.compile(r"(?P<throw>[^\s+−-]*(?: ?[+−-] ?[0-9dдк]\S*?(?=[\s+−-]|$))*)(?: (?P<purpose>.*))?", re.I)


async def roll(context: RequestContext) -> None:
    """Words after the throw say what it is for."""
    typed = _PARTS.fullmatch(" ".join(context.call.args.split()))
    throw = throw_of(typed["throw"]) if typed else None
    if not (typed and throw) or re.match(r"[+−*×/]|[0-9]*[dдк]?[0-9]+$", typed["purpose"] or ""):
        raise Refusal("roll-refusal", most=MOST_DICE, sides=MOST_SIDES, bonus=MOST_BONUS)
    source = SeededDice(seed=context.services.lobbies.new_seed(), salt="")
    dice = [Die(value=source.roll(sides), sides=sides) for sides in throw.dice]
    bonus = f"{'+' if throw.bonus > 0 else '−'} {abs(throw.bonus)}" if throw.bonus else None
    total = sum(die.value for die in dice) + throw.bonus
    heading = context.say("roll-heading", name=context.player.name, throw=typed["throw"])
    text = lines(
        joined(" — ", heading, context.speaker.inline(shortened(typed["purpose"] or "", LONGEST_PURPOSE))),
        joined(" ", thrown(dice), bonus, "=", bold(str(total).replace("-", "−"))),
        None if context.group else italic(context.say("roll-in-private")),
    )
    context.has_acted = True
    await context.reply(Post.of(text))
