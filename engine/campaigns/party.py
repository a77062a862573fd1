"""What a player may do in a campaign."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from engine.campaigns import characters
from engine.campaigns.characters import Thing
from engine.campaigns.state import MOST_CHARACTERS, Campaign, Character
from engine.protocol.catalogue import KitCard
from engine.protocol.codec import deep_copy
from engine.protocol.names import appearance
from engine.protocol.refusal import Forbidden, Refusal, TooMany
from engine.protocol.text import Text, phrase
from engine.rules.content import KITS
from engine.rules.contract import AnyRuleset

LONGEST_NAME = 32
LONGEST_NOTES = 500


def kits_of(campaign: Campaign, rules: AnyRuleset) -> list[KitCard]:
    """Those of its set alone."""
    cards = {card.id: card for card in rules.catalogue.kits}
    return [cards[kit] for kit in campaign.terms.own.get("kit_set", {}).get(KITS) or cards]


def most_in_party(rules: AnyRuleset) -> int:
    return max(card.max_seats for card in rules.catalogue.maps)


def one_line(text: str, most: int) -> str:
    text = " ".join(text.split())
    if not appearance(text) or len(text) > most:
        raise Refusal("campaign-refusal-length", most=most)
    return text


class PlayerActs:
    """Changes a campaign for one person. One that raises a Refusal may leave it half changed."""

    def __init__(self, campaign: Campaign, rules: AnyRuleset, player: int, now: float) -> None:
        if not campaign.active:
            raise Refusal("campaign-refusal-over")
        self.campaign = campaign
        self.rules = rules
        self.player = player
        self.now = now

    @property
    def own(self) -> Character:
        who = self.campaign.character_of(self.player)
        if who is None or who.absence:
            raise Forbidden("campaign-refusal-not-in-party")
        return who

    def join(self) -> None:
        """Whoever comes back has their character as they left it."""
        campaign, who = self.campaign, self.campaign.character_of(self.player)
        if self.player == campaign.gm:
            raise Refusal("campaign-refusal-gm-joins")
        if who and who.absence != "left":
            raise Refusal("campaign-refusal-removed" if who.absence else "campaign-refusal-joined")
        self._check_room_in_party()
        if who:
            who.absence = None
        elif len(campaign.characters) >= MOST_CHARACTERS:
            raise TooMany("campaign-refusal-many-characters", most=MOST_CHARACTERS)
        else:
            campaign.characters.append(Character(len(campaign.characters), self.player))

    def leave(self) -> None:
        self.own.absence = "left"

    def name(self, name: str) -> None:
        self._name(self.own, name)

    def note(self, notes: str) -> None:
        self._note(self.own, notes)

    def pick_portrait(self, portrait: str) -> None:
        self._portray(self.own, portrait)

    def pick_kit(self, kit: str) -> None:
        if self.own.has_started:
            raise Refusal("campaign-refusal-has-started")
        self._outfit(self.own, kit)

    def wield(self, weapon: str) -> None:
        who = self._between_scenes(self.own)
        if weapon not in (weapons := [*who.sheet.weapons]):
            raise Refusal("refusal-stale")
        weapons.remove(weapon)
        who.sheet = replace(who.sheet, weapons=[weapon, *weapons])

    def give(self, number: int, thing: Thing, count: int) -> None:
        giver, taker = self.own, self.campaign.characters[number]
        if giver is taker or taker not in self.campaign.party:
            raise Refusal("campaign-refusal-give-whom")
        if count < 1:
            raise Refusal("campaign-refusal-give-count")
        with self._changing([giver, taker]) as changes:
            characters.carry(giver, thing, -count, self.rules)
            characters.carry(taker, thing, count, self.rules)
        what = phrase("campaign-deed-gift", giver=giver.called, taker=taker.called)
        self.campaign.record("gift", self.player, what, changes)

    @contextmanager
    def _changing(self, whom: Sequence[Character]) -> Iterator[list[Text]]:
        """Gives a list that, once the block is over, says what it did to each of them."""
        before, changes = [deep_copy(self._between_scenes(who)) for who in whom], list[Text]()
        yield changes
        pairs = zip(before, whom, strict=True)
        changes += filter(None, (characters.difference(old, new, self.rules) for old, new in pairs))

    def _between_scenes(self, who: Character) -> Character:
        if (chapter := self.campaign.current) and who.number in chapter.party:
            raise Refusal("campaign-refusal-in-scene", name=who.called, stage=chapter.stage)
        return who

    def _check_room_in_party(self) -> None:
        if len(self.campaign.party) >= (most := most_in_party(self.rules)):
            raise TooMany("campaign-refusal-party-full", most=most)

    def _name(self, who: Character, name: str) -> None:
        name = one_line(name, LONGEST_NAME)
        others = (other.name for other in self.campaign.characters if other is not who)
        if appearance(name) in map(appearance, others):
            raise Refusal("campaign-refusal-name-taken")
        who.name = name

    def _note(self, who: Character, notes: str) -> None:
        if len(notes) > LONGEST_NOTES:
            raise Refusal("campaign-refusal-length", most=LONGEST_NOTES)
        who.notes = notes

    def _portray(self, who: Character, portrait: str) -> None:
        if portrait not in (portraits := self.rules.sheets.portraits):
            raise Refusal("campaign-refusal-number", least=1, most=len(portraits))
        who.sheet = replace(who.sheet, portrait=portrait)

    def _outfit(self, who: Character, kit: str) -> None:
        kits = kits_of(self.campaign, self.rules)
        if all(card.id != kit for card in kits):
            raise Refusal("chat-no-such-kit", count=len(kits))
        characters.outfit(self._between_scenes(who), kit, self.rules)
