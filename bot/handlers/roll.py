"""/roll: a throw in the open, which a running scene of its sender's also puts into its journal."""

import re
from contextlib import suppress

from bot.cards.dice import thrown
from bot.handlers.context import RequestContext
from bot.handlers.room_choice import rooms_here
from bot.post import Post, bold, italic, joined, lines
from bot.shortening import shortened
from engine.battle.open_rolls import OpenRoll
from engine.protocol.events import PUBLIC, Die
from engine.protocol.refusal import Refusal
from engine.rules.dice import SeededDice
from engine.rules.throws import MOST_BONUS, MOST_DICE, MOST_SIDES, throw_of
from engine.services.rooms.room import Room, Venue

LONGEST_PURPOSE = 200

_PARTS = re.compile(r"(?P<throw>[^\s+−-]*(?: ?[+−-] ?[0-9dдк]\S*?(?=[\s+−-]|$))*)(?: (?P<purpose>.*))?", re.I)


async def roll(context: RequestContext) -> None:
    """Words after the throw say what it is for."""
    typed = _PARTS.fullmatch(" ".join(context.call.args.split()))
    throw = throw_of(typed["throw"]) if typed else None
    if not (typed and throw) or re.match(r"[+−*×/]|[0-9]*[dдк]?[0-9]+$", typed["purpose"] or ""):
        raise Refusal("roll-refusal", most=MOST_DICE, sides=MOST_SIDES, bonus=MOST_BONUS)
    # The same message always gives the same dice, so one that is handled twice agrees with the journal.
    source = SeededDice(seed=context.services.opaque(f"roll:{context.command_id}"), salt="")
    dice = [Die(value=source.roll(sides), sides=sides) for sides in throw.dice]
    bonus = f"{'+' if throw.bonus > 0 else '−'} {abs(throw.bonus)}" if throw.bonus else None
    total = sum(die.value for die in dice) + throw.bonus
    purpose = shortened(typed["purpose"] or "", LONGEST_PURPOSE)
    name = await _note_in_scene(context, OpenRoll(typed["throw"], dice, total, purpose))
    heading = context.say("roll-heading", name=name, throw=typed["throw"])
    text = lines(
        joined(" — ", heading, context.speaker.inline(purpose)),
        joined(" ", thrown(dice), bonus, "=", bold(str(total).replace("-", "−"))),
        None if context.group else italic(context.say("roll-in-private")),
    )
    context.has_acted = True
    await context.reply(Post.of(text))


async def _note_in_scene(context: RequestContext, roll: OpenRoll) -> str:
    """Gives the name that they roll under, which in a campaign's scene is their character's."""
    player = context.player
    scenes = [room for room in await rooms_here(context) if _is_their_scene(context, room)]
    if len(scenes) != 1:
        return player.name
    [room] = scenes
    # A roll is posted even if the scene has just ended, or has had too many.
    with suppress(Refusal):
        await context.services.play.note_roll(room.id, player.number, context.command_id, roll)
    role = room.lobby.episode.roles.get(player.number) if room.lobby.episode else None
    return role.name if role and role.name else player.name


def _is_their_scene(context: RequestContext, room: Room) -> bool:
    is_here = context.group is not None and room.venue == Venue(context.group.id, context.address.topic)
    has_part = room.viewer(context.player.number) != PUBLIC
    return is_here and has_part and room.has_begun and room.lobby.terms.scene
