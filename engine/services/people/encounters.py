"""The encounters that a group's GMs have prepared. Admins play too, so only its author may open one."""

import hashlib

from msgspec import Struct

from engine.encounters.checking import flaws_of
from engine.encounters.model import Encounter
from engine.lobby.terms import EncounterOffer
from engine.protocol.refusal import Forbidden, Refusal
from engine.protocol.text import verbatim
from engine.rulesets import RULESETS
from engine.services.people.access import Access
from engine.services.story import STORY
from engine.store import Store
from engine.store.documents.repository import Change, Document

MOST_IN_GROUP, MOST_OF_ONE, MOST_HELD = 100, 40, 5
MOST_BYTES = 64 * 1024

_KEPT_IN = "authored-in-groups"


class Kept(Struct, frozen=True):
    """What anybody in the group may know of an encounter."""

    id: str
    name: str
    ruleset: str
    author: int


class _Stored(Struct, frozen=True):
    kept: Kept
    encounter: str
    """As JSON, so that a list is read without checking each."""


class EncounterShelf(Document, kw_only=True):
    """A group's, under its id; or a person's, under theirs, for what they have sent and not yet placed."""

    kind = "encounters"

    stored: list[_Stored] = []


class Encounters:
    def __init__(self, store: Store, access: Access, id_key: bytes) -> None:
        self._id_key = id_key
        self._store = store
        self._access = access

    async def listed(self, group: str) -> list[Kept]:
        return [stored.kept for stored in await self._stored(group)]

    async def of(self, group: str | None, author: int) -> list[Kept]:
        """Here and below, no group stands for what they hold and have not placed."""
        return [kept for kept in await self.listed(group or str(author)) if kept.author == author]

    async def open(self, group: str | None, player: int, encounter_id: str) -> Encounter:
        """A shipped one is open to everybody."""
        if shipped := STORY.encounter(encounter_id):
            return shipped
        stored = await self._one(group or str(player), encounter_id)
        if stored.kept.author != player:
            raise Forbidden("encounter-refusal-not-yours")
        return Encounter.model_validate_json(stored.encounter)

    async def offers(self, group: str | None, player: int) -> list[EncounterOffer]:
        """All that they may run there: their own, and then the shipped ones."""
        own = await self.of(group, player) if group else []
        return [
            *(EncounterOffer(kept.id, kept.ruleset, verbatim(kept.name), player) for kept in own),
            *(
                EncounterOffer(key, STORY.ruleset, shipped.title)
                for key, shipped in zip(STORY.ids, STORY.encounters, strict=True)
            ),
        ]

    async def save(self, group: str, author: int, encounter: Encounter) -> Kept:
        """Any member may. It takes the place of their own of the same name."""
        if await self._access.is_banned(group, author):
            raise Forbidden("refusal-banned")
        new = self._checked(author, encounter)

        def edit(change: Change[EncounterShelf]) -> None:
            others = _without_namesake(change.document, new)
            if sum(stored.kept.author == author for stored in others) >= MOST_OF_ONE:
                raise Refusal("encounter-refusal-many-of-yours", most=MOST_OF_ONE)
            if len(others) >= MOST_IN_GROUP:
                raise Refusal("encounter-refusal-many-in-group", most=MOST_IN_GROUP)
            change.document.stored = [*others, new]

        await self._store.indexes.add(_KEPT_IN, str(author), group, self._store.now())
        await self._store.documents.change(
            EncounterShelf, group, edit, blank=lambda: EncounterShelf(id=group)
        )
        return new.kept

    async def hold(self, author: int, encounter: Encounter) -> str:
        """Keeps one while its author says where it goes, and gives the id to `open` it by, with no group."""
        new, owner = self._checked(author, encounter), str(author)

        def edit(change: Change[EncounterShelf]) -> None:
            change.document.stored = [*_without_namesake(change.document, new), new][-MOST_HELD:]

        await self._store.documents.change(
            EncounterShelf, owner, edit, blank=lambda: EncounterShelf(id=owner)
        )
        return new.kept.id

    async def removable(self, group: str | None, player: int, encounter_id: str) -> Kept:
        kept = (await self._one(group or str(player), encounter_id)).kept
        if kept.author != player and not await self._access.is_admin(group, player):
            raise Forbidden("encounter-refusal-cannot-remove")
        return kept

    async def remove(self, group: str | None, player: int, encounter_id: str) -> None:
        await self.removable(group, player, encounter_id)

        def edit(change: Change[EncounterShelf]) -> None:
            shelf = change.document
            shelf.stored = [stored for stored in shelf.stored if stored.kept.id != encounter_id]

        await self._store.documents.change(EncounterShelf, group or str(player), edit)
        if group and any(kept.id == encounter_id for kept in await self.of(None, player)):
            await self.remove(None, player, encounter_id)

    async def groups_of(self, author: int) -> list[str]:
        """Those in which they have ever saved one."""
        return await self._store.indexes.members(_KEPT_IN, str(author))

    async def forget(self, author: int) -> None:
        def edit(change: Change[EncounterShelf]) -> None:
            shelf = change.document
            shelf.stored = [stored for stored in shelf.stored if stored.kept.author != author]

        for group in await self.groups_of(author):
            if await self.of(group, author):
                await self._store.documents.change(EncounterShelf, group, edit)
        await self._store.documents.delete(EncounterShelf, str(author))
        await self._store.indexes.clear(_KEPT_IN, str(author))

    async def _stored(self, owner: str) -> list[_Stored]:
        shelf = await self._store.documents.find(EncounterShelf, owner)
        return shelf.stored if shelf else []

    async def _one(self, owner: str, encounter_id: str) -> _Stored:
        for stored in await self._stored(owner):
            if stored.kept.id == encounter_id:
                return stored
        raise Refusal("encounter-refusal-gone")

    def _checked(self, author: int, encounter: Encounter) -> _Stored:
        """The id is keyed, or a player could test guesses of what it holds against it."""
        if encounter.rules not in RULESETS:
            raise Refusal("content-not-one-of", key="rules", values=", ".join(RULESETS))
        saved = encounter.model_copy(update={"shipped": None}).model_dump_json(exclude_defaults=True)
        if len(saved.encode()) > MOST_BYTES:
            raise Refusal("encounter-refusal-too-large", most=MOST_BYTES // 1024)
        for flaw in flaws_of(encounter, RULESETS[encounter.rules]):
            raise Refusal(flaw.reason.key, **flaw.reason.args)
        digest = hashlib.blake2b(f"{author}:{saved}".encode(), key=self._id_key, digest_size=6).hexdigest()
        return _Stored(Kept(f"e{digest}", encounter.name, encounter.rules, author), saved)


def _without_namesake(shelf: EncounterShelf, new: _Stored) -> list[_Stored]:
    same = new.kept.author, new.kept.name.casefold()
    return [stored for stored in shelf.stored if (stored.kept.author, stored.kept.name.casefold()) != same]
