"""How Telegram's limits on sending are shared out, with a margin for time spent on the way."""

from enum import Enum, auto

from engine.store.rate_limits import Window


class Urgency(Enum):
    NOTICE = auto()
    """Someone must be told: a turn, a warning, a result. It may use the whole budget."""
    ECHO = auto()
    """An edit that whoever just tapped is waiting to see."""
    REPLY = auto()
    """An answer to a command, of which anyone can ask for any number."""
    COSMETIC = auto()
    """An edit that only keeps a card true."""
    HIGHLIGHT = auto()
    """A picture of what a card has told already, such as a match's result. It waits for everything else."""


def windows(chat_id: int, urgency: Urgency) -> list[Window]:
    in_group = chat_id < 0
    shares = [Window("all", 28, 1.2), Window(f"chat:{chat_id}", 3, 3.5)]
    if in_group:
        shares.append(Window(f"group:{chat_id}", 20, 62))
    if in_group and urgency is not Urgency.NOTICE:
        shares.append(Window(f"routine:{chat_id}", 17, 62))
    if in_group and urgency is Urgency.REPLY:
        shares.append(Window(f"replies:{chat_id}", 12, 62))
    if in_group and urgency is Urgency.ECHO:
        shares.append(Window(f"echoes:{chat_id}", 14, 62))
    if urgency is Urgency.COSMETIC:
        shares += [Window("cosmetic", 16, 1.2), Window(f"cosmetic:{chat_id}", 1, 5 if in_group else 3.5)]
    if urgency is Urgency.HIGHLIGHT:
        shares += [Window("cosmetic", 16, 1.2), Window(f"highlights:{chat_id}", 1, 10)]
    return shares
