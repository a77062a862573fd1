"""The editor's routes."""

import asyncio
from typing import Annotated, TypeVar

from aiohttp import web
from msgspec import Struct
from pydantic import Field, StrictBool, StrictInt

from engine.board.grid import Alphabet, Cell, Direction
from engine.editor.draft import Draft, Kind, blank, from_sections, kinds_for
from engine.editor.marks import seen_from
from engine.editor.palette import palette_for
from engine.editor.review import review
from engine.protocol.refusal import Refusal
from engine.protocol.text import Text
from engine.rules.contract import AnyRuleset
from engine.rulesets import RULESETS
from engine.services import Services
from engine.services.editor.drafts import MOST_BYTES, KeptDraft
from locales.speaker import Speaker
from webapp import bodies
from webapp.errors import SPEAKER
from webapp.routing import Json, Route
from webapp.sign_in import Caller

_Count = Annotated[StrictInt, Field(ge=0, lt=2**31)]


class NewDraft(bodies.Command):
    kind: Kind
    ruleset: str
    source: str | None = None
    """The id of what it is a copy of: one of the group's `sources`, or else one of the ruleset's `maps`."""
    group: str | None = None


class AboutDraft(bodies.Body):
    draft: Draft


class DraftChange(AboutDraft):
    base: _Count
    """The revision that the writer last had from the server."""
    writer: str = Field(min_length=1, max_length=64)
    """Made up by the client each time it opens a draft."""
    count: _Count
    """Goes up with each of the writer's changes."""


class SightQuery(AboutDraft):
    cell: Cell
    facing: Direction | None = None


class Trial(AboutDraft, bodies.Command):
    pass


class Saving(AboutDraft):
    group: str
    replace: StrictBool = False


class ShippedMap(Struct):
    value: str
    label: Text


class EditableRules(Struct):
    value: str
    label: Text
    kinds: list[Kind]
    maps: list[ShippedMap]


class ListedDraft(Struct):
    id: str
    kind: Kind
    ruleset: str
    name: str
    size: list[int]
    """Columns and rows, if it has a map."""


D = TypeVar("D", bound=AboutDraft)


class EditorApi:
    def __init__(self, services: Services) -> None:
        self._drafts = services.drafts
        self._editing = services.editing

    def routes(self) -> list[tuple[str, str, Route]]:
        one = "/editor/drafts/{draft:[0-9a-f]{12}}"
        return [
            ("GET", "/editor", self._home),
            ("GET", "/editor/groups", self._groups),
            ("POST", "/editor/drafts", self._begin),
            ("GET", one, self._open),
            ("POST", one, self._keep),
            ("POST", f"{one}/delete", self._delete),
            ("POST", "/editor/review", self._review),
            ("POST", "/editor/sight", self._sight),
            ("POST", "/editor/try", self._try),
            ("POST", "/editor/save", self._save),
        ]

    async def _home(self, request: web.Request, caller: Caller) -> Json:
        drafts = await asyncio.to_thread(_listed, await self._drafts.of(caller.id))
        return _speaker(caller).json({"drafts": drafts, "rulesets": [*map(_editable, RULESETS.values())]})

    async def _groups(self, request: web.Request, caller: Caller) -> Json:
        return _speaker(caller).json({"groups": await self._editing.shelves(caller.id)})

    async def _begin(self, request: web.Request, caller: Caller) -> Json:
        new = await bodies.read(request, NewDraft)
        rules = _rules(new.ruleset, new.kind)
        if new.group and new.source:
            draft = await self._editing.copy_of(caller.id, new.group, new.kind, rules, new.source)
        else:
            others = await asyncio.to_thread(_listed, await self._drafts.of(caller.id))
            draft = _fresh(new, rules, _speaker(caller), others)
        return {"id": (await self._drafts.begin(caller.id, new.id, draft)).name}

    async def _open(self, request: web.Request, caller: Caller) -> Json:
        kept = await self._drafts.get(caller.id, request.match_info["draft"])
        return await asyncio.to_thread(_opened, kept, caller)

    async def _keep(self, request: web.Request, caller: Caller) -> Json:
        change, name = await _read(request, caller, DraftChange), request.match_info["draft"]
        kept = await self._drafts.keep(
            caller.id, name, change.draft, change.base, change.writer, change.count
        )
        return {"id": kept.name, "revision": kept.revision}

    async def _delete(self, request: web.Request, caller: Caller) -> Json:
        await self._drafts.delete(caller.id, request.match_info["draft"])
        return await self._home(request, caller)

    async def _review(self, request: web.Request, caller: Caller) -> Json:
        draft = (await _read(request, caller, AboutDraft)).draft
        return await asyncio.to_thread(
            lambda: _speaker(caller, draft).json(review(draft, RULESETS[draft.ruleset]))
        )

    async def _sight(self, request: web.Request, caller: Caller) -> Json:
        query = await _read(request, caller, SightQuery)
        if not query.draft.rows:
            raise bodies.Malformed("refusal-bad-field", field="rows")
        return {"rows": await asyncio.to_thread(seen_from, query.draft.rows, query.cell, query.facing)}

    async def _try(self, request: web.Request, caller: Caller) -> Json:
        trial = await _read(request, caller, Trial)
        return {"id": (await self._editing.try_out(caller.id, trial.id, caller.language, trial.draft)).id}

    async def _save(self, request: web.Request, caller: Caller) -> Json:
        saving = await _read(request, caller, Saving)
        return {"saved": await self._editing.save(caller.id, saving.group, saving.draft, saving.replace)}


async def _read(request: web.Request, caller: Caller, model: type[D]) -> D:
    """A draft may be larger than any other request."""
    request[SPEAKER] = _speaker(caller)
    try:
        body = await bodies.read(request.clone(client_max_size=MOST_BYTES + bodies.MOST_BYTES), model)
    except web.HTTPRequestEntityTooLarge:
        raise Refusal("editor-refusal-too-large", most=MOST_BYTES // 1024) from None
    _rules(body.draft.ruleset, body.draft.kind)
    return body


def _rules(ruleset: str, kind: Kind) -> AnyRuleset:
    if ruleset not in RULESETS or kind not in kinds_for(RULESETS[ruleset]):
        raise bodies.Malformed("refusal-bad-field", field="ruleset")
    return RULESETS[ruleset]


def _alphabet(caller: Caller, draft: Draft | None) -> Alphabet:
    if draft and draft.alphabet:
        return draft.alphabet
    return "cyrillic" if caller.language == "ru" else "latin"


def _speaker(caller: Caller, draft: Draft | None = None) -> Speaker:
    return Speaker(caller.language, alphabet=_alphabet(caller, draft))


def _editable(rules: AnyRuleset) -> EditableRules:
    maps = [ShippedMap(card.id, card.name) for card in rules.catalogue.maps if card.rows]
    return EditableRules(rules.id, rules.catalogue.name, kinds_for(rules), maps)


def _listed(kept: list[KeptDraft]) -> list[ListedDraft]:
    drafts = {each.name: each.draft for each in kept}
    return [
        ListedDraft(key, draft.kind, draft.ruleset, draft.name, _size(draft)) for key, draft in drafts.items()
    ]


def _size(draft: Draft) -> list[int]:
    return [len(draft.rows[0]), len(draft.rows)] if draft.rows else []


def _fresh(new: NewDraft, rules: AnyRuleset, speaker: Speaker, others: list[ListedDraft]) -> Draft:
    names = (speaker.say(f"editor-new-{new.kind}", number=number + 1) for number in range(len(others) + 1))
    name = next(name for name in names if all(other.name != name for other in others))
    if new.source is None:
        return blank(new.kind, rules, name)
    if new.kind == "kits" or all(shipped.value != new.source for shipped in _editable(rules).maps):
        raise bodies.Malformed("refusal-bad-field", field="source")
    return from_sections(new.kind, rules, name, rules.content.model_dump(include={"maps"}), new.source)


def _opened(kept: KeptDraft, caller: Caller) -> Json:
    draft = kept.draft
    rules, speaker = RULESETS[draft.ruleset], _speaker(caller, draft)
    spoken = {"palette": palette_for(draft, rules, _alphabet(caller, draft)), "review": review(draft, rules)}
    return {"revision": kept.revision, "draft": draft.model_dump(mode="json"), **speaker.json(spoken)}
