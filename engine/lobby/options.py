"""What a lobby offers to each person, and why not, where it does not."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.lobby import kit_building
from engine.lobby.admission import entry_options, removal
from engine.lobby.computers import level_of
from engine.lobby.encounters import ENCOUNTER
from engine.lobby.settings import CARRY_OVER, SETTING_PREFIX, settings
from engine.lobby.state import Lobby
from engine.lobby.terms import Terms
from engine.protocol.catalogue import Catalogue, KitCard
from engine.protocol.prompt import Choice, Option, Param, Prompt
from engine.protocol.text import Phrase, PlayerName, Text, phrase
from engine.rules.computer import LEVEL
from engine.rules.content import KITS
from engine.rules.content_overlay import extended
from engine.rules.contract import AnyRuleset


class LobbyOptions:
    """Only reads a saved lobby."""

    def __init__(self, lobby: Lobby, rulesets: Mapping[str, AnyRuleset]) -> None:
        self.lobby = lobby
        self._rulesets = rulesets
        self._shipped = {ruleset: rules.catalogue for ruleset, rules in rulesets.items()}
        self.catalogue = self._catalogue_for(lobby.terms)

    def kits(self, player: int | None) -> list[KitCard]:
        """Those that this player may pick, with the one that they have built last."""
        ruleset = self.lobby.terms.ruleset
        own = kit_building.built_card(self._rulesets[ruleset].kit_builder, self.lobby.member(player), ruleset)
        return [*self.catalogue.kits, *([own] if own else [])]

    def builder(self, player: int | None) -> Prompt | None:
        member, kit_builder = self.lobby.member(player), self._rulesets[self.lobby.terms.ruleset].kit_builder
        if not (member and member.draft is not None and kit_builder and self.lobby.waits):
            return None
        return kit_building.builder_of(
            kit_builder, member.draft, max(len(self.lobby.roster.members), self.catalogue.min_seats)
        )

    def options(self, player: int | None) -> list[Option]:
        """Everything that can be done in a lobby, each with the reason if this player cannot do it."""
        lobby = self.lobby
        ended = None if lobby.waits else self._why_closed()
        closed = self._why_closed()
        seated = lobby.member(player) is not None
        no_seat = None if seated else phrase("refusal-not-seated")
        not_host = None if player and player in (lobby.roster.host, lobby.gm) else phrase("refusal-not-host")
        stranger = None
        if lobby.episode and player not in lobby.episode.roles:
            stranger = phrase("campaign-refusal-not-called")
        elif lobby.episode and lobby.gm is None:
            not_host = None
        if lobby.pairing and player not in lobby.pairing.players:
            stranger = phrase("refusal-rematch-stranger")
        if player in lobby.roster.commentators.barred:
            stranger = phrase("commentary-refusal-barred")
        has_kit = phrase("campaign-refusal-has-started") if lobby.sheet_of(player) else None
        no_teams = None if lobby.terms.teams and not lobby.terms.scene else phrase("refusal-no-teams")
        full = phrase("refusal-lobby-full") if len(lobby.roster.members) >= self._seats() else None
        kits = [Choice(value=kit.id, label=kit.name) for kit in self.kits(player)]
        kit = Param(name="kit", kind="choice", choices=kits)
        in_match = phrase("cup-refusal-match-lobby") if lobby.match else None
        leave = _option("leave", phrase("option-leave"), ended or in_match or no_seat)
        cancel = _option("cancel", phrase("option-cancel"), ended or in_match or not_host)
        return [
            _option(
                "join",
                phrase("option-join"),
                phrase("refusal-seated") if seated else closed or stranger or full,
            ),
            _option("choose_kit", phrase("option-choose-kit"), ended or no_seat or has_kit, [kit]),
            *(self._building_options(player) if seated and lobby.waits and not lobby.episode else []),
            _option("switch_team", phrase("option-switch-team"), closed or no_seat or no_teams),
            replace(leave, confirm=phrase("option-leave-confirm")) if closed else leave,
            _option("begin", phrase("option-begin"), closed or not_host or self._why_not_ready()),
            replace(cancel, confirm=phrase("option-cancel-confirm")),
            *self._computer_options(closed or not_host, full),
            *self._entry_options(player, closed or not_host),
            *self._setting_options(player, (ended if lobby.practice else closed) or not_host),
        ]

    def _building_options(self, player: int | None) -> list[Option]:
        if builder := self.builder(player):
            return builder.options
        terms = self.lobby.terms
        return [kit_building.BUILD] if self._rulesets[terms.ruleset].kit_builder else []

    def _computer_options(self, why_not: Phrase | None, full: Phrase | None) -> list[Option]:
        seats = [
            Choice(value=str(seat), label=PlayerName(seat=seat))
            for seat, player in enumerate(self.lobby.players)
            if level_of(player)
        ]
        none = None if seats else phrase("computer-refusal-none")
        seat = Param(name="seat", kind="choice", choices=seats, people=True)
        return [
            _option("add_computer", phrase("computer-add"), why_not or full, [LEVEL]),
            _option("remove_computer", phrase("computer-remove"), why_not or none, [seat]),
        ]

    def _entry_options(self, player: int | None, why_not: Phrase | None) -> list[Option]:
        others = [
            removal(seat, member.joined_in, PlayerName(seat=seat))
            for seat, member in enumerate(self.lobby.roster.members)
            if member.player != player and not level_of(member.player)
        ]
        return entry_options(others, why_not)

    def _setting_options(self, player: int | None, why_not: Phrase | None) -> list[Option]:
        options = []
        for setting in settings(self.lobby, self._shipped, self.catalogue):
            not_gm = setting.id in (CARRY_OVER, ENCOUNTER) and player != self.lobby.gm
            reason = why_not or (phrase("gm-refusal-not-gm") if not_gm else None)
            value = Param(name="value", kind="choice", choices=setting.choices, default=setting.default)
            option = _option(SETTING_PREFIX + setting.id, setting.label, reason, [value])
            options.append(replace(option, icon="setting"))
        return options

    def _catalogue_for(self, terms: Terms) -> Catalogue:
        """With the chosen set of kits alone, whatever others an own map has brought along."""
        shipped = self._shipped[terms.ruleset]
        if not terms.own:
            return shipped
        whole = extended(self._rulesets[terms.ruleset], terms.content).catalogue
        cards = {kit.id: kit for kit in whole.kits}
        chosen = terms.own.get("kit_set", {}).get(KITS) or [kit.id for kit in shipped.kits]
        return replace(whole, kits=[cards[kit] for kit in chosen])

    def _seats(self) -> int:
        return self.lobby.terms.map_card(self.catalogue).max_seats

    def _why_closed(self) -> Phrase | None:
        if self.lobby.status == "open":
            return None
        begun = self.lobby.status in ("preparing", "started")
        return phrase("refusal-lobby-begun") if begun else phrase("refusal-lobby-gone")

    def _why_not_ready(self) -> Phrase | None:
        lobby, terms = self.lobby, self.lobby.terms
        least = 1 if terms.scene else self.catalogue.min_seats
        if len(lobby.roster.members) < least:
            return phrase("refusal-too-few", count=least)
        if len(lobby.roster.members) > self._seats():
            return phrase("refusal-too-many", count=self._seats())
        if not lobby.roster.humans and lobby.gm is None:
            return phrase("computer-refusal-no-people")
        runs_itself = terms.encounter is not None and lobby.gm is None
        if ((terms.scene and not runs_itself) or terms.refereed) and lobby.roster.gm_mode != "overseer":
            return phrase("refusal-gm-seated")
        if len(set(lobby.sides())) < 2 and not terms.scene:
            return phrase("refusal-one-team")
        return None


def _option(action: str, label: Text, reason: Phrase | None, params: list[Param] | None = None) -> Option:
    return Option(action=action, label=label, enabled=reason is None, reason=reason, params=params or [])
