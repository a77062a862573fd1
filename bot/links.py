"""Links to the bot and the Mini App. An id in a link finds a battle, and only a token lets anyone in."""

from dataclasses import dataclass
from urllib.parse import quote, urlencode

ADDED = "play"
CHALLENGE = "challenge"
"""The start payload of the button over a list of challenges."""
EDITOR = "editor"
"""Stands where the id of a room would, and opens the editor."""
PROFILE = "profile"
JOIN, SHOW, STANDINGS = "j-", "b-", "c-"
"""What a start payload begins with; a room's or a tournament's id follows, and perhaps a token."""


@dataclass
class Links:
    public_url: str | None
    username: str = ""
    other_usernames: tuple[str, ...] = ()
    has_main_web_app: bool = False
    has_inline_mode: bool = False

    def is_ours(self, username: str) -> bool:
        return username.lower() in map(str.lower, (self.username, *self.other_usernames))

    def bot(self) -> str:
        return f"https://t.me/{self.username}"

    def start(self, payload: str) -> str:
        return f"{self.bot()}?start={payload}"

    def add_to_group(self) -> str:
        return f"{self.bot()}?startgroup={ADDED}"

    def invitation(self, room_id: str, token: str | None = None) -> str:
        """With no token, it seats only the members of the room's group."""
        return self.start(f"{JOIN}{room_id}-{token}" if token else JOIN + room_id)

    def shown(self, room_id: str) -> str:
        return self.start(SHOW + room_id)

    def share(self, invitation: str, text: str) -> str:
        # Telegram for iOS does not read a plus sign as a space.
        query = urlencode({"url": invitation, "text": text}, quote_via=quote)
        return f"https://t.me/share/url?{query}"

    def from_group(self, room_id: str) -> str:
        """A group cannot hold a Mini App button, so this goes by the main Mini App or the private chat."""
        if self.public_url and self.has_main_web_app:
            return f"{self.bot()}?startapp={SHOW}{room_id}"
        return self.shown(room_id)

    def mini_app(self, room_id: str | None = None) -> str | None:
        if self.public_url is None:
            return None
        return f"{self.public_url.rstrip('/')}/" + (f"?battle={room_id}" if room_id else "")
