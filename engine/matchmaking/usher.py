"""A lobby's life: who may do what in it, and what happens when its time runs out."""

from engine.core.clocks import Outage, extended
from engine.core.prompt import Action, Choice, Option, Param, checked
from engine.core.text import Phrase, Text, phrase
from engine.matchmaking.lobby import Lobby, Member
from engine.matchmaking.settings import Catalogues, amended, settings

SETTING_PREFIX = "set_"
ACTIONS = frozenset({"join", "leave", "begin", "cancel", "switch_team", "choose_kit"})


def is_lobby_action(name: str) -> bool:
    return name in ACTIONS or name.startswith(SETTING_PREFIX)


class Usher:
    """Changes a saved lobby. Once its status is "started", the battle must be made from it."""

    def __init__(self, lobby: Lobby, catalogues: Catalogues) -> None:
        self.lobby = lobby
        self.catalogue = catalogues[lobby.terms.ruleset]
        self._catalogues = catalogues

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
        kits = [Choice(value=kit.id, label=kit.name) for kit in self.catalogue.kits]
        kit = Param(name="kit", kind="choice", choices=kits)
        in_match = phrase("cup-refusal-match-lobby") if lobby.fixture else None
        leave = _option("leave", phrase("option-leave"), ended or in_match or no_seat)
        cancel = _option("cancel", phrase("option-cancel"), ended or in_match or not_host)
        options = [
            _option("join", phrase("option-join"), phrase("refusal-seated") if seated else closed or full),
            _option("choose_kit", phrase("option-choose-kit"), ended or no_seat, [kit]),
            _option("switch_team", phrase("option-switch-team"), closed or no_seat or no_teams),
            leave.model_copy(update={"confirm": phrase("option-leave-confirm")}) if closed else leave,
            _option("begin", phrase("option-begin"), closed or not_host or self._why_not_ready()),
            cancel.model_copy(update={"confirm": phrase("option-cancel-confirm")}),
        ]
        for setting in settings(lobby.terms, self._catalogues, len(lobby.members), lobby.gm is not None):
            value = Param(name="value", kind="choice", choices=setting.choices, default=setting.default)
            option = _option(SETTING_PREFIX + setting.id, setting.label, closed or not_host, [value])
            options.append(option.model_copy(update={"icon": "setting"}))
        return options

    def check(self, player: int, action: Action) -> Action:
        return checked(action, self.options(player))

    def act(self, player: int, action: Action, command_id: str, now: float) -> None:
        action = self.check(player, action)
        lobby, member = self.lobby, self.lobby.member(player)
        match action.action:
            case "join":
                self._seat(player, now)
            case "choose_kit" if member:
                changed_mind = member.kit is not None
                member.kit, member.choice_id = action.args["kit"], command_id
                if changed_mind:
                    lobby.own_changes[player] = lobby.own_changes.get(player, 0) + 1
                    return
            case "switch_team" if member:
                member.team = 1 - member.team
            case "leave" if member:
                lobby.members.remove(member)
                if lobby.status == "preparing" and self._why_not_ready():
                    lobby.status = "cancelled"
            case "begin":
                lobby.close(now)
            case "cancel":
                lobby.status = "cancelled"
            case setting:
                self._amend(setting.removeprefix(SETTING_PREFIX), action.args["value"], now)
        lobby.move_on()

    def tick(self, now: float, outages: list[Outage]) -> None:
        lobby = self.lobby
        if not lobby.waits or lobby.on_hold or now < lobby.deadline:
            return
        lobby.deadline = extended(lobby.deadline, outages, lobby.fixture.hours if lobby.fixture else None)
        if lobby.deadline <= now and (lobby.status == "open" or lobby.fixture):
            lobby.status = "expired"
        elif lobby.deadline <= now:
            for member in lobby.members:
                member.kit = member.kit or lobby.default_kit(member.player, self.catalogue)
        lobby.move_on()

    def _seat(self, player: int, now: float) -> None:
        lobby = self.lobby
        teams = [member.team for member in lobby.members]
        team = lobby.invited.get(player, min((0, 1), key=teams.count))
        lobby.members.append(Member(player=player, team=team, joined_at=now))
        lobby.wait_from(now)
        if lobby.invited and lobby.invited.keys() <= set(lobby.players) and not self._why_not_ready():
            lobby.close(now)

    def _amend(self, setting: str, value: str, now: float) -> None:
        lobby = self.lobby
        terms = amended(lobby.terms, setting, value, self._catalogues)
        if terms.ruleset != lobby.terms.ruleset:
            self.catalogue = self._catalogues[terms.ruleset]
            for member in lobby.members:
                member.kit = None
        lobby.terms = terms
        lobby.wait_from(now)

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
        if (terms.scene or terms.refereed) and lobby.chair != "overseer":
            return phrase("refusal-gm-seated")
        if len(set(lobby.sides())) < 2 and not terms.scene:
            return phrase("refusal-one-team")
        return None


def _option(action: str, label: Text, reason: Phrase | None, params: list[Param] | None = None) -> Option:
    return Option(action=action, label=label, enabled=reason is None, reason=reason, params=params or [])
