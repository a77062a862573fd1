"""Begins a draft from what exists, tries one against the computer, and saves one to a group."""

import asyncio

from msgspec import Struct, structs

from engine.editor import draft as drafts
from engine.editor.draft import Draft, Kind
from engine.editor.review import as_reading, flaws_in
from engine.lobby.encounters import alone_against
from engine.lobby.settings import amended
from engine.lobby.terms import Terms
from engine.protocol.refusal import Forbidden, Refusal
from engine.protocol.text import Text, verbatim
from engine.rules.contract import AnyRuleset
from engine.rulesets import RULESETS
from engine.services.editor.trials import Trials
from engine.services.people.content_rights import ContentRights
from engine.services.people.encounters import Encounters
from engine.services.people.group_content import GroupContents, Upload
from engine.services.people.groups import Group
from engine.services.rooms.lobbies import Lobbies, practice_terms
from engine.services.rooms.room import Room


class Original(Struct, frozen=True):
    """Something that a draft may begin as a copy of."""

    id: str
    kind: Kind
    rulesets: list[str]
    """A map may suit several, and is edited with the marks of one."""
    name: Text


class Shelf(Struct, frozen=True):
    """One of a person's groups, with what they may open of its content."""

    id: str
    title: str
    manages: bool
    """They may save maps and kits to it. Any member may save an encounter."""
    sources: list[Original]


class Editing:
    def __init__(
        self,
        rights: ContentRights,
        contents: GroupContents,
        encounters: Encounters,
        lobbies: Lobbies,
        trials: Trials,
    ) -> None:
        self._rights = rights
        self._contents = contents
        self._encounters = encounters
        self._lobbies = lobbies
        self._trials = trials

    async def shelves(self, player: int) -> list[Shelf]:
        return await asyncio.gather(
            *(self._shelf(group, player) for group in await self._rights.groups_of(player))
        )

    async def copy_of(self, player: int, group: str, kind: Kind, rules: AnyRuleset, source: str) -> Draft:
        """Maps are for those who manage them, as they show where hazards may hide."""
        await self._check_member(group, player)
        if kind == "encounter":
            encounter = await self._encounters.open(group, player, source)
            return drafts.from_encounter(encounter, RULESETS[encounter.rules])
        await self._rights.check_manages(group, player)
        for offer in await self._contents.offers(group):
            if _kind_of(offer.setting, rules) == kind and (offer.id, offer.ruleset) == (source, rules.id):
                sections = await self._contents.content(group, offer)
                return drafts.from_sections(kind, rules, offer.name, sections, offer.id)
        raise Refusal("content-refusal-gone")

    async def try_out(self, player: int, command_id: str, language: str, draft: Draft) -> Room:
        """A lobby of one's own, in which the computer has the other side."""
        terms = structs.replace(await asyncio.to_thread(_terms_for, draft), trial=True)
        if draft.kind == "encounter":
            trial = await self._lobbies.open(player, command_id, language, terms=terms)
        else:
            trial = await self._lobbies.practise(player, command_id, language, terms)
        await self._trials.replace_last(player, trial)
        return trial

    async def save(self, player: int, group: str, draft: Draft, replace: bool) -> bool:
        """False if it would take the place of another of its name, and `replace` does not allow that."""
        await self._check_member(group, player)
        if draft.kind == "encounter":
            await asyncio.to_thread(_check_sound, draft)
            names = [kept.name.casefold() for kept in await self._encounters.of(group, player)]
            if draft.title.casefold() in names and not replace:
                return False
            await self._encounters.save(group, player, draft.as_encounter(RULESETS[draft.ruleset]))
            return True
        await self._rights.check_manages(group, player)
        upload = await asyncio.to_thread(_as_upload, draft)
        if await self._contents.superseded(group, upload) and not replace:
            return False
        await self._contents.add(group, upload)
        return True

    async def _shelf(self, group: Group, player: int) -> Shelf:
        manages = await self._rights.manages(group.id, player)
        sources = {
            kept.id: Original(kept.id, "encounter", [kept.ruleset], verbatim(kept.name))
            for kept in await self._encounters.of(group.id, player)
        }
        for offer in await self._contents.offers(group.id) if manages else []:
            if kind := _kind_of(offer.setting, RULESETS[offer.ruleset]):
                original = sources.setdefault(offer.id, Original(offer.id, kind, [], verbatim(offer.name)))
                original.rulesets.append(offer.ruleset)
        return Shelf(group.id, group.title, manages, [*sources.values()])

    async def _check_member(self, group: str, player: int) -> None:
        if all(known.id != group for known in await self._rights.groups_of(player)):
            raise Forbidden("editor-refusal-not-member")


def _kind_of(setting: str, rules: AnyRuleset) -> Kind | None:
    """None for a scene, which is written as a file."""
    if setting == "kit_set":
        return "kits"
    return "map" if rules.marks else None


def _check_sound(draft: Draft) -> None:
    for flaw in flaws_in(draft, RULESETS[draft.ruleset]):
        raise Refusal("editor-refusal-flawed", flaw=flaw.text)


def _as_upload(draft: Draft) -> Upload:
    _check_sound(draft)
    return Upload.of(as_reading(draft, RULESETS))


def _terms_for(draft: Draft) -> Terms:
    rules = RULESETS[draft.ruleset]
    if draft.kind == "encounter":
        _check_sound(draft)
        return alone_against(draft.as_encounter(rules), rules)
    upload = _as_upload(draft)
    setting = "map" if draft.kind == "map" else "kit_set"
    return amended(practice_terms(rules.id), setting, upload.id, {}, upload.sections[rules.id])
