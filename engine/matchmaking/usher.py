"""A lobby's life: who may do what in it, and what happens when its time runs out."""

from collections.abc import Mapping

from pydantic import ValidationError

from engine.core.additions import extended
from engine.core.catalogue import Catalogue, KitCard
from engine.core.clocks import Outage
from engine.core.clocks import extended as put_off
from engine.core.computer import LEVEL, Level
from engine.core.content import KITS, Sections
from engine.core.prompt import Action, Choice, Option, Param, Prompt, checked
from engine.core.refusal import Refusal
from engine.core.ruleset import AnyRuleset
from engine.core.text import Phrase, PlayerName, Text, phrase
from engine.matchmaking import building
from engine.matchmaking.computers import level_of, new_computer
from engine.matchmaking.lobby import Lobby, Member, Terms
from engine.matchmaking.settings import CARRY_OVER, amended, settings

SETTING_PREFIX = "set_"
ACTIONS = frozenset(
    {"join", "leave", "begin", "cancel", "switch_team", "choose_kit", "add_computer", "remove_computer"}
)


def is_lobby_action(name: str) -> bool:
    return name in ACTIONS or name.startswith(SETTING_PREFIX) or building.is_building(name)


class Usher:
    """Changes a saved lobby. Once its status is "started", the battle must be made from it."""

    def __init__(self, lobby: Lobby, rulesets: Mapping[str, AnyRuleset]) -> None:
        self.lobby = lobby
        self._rulesets = rulesets
        self._shipped = {ruleset: rules.catalogue for ruleset, rules in rulesets.items()}
        self.catalogue = self._catalogue_for(lobby.terms)

    def kits(self, player: int | None) -> list[KitCard]:
        """Those that this player may pick, with the one that they have built last."""
        ruleset = self.lobby.terms.ruleset
        own = building.built_card(self._rulesets[ruleset].workshop, self.lobby.member(player), ruleset)
        return [*self.catalogue.kits, *([own] if own else [])]

    def bench(self, player: int | None) -> Prompt | None:
        member, workshop = self.lobby.member(player), self._rulesets[self.lobby.terms.ruleset].workshop
        if not (member and member.draft is not None and workshop and self.lobby.waits):
            return None
        return building.bench_of(
            workshop, member.draft, max(len(self.lobby.members), self.catalogue.min_seats)
        )

    def options(self, player: int | None) -> list[Option]:
        """Everything that can be done in a lobby, each with the reason if this player cannot do it."""
        lobby = self.lobby
        ended = None if lobby.waits else self._why_closed()
        closed = self._why_closed()
        seated = lobby.member(player) is not None
        no_seat = None if seated else phrase("refusal-not-seated")
        not_host = None if player and player in (lobby.host, lobby.gm) else phrase("refusal-not-host")
        no_teams = None if lobby.terms.teams and not lobby.terms.scene else phrase("refusal-no-teams")
        full = phrase("refusal-lobby-full") if len(lobby.members) >= self._seats() else None
        kits = [Choice(value=kit.id, label=kit.name) for kit in self.kits(player)]
        kit = Param(name="kit", kind="choice", choices=kits)
        in_match = phrase("cup-refusal-match-lobby") if lobby.fixture else None
        leave = _option("leave", phrase("option-leave"), ended or in_match or no_seat)
        cancel = _option("cancel", phrase("option-cancel"), ended or in_match or not_host)
        return [
            _option("join", phrase("option-join"), phrase("refusal-seated") if seated else closed or full),
            _option("choose_kit", phrase("option-choose-kit"), ended or no_seat, [kit]),
            *(self._building_options(player) if seated and lobby.waits else []),
            _option("switch_team", phrase("option-switch-team"), closed or no_seat or no_teams),
            leave.model_copy(update={"confirm": phrase("option-leave-confirm")}) if closed else leave,
            _option("begin", phrase("option-begin"), closed or not_host or self._why_not_ready()),
            cancel.model_copy(update={"confirm": phrase("option-cancel-confirm")}),
            *self._computer_options(closed or not_host, full),
            *self._setting_options(player, (ended if lobby.practice else closed) or not_host),
        ]

    def check(self, player: int, action: Action) -> Action:
        if building.is_building(action.action) and all(
            it.action != action.action for it in self.options(player)
        ):
            raise Refusal("bench-refusal-closed")
        return checked(action, self.options(player))

    def act(
        self, player: int, action: Action, command_id: str, now: float, own: Sections | None = None
    ) -> None:
        """`own` is the content that a setting's value stands for, if it is one of the group's offers."""
        action = self.check(player, action)
        lobby, member = self.lobby, self.lobby.member(player)
        match action.action:
            case "join":
                self._seat(player, now)
            case "choose_kit" if member:
                return self._choose(member, action.args["kit"], command_id)
            case name if member and building.is_building(name):
                return self._build(member, action, command_id)
            case "switch_team" if member:
                member.team = 1 - member.team
            case "leave" if member:
                lobby.members.remove(member)
                if lobby.status == "preparing" and self._why_not_ready():
                    lobby.status = "cancelled"
            case "add_computer":
                self.seat_computer(new_computer(action.args["level"], lobby.players), command_id, now)
            case "remove_computer":
                del lobby.members[int(action.args["seat"])]
            case "begin":
                lobby.close(now)
            case "cancel":
                lobby.status = "cancelled"
            case "set_level":
                self._set_level(action.args["value"])
            case setting:
                self._amend(setting.removeprefix(SETTING_PREFIX), action.args["value"], own, now)
        return lobby.move_on()

    def seat_computer(self, computer: int, command_id: str, now: float) -> None:
        member = self._seat(computer, now)
        member.kit, member.choice_id = self.lobby.default_kit(computer, self.catalogue), command_id

    def tick(self, now: float, outages: list[Outage]) -> None:
        lobby = self.lobby
        if not lobby.waits or lobby.on_hold or now < lobby.deadline:
            return
        lobby.deadline = put_off(lobby.deadline, outages, lobby.fixture.hours if lobby.fixture else None)
        if lobby.deadline <= now and (lobby.status == "open" or lobby.fixture or lobby.practice):
            lobby.status = "expired"
        elif lobby.deadline <= now:
            workshop = self._rulesets[lobby.terms.ruleset].workshop
            for member in lobby.members:
                unfinished = workshop.code(member.draft) if workshop and member.draft is not None else None
                member.kit = member.kit or unfinished or lobby.default_kit(member.player, self.catalogue)
        lobby.move_on()

    def _building_options(self, player: int | None) -> list[Option]:
        if bench := self.bench(player):
            return bench.options
        terms = self.lobby.terms
        return [building.BUILD] if self._rulesets[terms.ruleset].workshop else []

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

    def _setting_options(self, player: int | None, why_not: Phrase | None) -> list[Option]:
        options = []
        for setting in settings(self.lobby, self._shipped):
            not_gm = setting.id == CARRY_OVER and player != self.lobby.gm
            reason = why_not or (phrase("gm-refusal-not-gm") if not_gm else None)
            value = Param(name="value", kind="choice", choices=setting.choices, default=setting.default)
            option = _option(SETTING_PREFIX + setting.id, setting.label, reason, [value])
            options.append(option.model_copy(update={"icon": "setting"}))
        return options

    def _seat(self, player: int, now: float) -> Member:
        lobby = self.lobby
        teams = [member.team for member in lobby.members]
        team = lobby.invited.get(player, min((0, 1), key=teams.count))
        lobby.members.append(member := Member(player=player, team=team, joined_at=now))
        lobby.wait_from(now)
        all_are_back = lobby.invited and lobby.invited.keys() <= set(lobby.players)
        # A GM who may carry the gauges over needs the time to say so.
        if all_are_back and not (lobby.gm and lobby.carried) and not self._why_not_ready():
            lobby.close(now)
        return member

    def _choose(self, member: Member, kit: str, command_id: str) -> None:
        changed_mind = member.kit is not None
        member.kit, member.choice_id, member.draft = kit, command_id, None
        if changed_mind:
            self.lobby.tell_only(member.player)
        else:
            self.lobby.move_on()

    def _build(self, member: Member, action: Action, command_id: str) -> None:
        ruleset = self.lobby.terms.ruleset
        workshop = self._rulesets[ruleset].workshop
        assert workshop
        if member.draft is None:
            shipped = any(kit.id == member.kit for kit in self._shipped[ruleset].kits)
            built = building.built_card(workshop, member, ruleset)
            member.draft = workshop.draft(member.kit if shipped else built.id if built else None)
        elif action.action == building.KEEP.action:
            member.built[ruleset] = workshop.code(member.draft)
            return self._choose(member, member.built[ruleset], command_id)
        elif action.action == building.PUT_AWAY.action:
            member.draft = None
        else:
            member.draft = building.reworked(workshop, member.draft, action)
        return self.lobby.tell_only(member.player)

    def _set_level(self, level: Level) -> None:
        lobby = self.lobby
        for member in (member for member in lobby.members if level_of(member.player)):
            member.player = new_computer(level, [])
        lobby.fielded = lobby.players

    def _amend(self, setting: str, value: str, own: Sections | None, now: float) -> None:
        lobby, before = self.lobby, self.lobby.terms
        terms = amended(before, setting, value, self._shipped, own)
        try:
            self.catalogue = self._catalogue_for(terms)
        except ValidationError:
            raise Refusal("content-refusal-clash") from None
        lobby.terms = terms
        if terms.ruleset != before.ruleset:
            lobby.carried = {}
            terms.map = smallest_map(self.catalogue) if lobby.practice else terms.map
        if (terms.ruleset, terms.kit_set) != (before.ruleset, before.kit_set):
            for member in lobby.members:
                drawn = lobby.default_kit(member.player, self.catalogue)
                member.kit, member.draft = drawn if level_of(member.player) else None, None
        lobby.wait_from(now)

    def _catalogue_for(self, terms: Terms) -> Catalogue:
        """With the chosen set of kits alone, whatever others an own map has brought along."""
        shipped = self._shipped[terms.ruleset]
        if not terms.own:
            return shipped
        whole = extended(self._rulesets[terms.ruleset], terms.content).catalogue
        cards = {kit.id: kit for kit in whole.kits}
        chosen = terms.own.get("kit_set", {}).get(KITS) or [kit.id for kit in shipped.kits]
        return whole.model_copy(update={"kits": [cards[kit] for kit in chosen]})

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
        if len(lobby.members) < least:
            return phrase("refusal-too-few", count=least)
        if len(lobby.members) > self._seats():
            return phrase("refusal-too-many", count=self._seats())
        if not lobby.humans and lobby.gm is None:
            return phrase("computer-refusal-no-people")
        if (terms.scene or terms.refereed) and lobby.chair != "overseer":
            return phrase("refusal-gm-seated")
        if len(set(lobby.sides())) < 2 and not terms.scene:
            return phrase("refusal-one-team")
        return None


def smallest_map(catalogue: Catalogue) -> str:
    """Where two find each other soonest."""
    return min(catalogue.maps, key=lambda card: sum(map(len, card.rows))).id


def _option(action: str, label: Text, reason: Phrase | None, params: list[Param] | None = None) -> Option:
    return Option(action=action, label=label, enabled=reason is None, reason=reason, params=params or [])
