"""What a campaign's GM may do between its scenes. All of it goes into the audit."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from engine.campaigns import characters
from engine.campaigns.characters import MOST_EXPERIENCE, Thing
from engine.campaigns.party import PlayerActs, one_line
from engine.campaigns.state import Character
from engine.protocol.refusal import Forbidden, Refusal
from engine.protocol.text import Text, phrase
from engine.rules.sheets import MOST_LEVEL, nonzero
from engine.timing.hours import DAY_SECONDS

LONGEST_TITLE = 60
LONGEST_KEEPSAKE = 40
LONGEST_REASON = 200
GM_AWAY_DAYS = 14
LEVEL, EXPERIENCE = "level", "experience"


class Acts(PlayerActs):
    """Characters are given by their numbers, and None stands for the whole party."""

    reason = ""

    def because(self, reason: str) -> "Acts":
        self.reason = one_line(reason, LONGEST_REASON) if reason else ""
        return self

    def rest(self, number: int | None) -> None:
        """It does not raise the fallen."""
        with self._editing("rest", self._whom(number)) as whom:
            for who in whom:
                if not who.sheet.fallen:
                    who.sheet = replace(who.sheet, losses={})

    def reward(self, number: int | None, experience: int) -> None:
        with self._editing("xp", self._whom(number)) as whom:
            for who in whom:
                characters.gain(who, experience)

    def loot(self, number: int | None, thing: Thing, count: int) -> None:
        """A negative count takes things away."""
        if thing.kind == "keepsake":
            thing = thing._replace(id=one_line(thing.id, LONGEST_KEEPSAKE))
        equipped = [who for who in self._whom(number) if who.kit or number is not None]
        with self._editing("loot", equipped) as whom:
            for who in whom:
                characters.carry(who, thing, count, self.rules)

    def revive(self, number: int) -> None:
        """Brings back one who has fallen, with the least health, or one whom a GM has removed."""
        self.check_gm()
        who = self.campaign.characters[number]
        if who.absence == "removed":
            self._check_room_in_party()
            who.absence = None
            self._record(phrase("campaign-deed-readmit", name=who.called))
            return
        if not who.sheet.fallen:
            raise Refusal("campaign-refusal-not-fallen", name=who.called)
        with self._editing("revive", [who]):
            self._set_gauge(who, next(iter(characters.gauges_of(who, self.rules))), 1)
            who.sheet = replace(who.sheet, fallen=False)

    def set_figure(self, number: int, figure: str, value: int, is_relative: bool) -> None:
        """A gauge, the level or the experience. With no health left, the character has fallen."""
        with self._editing("sheet", self._whom(number)) as (who,):
            gauges = characters.gauges_of(who, self.rules)
            if figure == EXPERIENCE:
                value = _within(value + (who.experience if is_relative else 0), 0, MOST_EXPERIENCE)
                characters.gain(who, value - who.experience)
                return
            characters.check_has_kit(who)
            if figure == LEVEL:
                value = _within(value + (who.sheet.level if is_relative else 0), 1, MOST_LEVEL)
                who.sheet = replace(who.sheet, level=value)
            else:
                gauge = gauges[figure]
                if is_relative:
                    value = min(max(gauge.value + value, 0), gauge.max)
                self._set_gauge(who, figure, _within(value, 0, gauge.max))
                who.sheet = replace(who.sheet, fallen=who.sheet.fallen and figure != next(iter(gauges)))
                if self.rules.sheets.is_spent(characters.gauges_of(who, self.rules)):
                    who.sheet = replace(who.sheet, fallen=True)
            who.has_started = True

    def set_words(self, number: int, field: str, words: str) -> None:
        """The name, the notes, the portrait or the kit. Another kit is a fresh start."""
        setters = {"name": self._name, "notes": self._note, "portrait": self._portray, "kit": self._outfit}
        with self._editing("sheet", self._whom(number)) as (who,):
            setters[field](who, words)

    def kick(self, number: int) -> None:
        self.check_gm()
        who = self.campaign.characters[number]
        if who.absence == "removed":
            raise Refusal("campaign-refusal-no-change")
        who.absence = "removed"
        self._record(phrase("campaign-deed-kick", name=who.called))

    def entitle(self, title: str) -> None:
        self._check_in_charge()
        self.campaign.title, self.campaign.titled_by = one_line(title, LONGEST_TITLE), self.player
        self._record(phrase("campaign-deed-title"))

    def finish(self) -> None:
        self._check_in_charge()
        self._check_no_scene()
        self.campaign.ended_at = self.now
        self._record(phrase("campaign-deed-finish"))

    def hand_over(self, heir: int) -> None:
        self.check_gm()
        self._seat_gm(heir)

    def take(self, is_admin: bool) -> None:
        """The party may replace a GM who is gone, or has long been away."""
        campaign = self.campaign
        is_away = campaign.gm is not None and self.now - campaign.gm_seen_at >= GM_AWAY_DAYS * DAY_SECONDS
        is_vacant = campaign.gm is None and (not campaign.is_story or self.player == campaign.opener)
        if not (is_admin or ((is_away or is_vacant) and campaign.has_in_party(self.player))):
            raise Forbidden("campaign-refusal-cannot-take", days=GM_AWAY_DAYS)
        self._seat_gm(self.player)

    def check_gm(self) -> None:
        if self.player != self.campaign.gm:
            raise Forbidden("campaign-refusal-not-gm")

    def _check_in_charge(self) -> None:
        if not (self.campaign.gm is None and self.player == self.campaign.opener):
            self.check_gm()

    def _check_no_scene(self) -> None:
        if self.campaign.current:
            raise Refusal("campaign-refusal-scene-open", stage=self.campaign.current.stage)

    def _seat_gm(self, heir: int) -> None:
        if heir == self.campaign.gm:
            raise Refusal("gm-refusal-already-gm")
        self._check_no_scene()
        self.campaign.gm, self.campaign.gm_seen_at = heir, self.now
        self.campaign.record("gm", heir, phrase("campaign-deed-chair"), [])

    def _whom(self, number: int | None) -> list[Character]:
        return self.campaign.party if number is None else [self.campaign.characters[number]]

    def _set_gauge(self, who: Character, name: str, value: int) -> None:
        assert who.kit
        loss = abs(self.rules.sheets.rested(who.kit, who.sheet)[name].value - value)
        who.sheet = replace(who.sheet, losses=nonzero(who.sheet.losses | {name: loss}))

    @contextmanager
    def _editing(self, command: str, whom: Sequence[Character]) -> Iterator[Sequence[Character]]:
        self.check_gm()
        with self._changing(whom) as changes:
            yield whom
        if not changes:
            raise Refusal("campaign-refusal-no-change")
        self._record(phrase(f"campaign-edit-{command}"), changes)

    def _record(self, what: Text, changes: Sequence[Text] = ()) -> None:
        self.campaign.record("gm", self.player, what, [*changes], self.reason)


def _within(value: int, least: int, most: int) -> int:
    if not least <= value <= most:
        raise Refusal("campaign-refusal-number", least=least, most=most)
    return value
