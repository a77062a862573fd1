"""A lobby's life: who may do what in it, and what happens when its time runs out."""

from pydantic import ValidationError

from engine.encounters.model import Encounter
from engine.lobby import breaks, broadcast, kit_building
from engine.lobby.admission import REMOVE, REVOKE, place_to_remove
from engine.lobby.computers import level_of, new_computer
from engine.lobby.encounters import ENCOUNTER, NO_ENCOUNTER, staged, unstaged
from engine.lobby.options import LobbyOptions
from engine.lobby.roster import Member
from engine.lobby.settings import SETTING_PREFIX, amended, with_kit_set
from engine.lobby.terms import USUAL, Terms
from engine.protocol.catalogue import Catalogue
from engine.protocol.prompt import Action, checked
from engine.protocol.refusal import Refusal
from engine.rules.computer import Level
from engine.rules.content import Sections
from engine.timing.hours import DAY_SECONDS, playing_day

ACTIONS = frozenset(
    {"join", "leave", "begin", "cancel", "switch_team", "choose_kit", "add_computer", "remove_computer"}
    | {REMOVE.action, REVOKE.action}
)


def is_lobby_action(name: str) -> bool:
    return name in ACTIONS or name.startswith(SETTING_PREFIX) or kit_building.is_building(name)


class LobbyActions(LobbyOptions):
    """Changes a saved lobby. Once its status is "started", the battle must be made from it."""

    def check(self, player: int, action: Action) -> Action:
        if kit_building.is_building(action.action) and all(
            option.action != action.action for option in self.options(player)
        ):
            raise Refusal("bench-refusal-closed")
        return checked(action, self.options(player))

    def act(
        self,
        player: int,
        action: Action,
        command_id: str,
        now: float,
        own: Sections | Encounter | None = None,
        sent_at: float | None = None,
    ) -> None:
        """`own` is the content that a setting's value stands for, if it is one of the group's offers."""
        action = self.check(player, action)
        lobby, member = self.lobby, self.lobby.member(player)
        match action.action:
            case "join":
                self._seat(player, now)
                if lobby.roster.host_has_left:
                    lobby.roster.hand_on()
            case "choose_kit" if member:
                return self._choose(member, action.args["kit"], command_id, now, sent_at)
            case name if member and kit_building.is_building(name):
                return self._build(member, action, command_id, now)
            case "switch_team" if member:
                member.team = 1 - member.team
            case "leave" if member:
                lobby.roster.members.remove(member)
                if player == lobby.roster.host:
                    lobby.roster.hand_on()
                if lobby.pairing or (lobby.status == "preparing" and self._why_not_ready()):
                    lobby.status = "cancelled"
            case "add_computer":
                self.seat_computer(new_computer(action.args["level"], lobby.players), command_id, now)
            case "remove_computer":
                del lobby.roster.members[int(action.args["seat"])]
            case REMOVE.action:
                lobby.roster.remove(place_to_remove(action), by=player)
            case REVOKE.action:
                lobby.roster.revocations += 1
            case "begin":
                lobby.close(now)
            case "cancel":
                lobby.status = "cancelled"
            case "set_level":
                self._set_level(action.args["value"])
            case "set_broadcast":
                broadcast.change(lobby, broadcast.delay_of(action.args["value"]), player, now)
            case setting:
                self._amend(setting.removeprefix(SETTING_PREFIX), action.args["value"], own, now)
        return lobby.move_on()

    def seat_computer(self, computer: int, command_id: str, now: float) -> None:
        member = self._seat(computer, now)
        member.kit, member.choice_id = self.lobby.default_kit(computer, self.catalogue), command_id

    def tick(self, now: float) -> None:
        lobby = self.lobby
        if not lobby.waits or lobby.on_hold or lobby.outages.in_outage:
            return
        if lobby.deadline <= now:
            self._end_wait()
            lobby.move_on()
        elif lobby.match and lobby.reminder_time is not None and lobby.reminder_time <= now:
            lobby.match.reminded = True
            for member in lobby.roster.members:
                if not member.ready:
                    member.calls += 1
                    lobby.tell_only(member.player)

    def _end_wait(self) -> None:
        lobby = self.lobby
        if lobby.needs_everyone:
            # Neither a kit by lot nor a draft will do, for its player may be asleep.
            lobby.status = "expired"
            return
        kit_builder = self._rulesets[lobby.terms.ruleset].kit_builder
        for member in lobby.roster.members:
            if kit_builder and member.draft is not None and (member.kit or not lobby.match):
                member.kit, member.draft = kit_builder.code(member.draft), None
        if lobby.match and all(member.kit for member in lobby.roster.members):
            lobby.match.never_met = True
            lobby.match.pace, lobby.terms.pace = playing_day(lobby.hours), DAY_SECONDS
            for member in lobby.roster.members:
                member.called_again = False
        elif lobby.episode and lobby.status == "preparing":
            # A kit is for good there, so nobody is given one by lot.
            lobby.roster.members = [member for member in lobby.roster.members if member.kit]
            lobby.status = "preparing" if lobby.roster.humans else "expired"
        elif lobby.status == "open" or lobby.match or lobby.practice:
            lobby.status = "expired"
        else:
            lobby.roster.commentators.note_answers(dict.fromkeys(lobby.undecided, False))
            for member in lobby.roster.members:
                member.kit = member.kit or lobby.default_kit(member.player, self.catalogue)

    def _seat(self, player: int, now: float) -> Member:
        lobby = self.lobby
        teams = [member.team for member in lobby.roster.members]
        team = lobby.roster.invited.get(player, min((0, 1), key=teams.count))
        lobby.roster.members.append(
            member := Member(player=player, team=team, joined_at=now, joined_in=lobby.revision)
        )
        lobby.wait_from(now)
        all_are_back = lobby.roster.invited and lobby.roster.invited.keys() <= set(lobby.players)
        # A GM who may carry the gauges over needs the time to say so.
        if all_are_back and not (lobby.gm and lobby.carried) and not self._why_not_ready():
            lobby.close(now)
        return member

    def _choose(
        self, member: Member, kit: str, command_id: str, now: float, sent_at: float | None = None
    ) -> None:
        changed_mind = member.ready
        member.kit, member.choice_id, member.draft = kit, command_id, None
        member.picked_at, member.called_again = sent_at or now, False
        if changed_mind:
            self.lobby.tell_only(member.player)
        else:
            breaks.call_again_if_gone(self.lobby, now)
            self.lobby.move_on()

    def _build(self, member: Member, action: Action, command_id: str, now: float) -> None:
        ruleset = self.lobby.terms.ruleset
        kit_builder = self._rulesets[ruleset].kit_builder
        assert kit_builder
        was_ready, unfinished = member.ready, kit_building.unfinished_key(ruleset)
        if member.draft is None:
            shipped = any(kit.id == member.kit for kit in self._shipped[ruleset].kits)
            built = kit_building.built_card(kit_builder, member, ruleset)
            start = member.kit if shipped else built.id if built else None
            member.draft = kit_builder.draft(member.built.get(unfinished) or start)
        elif action.action == kit_building.KEEP.action:
            member.built |= {ruleset: kit_builder.code(member.draft), unfinished: ""}
            return self._choose(member, member.built[ruleset], command_id, now)
        elif action.action == kit_building.PUT_AWAY.action and member.kit:
            return self._choose(member, member.kit, command_id, now)
        elif action.action == kit_building.PUT_AWAY.action:
            member.draft = None
        else:
            member.draft = kit_building.reworked(kit_builder, member.draft, action)
            member.built[unfinished] = kit_builder.code(member.draft)
        return self.lobby.move_on() if was_ready else self.lobby.tell_only(member.player)

    def _set_level(self, level: Level) -> None:
        lobby = self.lobby
        for member in (member for member in lobby.roster.members if level_of(member.player)):
            member.player = new_computer(level, [])
        lobby.roster.fielded = lobby.players

    def _amended(self, setting: str, value: str, own: Sections | Encounter | None) -> Terms:
        terms = self.lobby.terms
        rules = self._rulesets[terms.ruleset]
        if isinstance(own, Encounter):
            return staged(
                with_kit_set(terms, own.kit_set, rules) if terms.kit_set == USUAL else terms, own, rules
            )
        if (setting, value) in ((ENCOUNTER, NO_ENCOUNTER), ("scene", "off")):
            terms = unstaged(terms, rules)
        if setting == "kit_set":
            own = own or rules.kit_sets.get(value)
        return terms if setting == ENCOUNTER else amended(terms, setting, value, self._shipped, own)

    def _amend(self, setting: str, value: str, own: Sections | Encounter | None, now: float) -> None:
        lobby, before = self.lobby, self.lobby.terms
        terms = self._amended(setting, value, own)
        try:
            self.catalogue = self._catalogue_for(terms)
        except ValidationError:
            raise Refusal("content-refusal-clash") from None
        lobby.terms = terms
        if terms.ruleset != before.ruleset:
            lobby.carried.clear()
            roomy = (card.id for card in self.catalogue.maps if card.max_seats >= len(lobby.roster.members))
            terms.map = smallest_map(self.catalogue) if lobby.practice else next(roomy, terms.map)
        if (terms.ruleset, terms.kit_set) != (before.ruleset, before.kit_set):
            for member in lobby.roster.members:
                drawn = lobby.default_kit(member.player, self.catalogue)
                member.kit, member.draft = drawn if level_of(member.player) else None, None
        lobby.wait_from(now)


def smallest_map(catalogue: Catalogue) -> str:
    """Where two find each other soonest."""
    return min(catalogue.maps, key=lambda card: sum(map(len, card.rows))).id
