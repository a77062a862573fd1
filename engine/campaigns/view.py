"""All that one person may know of a campaign. Only a character's notes are secret."""

from typing import Literal

from msgspec import Struct

from engine.campaigns import characters
from engine.campaigns.characters import EXPERIENCE_A_LEVEL
from engine.campaigns.state import Campaign, Character, Deed
from engine.protocol.scene import Gauge
from engine.protocol.text import PersonName, Text, phrase, verbatim
from engine.rules.contract import AnyRuleset
from engine.rules.sheets import MOST_LEVEL, in_hand

Condition = Literal["ready", "no_kit", "in_scene", "fallen", "left", "removed"]


class Belonging(Struct, frozen=True):
    kind: Literal["weapon", "item", "keepsake"]
    id: str
    name: Text
    count: int
    in_hand: bool


class CharacterCard(Struct, frozen=True):
    number: int
    name: Text
    player: Text | None
    """None while the character goes by the player's name."""
    mine: bool
    condition: Condition
    remark: Text | None
    """The condition in words, unless they are simply ready."""
    portrait: str | None
    kit: Text | None
    level: int
    experience: int
    next_level_at: int | None
    gauges: dict[str, Gauge]
    gear: list[Belonging]
    notes: str | None
    """None for anybody but their player and the GM."""
    may_pick_kit: bool


class ChapterCard(Struct, frozen=True):
    room: str
    title: Text
    stage: Literal["gathering", "playing", "over"]
    verdict: Literal["won", "lost", "draw"] | None
    state: Text
    """The verdict in words, or that it is under way."""
    party: list[Text]


class DeedCard(Struct, frozen=True):
    kind: Literal["gm", "gift", "scene"]
    what: Text
    changes: list[Text]
    reason: str
    after_scenes: int


class CampaignView(Struct, frozen=True):
    id: str
    seq: int
    ruleset: str
    title: Text
    headline: Text
    active: bool
    is_story: bool
    gm: Text | None
    characters: list[CharacterCard]
    chapters: list[ChapterCard]
    deeds: list[DeedCard]


def title_of(campaign: Campaign, rules: AnyRuleset) -> Text:
    usual = phrase("story-name") if campaign.is_story else phrase("campaign-numbered", number=campaign.number)
    name = verbatim(campaign.title) if campaign.title else usual
    return phrase("campaign-title", name=name, rules=rules.catalogue.name)


def campaign_view(
    campaign: Campaign, campaign_id: str, rules: AnyRuleset, player: int | None
) -> CampaignView:
    chapters = [
        ChapterCard(
            room=chapter.room,
            title=chapter.title,
            stage=chapter.stage,
            verdict=chapter.verdict,
            state=phrase("campaign-verdict", verdict=chapter.verdict or chapter.stage),
            party=[campaign.characters[number].called for number in chapter.party],
        )
        for chapter in campaign.chapters
    ]
    return CampaignView(
        id=campaign_id,
        seq=campaign.revision,
        ruleset=rules.id,
        title=title_of(campaign, rules),
        headline=_headline(campaign),
        active=campaign.active,
        is_story=campaign.is_story,
        gm=PersonName(campaign.gm) if campaign.gm else None,
        characters=[_character(campaign, who, rules, player) for who in campaign.characters if who.player],
        chapters=chapters,
        deeds=[*map(_deed, campaign.deeds)],
    )


def _headline(campaign: Campaign) -> Text:
    played = len(campaign.played)
    if not campaign.active:
        return phrase("campaign-headline-over", count=played)
    if chapter := campaign.current:
        return phrase(f"campaign-headline-{chapter.stage}", number=played + 1)
    if campaign.gm is None and not campaign.is_story:
        return phrase("campaign-refusal-no-gm")
    return phrase("campaign-headline-between", number=played + 1, has_gm=campaign.gm is not None)


def _character(campaign: Campaign, who: Character, rules: AnyRuleset, player: int | None) -> CharacterCard:
    sheet, sheets, condition = who.sheet, rules.sheets, _condition(campaign, who)
    held = in_hand(sheet, sheets.weapons, sheets.wielded)
    gear = [
        Belonging(
            *thing, characters.name_of(thing, rules), count, thing.kind == "weapon" and thing.id in held
        )
        for thing, count in characters.belongings(who).items()
    ]
    kits_own = next((card.icon for card in rules.catalogue.kits if card.id == who.kit), None)
    next_level_at = (who.experience // EXPERIENCE_A_LEVEL + 1) * EXPERIENCE_A_LEVEL
    return CharacterCard(
        number=who.number,
        name=who.called,
        player=PersonName(who.player) if who.name else None,
        mine=who.player == player,
        condition=condition,
        remark=None if condition == "ready" else phrase("campaign-condition", condition=condition),
        portrait=sheet.portrait or kits_own,
        kit=characters.kit_name(who.kit, rules) if who.kit else None,
        level=sheet.level,
        experience=who.experience,
        next_level_at=next_level_at if sheet.level < MOST_LEVEL else None,
        gauges=characters.gauges_of(who, rules),
        gear=gear,
        notes=who.notes if player is not None and player in (who.player, campaign.gm) else None,
        may_pick_kit=who.kit is None or not (who.has_started or campaign.is_in_scene(who)),
    )


def _condition(campaign: Campaign, who: Character) -> Condition:
    if who.absence or who.player == campaign.gm:
        return who.absence or "left"
    if who.sheet.fallen:
        return "fallen"
    if who.kit is None:
        return "no_kit"
    return "in_scene" if campaign.is_in_scene(who) else "ready"


def _deed(deed: Deed) -> DeedCard:
    what = deed.what
    if deed.kind == "gm" and deed.by is not None:
        what = phrase("campaign-deed-by", gm=PersonName(deed.by), what=what)
    return DeedCard(deed.kind, what, deed.changes, deed.reason, deed.after_scenes)
