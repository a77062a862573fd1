"""Each person's drafts. Nobody else can read them, and no write destroys work that it has not seen."""

import hashlib

from engine.editor.draft import Draft
from engine.protocol.refusal import Missing, Refusal
from engine.store import Store
from engine.store.documents.repository import Change, Document

MOST_DRAFTS = 20
MOST_WITH_COPIES = 2 * MOST_DRAFTS
"""A full list still takes the work of a second device."""
MOST_BYTES = 96 * 1024

_OF_AUTHOR, _BY_AGE, _ALL = "drafts-of", "drafts-by-age", "all"


class KeptDraft(Document, kw_only=True):
    """Its id is its author's, a dash, and its `name`."""

    kind = "draft"

    body: str
    """As JSON."""
    revision: int = 0
    writer: str = ""
    """The visit to the editor that wrote it last."""
    count: int = 0
    """Which of that visit's changes it holds."""

    @property
    def name(self) -> str:
        return self.id.partition("-")[2]

    @property
    def draft(self) -> Draft:
        return Draft.model_validate_json(self.body)


class _Overtaken(Refusal):
    pass


class Drafts:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def of(self, author: int) -> list[KeptDraft]:
        """The latest first."""
        ids = await self._store.indexes.newest(_OF_AUTHOR, str(author), 2 * MOST_WITH_COPIES)
        return [kept for kept in await self._store.documents.find_all(KeptDraft, ids) if kept]

    async def get(self, author: int, name: str) -> KeptDraft:
        if (kept := await self._store.documents.find(KeptDraft, f"{author}-{name}")) is None:
            raise Missing("editor-refusal-gone")
        return kept

    async def begin(self, author: int, command_id: str, draft: Draft) -> KeptDraft:
        """The same command always gives the same draft."""
        key = await self._listed(author, _derived(command_id), MOST_DRAFTS)
        body = _body(draft)
        return await self._store.documents.change(
            KeptDraft, key, lambda change: None, blank=lambda: KeptDraft(id=key, body=body)
        )

    async def keep(
        self, author: int, name: str, draft: Draft, base: int, writer: str, count: int
    ) -> KeptDraft:
        """If another writer has changed it since the revision `base`, this one goes on in a copy."""
        body, key = _body(draft), await self._listed(author, name, MOST_WITH_COPIES)

        def edit(change: Change[KeptDraft]) -> None:
            kept = change.document
            if kept.writer == writer and kept.count >= count:
                return
            if kept.writer != writer and kept.revision != base and kept.body != body:
                raise _Overtaken("refusal-try-again")
            kept.body, kept.revision, kept.writer, kept.count = body, kept.revision + 1, writer, count

        try:
            return await self._store.documents.change(
                KeptDraft, key, edit, blank=lambda: KeptDraft(id=key, body=body, revision=base)
            )
        except _Overtaken:
            return await self.keep(author, _derived(f"{name} {writer}"), draft, 0, writer, count)

    async def delete(self, author: int, name: str) -> None:
        await self._delete(f"{author}-{name}")

    async def forget(self, author: int) -> None:
        for key in await self._store.indexes.members(_OF_AUTHOR, str(author)):
            await self._delete(key)

    async def retire(self, before: float, most: int) -> int:
        """Deletes those that were last changed before then, and says how many."""
        old = await self._store.indexes.oldest(_BY_AGE, _ALL, before, most)
        for key in old:
            await self._delete(key)
        return len(old)

    async def _listed(self, author: int, name: str, most: int) -> str:
        """It is listed before it is written, so that none is ever out of reach of `forget`."""
        key, indexes = f"{author}-{name}", self._store.indexes
        is_new = await indexes.time_of(_OF_AUTHOR, str(author), key) is None
        if is_new and len(await self.of(author)) >= most:
            raise Refusal("editor-refusal-many-drafts", most=MOST_DRAFTS)
        await indexes.add_to_all([(_OF_AUTHOR, str(author)), (_BY_AGE, _ALL)], key, self._store.now())
        return key

    async def _delete(self, key: str) -> None:
        await self._store.documents.delete(KeptDraft, key)
        await self._store.indexes.remove(_OF_AUTHOR, key.partition("-")[0], key)
        await self._store.indexes.remove(_BY_AGE, _ALL, key)


def _body(draft: Draft) -> str:
    body = draft.model_dump_json()
    if len(body.encode()) > MOST_BYTES:
        raise Refusal("editor-refusal-too-large", most=MOST_BYTES // 1024)
    return body


def _derived(origin: str) -> str:
    return hashlib.blake2b(origin.encode(errors="replace"), digest_size=6).hexdigest()
