"""What one person sees of a lobby."""

from msgspec import UNSET

from engine.board.grid import Alphabet
from engine.lobby import strangers
from engine.lobby.actions import LobbyActions
from engine.lobby.broadcast import warning
from engine.lobby.computers import level_of
from engine.lobby.kit_building import BUILDER_PREFIX
from engine.lobby.roster import Member
from engine.lobby.settings import SETTING_PREFIX
from engine.lobby.state import Lobby
from engine.protocol.prompt import Action, Option, Prompt
from engine.protocol.text import PersonName, Phrase, PlayerName, phrase
from engine.protocol.view import ClockFace, LobbySeat, LobbyView, Role, Status, View
from engine.rules.dice import commitment


def lobby_view(lobby_actions: LobbyActions, player: int | None, room_id: str, alphabet: Alphabet) -> View:
    lobby, catalogue = lobby_actions.lobby, lobby_actions.catalogue
    me = lobby.member(player)
    ground = lobby.terms.map_card(catalogue)
    options = [
        option for option in lobby_actions.options(player) if _worth_showing(option, lobby_actions, player)
    ]
    prompt = builder = lobby_actions.builder(player)
    if me and not me.ready and lobby.waits and not builder:
        kit = me.kit or lobby.default_kit(me.player, catalogue)
        prompt = Prompt(
            title=phrase("lobby-pick-kit-again" if me.called_again else "lobby-pick-kit"),
            default=Action(action="choose_kit", args={"kit": kit}),
            options=[option for option in options if option.action == "choose_kit"],
        )
    seats = [
        LobbySeat(
            name=PlayerName(seat=seat),
            side=side,
            ready=member.ready,
            host=member.player == lobby.roster.host,
            mine=member is me,
            computer=level_of(member.player) is not None,
        )
        for seat, (member, side) in enumerate(zip(lobby.roster.members, lobby.sides(), strict=True))
    ]
    status: Status = "open" if lobby.status == "open" else "preparing" if lobby.waits else "cancelled"
    return View(
        id=room_id,
        ruleset=lobby.terms.ruleset,
        title=phrase("battle-title", rules=catalogue.name, map=ground.name),
        headline=_headline(lobby, player, me),
        seq=lobby.seq_for(player),
        status=status,
        role=_role(lobby, player),
        gm=PersonName(player=lobby.gm) if lobby.gm else None,
        seat=lobby.roster.members.index(me) if me else None,
        alphabet=alphabet,
        commitment=commitment(lobby.seed),
        clock=ClockFace(deadline=lobby.deadline, seconds=lobby.patience)
        if lobby.waits and not (lobby.on_hold or lobby.outages.in_outage)
        else None,
        prompt=prompt,
        call=me.calls + 1 if me and prompt else None,
        anytime=[option for option in options if not (prompt and option in prompt.options)],
        lobby=LobbyView(
            seats=seats,
            teams=lobby.terms.teams,
            map=ground,
            kits=lobby_actions.kits(player),
            my_kit=me.kit if me else None,
            practice=lobby.practice is not None,
            offers_lesson=me is not None and _offers_lesson(lobby, me),
            nights=lobby.has_nights,
            building=builder is not None,
            removed=player in lobby.roster.removed,
            broadcast=warning(lobby.terms.broadcast) if lobby.terms.broadcast else UNSET,
            needs_everyone=lobby.needs_everyone or UNSET,
        ),
    )


def _role(lobby: Lobby, player: int | None) -> Role:
    if lobby.member(player):
        return "player"
    if player in lobby.roster.commentators.present:
        return "commentator"
    return "gm" if lobby.roster.is_gm(player) else "spectator"


def _offers_lesson(lobby: Lobby, me: Member) -> bool:
    """Not while the others wait for their kit."""
    is_new = me.knows is not None and lobby.terms.ruleset not in me.knows
    return is_new and lobby.waits and (lobby.status == "open" or me.ready or lobby.practice is not None)


def _headline(lobby: Lobby, player: int | None, me: Member | None) -> Phrase:
    if player in lobby.roster.removed:
        return phrase("lobby-removed")
    if lobby.practice and lobby.waits:
        return phrase("practice-headline")
    if lobby.pairing:
        return strangers.headline(lobby, me)
    if lobby.challenge:
        return phrase("challenge-headline", status=lobby.status)
    has_kits = all(member.ready for member in lobby.roster.members)
    if lobby.status == "preparing" and has_kits and lobby.undecided:
        return phrase("commentary-headline-waiting")
    if lobby.match is None:
        return phrase("lobby-headline", status=lobby.status)
    stage = _match_stage(lobby, me)
    if stage == "called" and me is None and player not in lobby.roster.invited:
        return phrase("live-headline-called")
    return phrase("team-lobby-headline" if lobby.match.of_teams else "cup-lobby-headline", stage=stage)


def _match_stage(lobby: Lobby, me: Member | None) -> str:
    if lobby.status == "expired":
        if not any(member.kit for member in lobby.roster.members):
            return "deserted"
        if me:
            return "won" if me.kit else "lost"
    if not lobby.waits:
        return lobby.status
    if lobby.on_hold:
        return "held"
    if me and me.called_again:
        return "again"
    if all(member.kit for member in lobby.roster.members):
        return "meeting"
    return "confirmed" if me and me.ready else "called"


def _worth_showing(option: Option, lobby_actions: LobbyActions, player: int | None) -> bool:
    """A disabled option is shown only where its reason is news."""
    lobby = lobby_actions.lobby
    if (lobby.practice and option.action == "leave") or (
        option.action == "join" and player in (*lobby.roster.removed, *lobby.roster.commentators.barred)
    ):
        return False
    if option.enabled or option.action.startswith((SETTING_PREFIX, BUILDER_PREFIX)):
        return True
    if lobby.status != "open" or lobby.pairing:
        return False
    return option.action == (
        "begin" if lobby.member(player) or player in (lobby.roster.host, lobby.gm or 0) else "join"
    )
