"""What a lobby, a battle or a tournament shows of its commentators."""

from typing import Literal

from msgspec import Struct

from engine.protocol.prompt import Option
from engine.protocol.text import Text

Answer = Literal["awaited", "accepted", "declined"]


class Commentary(Struct, frozen=True, kw_only=True):
    names: list[Text]
    terms: Text
    """What commentators see, and what accepting them means."""
    standing: Text | None
    """Who has yet to accept them, and what follows for ratings. None while nobody has been named."""
    answer: Answer | None
    """The viewer's own, if they play and it is not too late to answer."""
    options: list[Option]
    """What the viewer may do about them. Each is sent as an action."""
