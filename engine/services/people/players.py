"""The people who play, known by their Telegram ids."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

from msgspec.structs import asdict, replace

from engine.store import Store
from engine.store.documents.repository import Change, Document
from engine.timing.nights import Night

LONGEST_NAME = 40

USERNAMES = "username"

_names_read: ContextVar[set[tuple[int, str]] | None] = ContextVar("names_read", default=None)


class Player(Document, kw_only=True):
    kind = "player"

    name: str = ""
    first_name: str = ""
    """All that a stranger is shown of them."""
    username: str | None = None
    telegram_language: str = "en"
    chosen_language: str | None = None
    reachable: bool = False
    """They have started the bot and not blocked it, so it may write to them."""
    forgotten_at: float | None = None
    built: dict[str, str] = {}
    """The kit that they have built, by ruleset."""
    practised: list[str] = []
    """The rulesets in which they have finished a practice."""
    played: list[str] = []
    """Those in which they have finished another battle, or the lesson."""
    zone: str | None = None
    night: Night = Night()

    @property
    def number(self) -> int:
        return int(self.id)

    @property
    def language(self) -> str:
        return self.chosen_language or self.telegram_language

    @property
    def knows(self) -> list[str]:
        return sorted({*self.practised, *self.played})

    def name_since(self, time: float) -> str:
        return "" if self.forgot_since(time) else self.name

    def first_name_since(self, time: float) -> str:
        """It is noted only here, or a message about a namesake would be taken to name them."""
        name = "" if self.forgot_since(time) else self.first_name
        note_name(self.number, name)
        return name

    def forgot_since(self, time: float) -> bool:
        return self.forgotten_at is not None and time <= self.forgotten_at


@contextmanager
def noting_names() -> Iterator[None]:
    """Notes each name that is read from the store inside, as no other can get into what is written there."""
    token = _names_read.set(set())
    try:
        yield
    finally:
        _names_read.reset(token)


def names_read() -> set[tuple[int, str]]:
    """Each with its player, so far within `noting_names`."""
    return _names_read.get() or set()


def note_name(player: int, name: str) -> None:
    """A character's name counts as their player's."""
    if name and (names := _names_read.get()) is not None:
        names.add((player, name))


def _noted(player: Player) -> Player:
    note_name(player.number, player.name)
    return player


def _tidy(name: str) -> str:
    name = " ".join(name.split())
    return f"{name[: LONGEST_NAME - 1]}…" if len(name) > LONGEST_NAME else name


class Players:
    def __init__(self, store: Store) -> None:
        self._documents = store.documents
        self._store = store

    async def meet(
        self,
        number: int,
        name: str,
        language: str | None,
        reachable: bool = False,
        username: str | None = None,
        first_name: str = "",
    ) -> Player:
        """Brings a player up to date with what Telegram has just said of them."""
        news: dict[str, object] = {"name": _tidy(name), "first_name": _tidy(first_name)}
        news["username"] = username.lower() if username else None
        if language:
            news["telegram_language"] = language
        if reachable:
            news["reachable"] = True
        known = await self.get(number)
        if known.username and known.username != news["username"]:
            await self._store.indexes.remove(USERNAMES, known.username, str(number))
        if username:
            await self._store.indexes.add(USERNAMES, username.lower(), str(number), self._store.now())
        return _noted(await self._update(number, lambda player: news))

    async def with_username(self, username: str) -> int | None:
        """A username can change hands, so it counts only while its last known owner still has it."""
        owners = await self._store.indexes.newest(USERNAMES, username.lower(), 1)
        players = await self.all([int(owner) for owner in owners])
        return next((player.number for player in players if player.username == username.lower()), None)

    async def choose_language(self, number: int, language: str | None) -> Player:
        """None goes back to following Telegram."""
        return await self._update(number, lambda player: {"chosen_language": language})

    async def choose_night(self, number: int, night: Night | None, zone: str | None) -> Player:
        """None leaves either as it is."""
        return await self._update(
            number, lambda player: {"night": night or player.night, "zone": zone or player.zone}
        )

    async def keep_kits(self, number: int, built: dict[str, str]) -> None:
        await self._update(number, lambda player: {"built": player.built | built})

    async def note_practice(self, number: int, ruleset: str) -> None:
        await self._update(number, lambda player: {"practised": sorted({*player.practised, ruleset})})

    async def note_play(self, number: int, ruleset: str, joined_at: float) -> None:
        def news(player: Player) -> dict[str, object]:
            return {} if player.forgot_since(joined_at) else {"played": sorted({*player.played, ruleset})}

        await self._update(number, news)

    async def forget(self, number: int) -> None:
        """Keeps only what a running battle needs to reach them, and the time, which hides their name."""
        if username := (await self.get(number)).username:
            await self._store.indexes.remove(USERNAMES, username, str(number))
        blank = Player(id=str(number), forgotten_at=self._store.now())
        erased = {
            name: value
            for name, value in asdict(blank).items()
            if name not in ("reachable", "telegram_language")
        }
        await self._update(number, lambda player: erased)

    async def lose_touch(self, number: int) -> None:
        await self._update(number, lambda player: {"reachable": False})

    async def get(self, number: int) -> Player:
        return _noted(await self._documents.find(Player, str(number)) or Player(id=str(number)))

    async def all(self, numbers: Sequence[int]) -> list[Player]:
        ids = [str(number) for number in numbers]
        found = zip(ids, await self._documents.find_all(Player, ids), strict=True)
        return [_noted(player or Player(id=player_id)) for player_id, player in found]

    async def _update(self, number: int, news: Callable[[Player], dict[str, object]]) -> Player:
        """`news` is worked out inside the commit, so that it builds on any write that came first."""

        def edit(change: Change[Player]) -> None:
            change.document = replace(change.document, **news(change.document))

        return await self._documents.change(Player, str(number), edit, blank=lambda: Player(id=str(number)))
