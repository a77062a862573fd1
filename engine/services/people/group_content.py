"""Each group's own maps and kits, and the one that an admin is being asked to confirm."""

from collections.abc import Iterator
from functools import partial
from typing import Self

from msgspec import Struct

from engine.lobby.terms import Offer
from engine.protocol.refusal import Refusal
from engine.rules.content import GROUNDS, KITS, Sections
from engine.rules.content_overlay import extended
from engine.rulesets import RULESETS
from engine.store import Store
from engine.store.documents.repository import Change, Document
from engine.uploads.reading import Reading

MOST_KEPT = 50


class Upload(Struct):
    """One file's content, as each ruleset that can use it reads it."""

    id: str
    """A digest, so that the same file twice is kept once."""
    name: str
    sections: dict[str, Sections]
    offers: list[Offer]

    @classmethod
    def of(cls, reading: Reading) -> Self:
        offers = [offer for ruleset in reading.sections for offer in _offers_in(reading, ruleset)]
        return cls(id=reading.id, name=reading.name, sections=reading.sections, offers=offers)

    @property
    def size(self) -> int:
        """How many maps and sets of kits it is. A grid is one, however many rulesets it suits."""
        return len({offer.id for offer in self.offers})


class GroupContent(Document, kw_only=True):
    """A group's, under its id; or a person's, under theirs, for what they have sent and not yet placed."""

    kind = "shelf"

    contents: list[Upload] = []


class GroupContents:
    def __init__(self, store: Store) -> None:
        self._documents = store.documents

    async def contents(self, owner: str) -> list[Upload]:
        group_content = await self._documents.find(GroupContent, owner)
        return group_content.contents if group_content else []

    async def offers(self, group: str) -> list[Offer]:
        return [offer for upload in await self.contents(group) for offer in upload.offers]

    async def content(self, group: str, offer: Offer) -> Sections:
        return (await self.one(group, offer.source)).sections[offer.ruleset]

    async def hold(self, player: int, upload: Upload, most: int = 5) -> None:
        def edit(change: Change[GroupContent]) -> None:
            others = [kept for kept in change.document.contents if kept.id != upload.id]
            change.document.contents = [*others, upload][-most:]

        await self._documents.change(
            GroupContent, str(player), edit, blank=lambda: GroupContent(id=str(player))
        )

    async def place(self, player: int, content_id: str, group: str) -> Upload:
        return await self.add(group, await self.one(str(player), content_id))

    async def add(self, group: str, upload: Upload) -> Upload:
        """It takes the place of anything of the same name and kind."""

        def edit(change: Change[GroupContent]) -> None:
            others = [kept for kept in change.document.contents if not _supersedes(upload, kept)]
            if sum(kept.size for kept in (*others, upload)) > MOST_KEPT:
                raise Refusal("content-refusal-shelf-full", most=MOST_KEPT)
            change.document.contents = [*others, upload]

        await self._documents.change(GroupContent, group, edit, blank=lambda: GroupContent(id=group))
        return upload

    async def superseded(self, group: str, upload: Upload) -> bool:
        return any(kept.id != upload.id and _supersedes(upload, kept) for kept in await self.contents(group))

    async def remove(self, owner: str, content_id: str | None = None) -> None:
        """With no id, everything."""

        def edit(change: Change[GroupContent]) -> None:
            change.document.contents = [
                kept for kept in change.document.contents if content_id not in (None, kept.id)
            ]

        await self._documents.change(GroupContent, owner, edit, blank=lambda: GroupContent(id=owner))

    async def one(self, owner: str, content_id: str) -> Upload:
        for upload in await self.contents(owner):
            if upload.id == content_id:
                return upload
        raise Refusal("content-refusal-gone")


def _offers_in(reading: Reading, ruleset: str) -> Iterator[Offer]:
    sections = reading.sections[ruleset]
    offer = partial(Offer, ruleset=ruleset, source=reading.id)
    if sections.get(KITS):
        yield offer(id=reading.id, setting="kit_set", name=reading.name)
    names = {key: entry["name"] for section in GROUNDS for key, entry in sections.get(section, {}).items()}
    for card in extended(RULESETS[ruleset], sections).catalogue.maps:
        if card.id in names:
            yield offer(id=card.id, setting="map", name=names[card.id], seats=card.max_seats)


def _supersedes(new: Upload, old: Upload) -> bool:
    """One ruleset in common is enough, for a door that is added to a map changes which it suits."""
    return (
        new.name.casefold() == old.name.casefold()
        and {offer.setting for offer in new.offers} == {offer.setting for offer in old.offers}
        and not {offer.ruleset for offer in new.offers}.isdisjoint(offer.ruleset for offer in old.offers)
    )
