"""A /gm command as it was typed, which a question's button brings back whole."""

import re
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace


class TypedCommand(Struct):
    """What follows /gm, with the people whom its message pointed at. It outlives a question."""

    text: str
    picked: dict[str, int] = {}
    """Those chosen from Telegram's list, by the text that stands for them."""
    replied: int | None = None

    def split_newcomer(self, entrants: Sequence[int] | None) -> tuple["TypedCommand", int | None]:
        """Takes out the person that the command ends with, unless they are given by a username.

        `entrants` is None for a command that names nobody else.
        """
        words, slashes, reason = f" {self.text}".partition(" //")
        words = words.strip()
        names = sorted(self.picked, key=len, reverse=True)
        picked = next((name for name in names if f" {words}".endswith(f" {name}")), None)
        username = re.search(r"(?<!\S)@\w+\Z", words)
        last = picked or (username[0] if username else "")
        before = words.removesuffix(last).strip()
        # With one person typed and another replied to, the entrant is the one to be replaced.
        types_entrant = entrants is not None and not before and self.replied not in (None, *entrants)
        if not last or types_entrant:
            return replace(self, replied=None), self.replied
        if picked is None:
            return self, None
        others = {name: player for name, player in self.picked.items() if name != picked}
        rest = TypedCommand(text=before + slashes + reason, picked=others, replied=self.replied)
        return rest, self.picked[picked]
