"""A scene's way out of the campaign and back: who is in it, and what it did to them."""

from typing import NamedTuple

from msgspec.structs import replace
from pydantic import ValidationError

from engine.campaigns import characters
from engine.campaigns.state import MOST_SCENES, NOBODY, Campaign, Chapter, Character
from engine.lobby.origin import Episode, Role
from engine.lobby.roster import Member, Roster
from engine.lobby.state import Lobby
from engine.lobby.terms import Terms
from engine.protocol.codec import deep_copy
from engine.protocol.refusal import Forbidden, Refusal, TooMany
from engine.protocol.text import Text, phrase
from engine.rules.content import Sections
from engine.rules.content_overlay import extended, overlaid
from engine.rules.contract import AnyRuleset
from engine.rules.sheets import Sheet
from engine.timing.paces import Pacing

VICTORY_EXPERIENCE = 50
SPOILS = "spoils"


class Report(NamedTuple):
    """How a scene's room stands."""

    room: str
    lobby: Lobby
    title: Text
    is_over: bool
    winners: list[int]


def check_may_open(campaign: Campaign, player: int) -> None:
    if not campaign.active:
        raise Refusal("campaign-refusal-over")
    if campaign.gm is None and not campaign.is_story:
        raise Refusal("campaign-refusal-no-gm")
    if campaign.gm is None and not campaign.has_in_party(player):
        raise Forbidden("campaign-refusal-not-in-party")
    if campaign.gm not in (None, player):
        raise Forbidden("campaign-refusal-not-gm")
    if campaign.current:
        raise Refusal("campaign-refusal-scene-open", stage=campaign.current.stage)
    if len(campaign.chapters) >= MOST_SCENES:
        raise TooMany("campaign-refusal-many-scenes", most=MOST_SCENES)
    if campaign.party and not campaign.able:
        raise Refusal("campaign-refusal-all-fallen")


def open_scene(campaign: Campaign, player: int, room: str, terms: Terms, now: float) -> None:
    check_may_open(campaign, player)
    title = phrase("campaign-scene", number=len(campaign.chapters) + 1)
    campaign.chapters.append(Chapter(room, title, now, player, campaign.gm, terms))


def call_up(campaign: Campaign) -> None:
    """Follows every change, so that whoever joins before a scene begins is in it."""
    if (chapter := campaign.current) and chapter.stage == "gathering":
        chapter.party = sorted({*chapter.party, *(who.number for who in campaign.able)})


def new_lobby(campaign: Campaign, campaign_id: str, seed: str, now: float) -> Lobby:
    chapter = campaign.current
    assert chapter
    assert chapter.terms
    roster = Roster(host=chapter.opener, gm=chapter.gm, chairs=[chapter.gm] if chapter.gm else [])
    return Lobby(deep_copy(chapter.terms), roster, Episode(campaign_id, len(campaign.chapters)), seed, now)


def seat_party(campaign: Campaign, lobby: Lobby, choice_id: str, now: float) -> None:
    """Brings an open lobby into line with the party. Whoever has given up their seat stays out."""
    episode, chapter = lobby.episode, campaign.current
    if episode is None or chapter is None or lobby.status != "open" or campaign.revision <= episode.revision:
        return
    called = [who for who in campaign.able if who.number in chapter.party]
    roles = {who.player: Role(who.number, who.name, who.sheet if who.kit else None) for who in called}
    gone = episode.roles.keys() - roles.keys()
    lobby.roster.members = [member for member in lobby.roster.members if member.player not in gone]
    for who in called:
        if who.player not in episode.roles:
            member = Member(who.player, 0, now, lobby.revision, who.kit, choice_id if who.kit else "")
            lobby.roster.members.append(member)
    is_news = roles != episode.roles or lobby.revision == 0
    episode.roles, episode.revision = roles, campaign.revision
    if is_news:
        lobby.wait_from(now)
        lobby.move_on()


def take_report(campaign: Campaign, rules: AnyRuleset, report: Report, now: float) -> None:
    """It is safe to repeat, since a scene that has been written back is no longer the current one."""
    chapter, lobby, episode = campaign.current, report.lobby, report.lobby.episode
    if chapter is None or chapter.room != report.room or episode is None:
        return
    _follow_chair(campaign, chapter, lobby, now)
    chapter.title = report.title
    if lobby.status == "preparing":
        # It only waits for kits, and takes nobody else.
        called = (episode.roles.get(player) for player in lobby.players)
        chapter.stage, chapter.party = "playing", [role.character for role in called if role]
        return
    if not episode.seated:
        # A restored copy of the store may have the room from before it began.
        chapter.stage = "gathering"
        if report.is_over:
            campaign.chapters.pop()
        return
    chapter.stage, party = "playing", {}
    for seat, number in enumerate(episode.seated):
        if number is not None and (who := campaign.characters[number]).player:
            party[seat], who.has_started = who, True
            if who.kit is None and (kit := lobby.roster.members[seat].kit):
                characters.outfit(who, kit, rules)
    chapter.party = [number for number in episode.seated if number is not None]
    if report.is_over:
        chapter.stage, chapter.opener, chapter.gm, chapter.terms = "over", NOBODY, None, None
        has_won = any(0 <= seat < len(episode.seated) for seat in report.winners)
        chapter.verdict = "won" if has_won else "lost" if report.winners else "draw"
        rules = _keep_spoils(campaign, rules, lobby.terms.content, episode.sheets)
        _write_back(campaign, rules, [(who, episode.sheets[seat]) for seat, who in party.items()])
        kept = {name: getattr(lobby.terms, name) for name in Pacing.__struct_fields__}
        campaign.terms = replace(campaign.terms, **kept)
        if report.winners:  # Somebody ended it, and not the weeks of silence.
            campaign.gm_seen_at = now
        if campaign.is_story and campaign.gm is None and campaign.next_in_story is None:
            campaign.ended_at = now


def _follow_chair(campaign: Campaign, chapter: Chapter, lobby: Lobby, now: float) -> None:
    """Whoever has become the scene's GM is the campaign's too, unless they play in it."""
    if lobby.gm != chapter.gm and lobby.roster.gm_mode != "seated":
        chapter.gm = campaign.gm = lobby.gm
        campaign.gm_seen_at = now
        if lobby.gm:
            campaign.record("gm", lobby.gm, phrase("campaign-deed-chair"), [])


def _keep_spoils(campaign: Campaign, rules: AnyRuleset, content: Sections, sheets: list[Sheet]) -> AnyRuleset:
    """Takes over the scene's own weapons and items that were carried off, so that they work in the next."""
    carried = {
        "weapons": {weapon for sheet in sheets for weapon in sheet.weapons} - rules.sheets.weapons.keys(),
        "items": {item for sheet in sheets for item in sheet.items} - rules.sheets.supplies.keys(),
    }
    found = {
        section: entries
        for section, ids in carried.items()
        if (entries := {key: entry for key, entry in content.get(section, {}).items() if key in ids})
    }
    try:
        richer = extended(rules, found)
    except ValidationError:
        return rules  # They stay in the pack, as things that no rule knows.
    if found:
        campaign.terms.own[SPOILS] = overlaid(campaign.terms.own.get(SPOILS, {}), found)
    return richer


def _write_back(campaign: Campaign, rules: AnyRuleset, results: list[tuple[Character, Sheet]]) -> None:
    """With no GM to rest the party and raise its fallen, the rules do."""
    chapter, changes = campaign.chapters[-1], []
    for who, sheet in results:
        before = deep_copy(who)
        # A portrait may be picked in mid-scene.
        who.sheet = replace(sheet, portrait=who.sheet.portrait)
        if chapter.verdict == "won":
            characters.gain(who, VICTORY_EXPERIENCE)
        if campaign.is_story and campaign.gm is None:
            who.sheet = replace(who.sheet, losses={}, fallen=False)
        changes.append(characters.difference(before, who, rules))
    what = phrase(
        "campaign-deed-scene",
        title=chapter.title,
        verdict=phrase("campaign-verdict", verdict=chapter.verdict or ""),
    )
    campaign.record("scene", None, what, [*filter(None, changes)])
