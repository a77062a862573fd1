"""Changes of who plays which part: a new GM, or a substitute in a seat."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from engine.battle.effects import UNDO
from engine.battle.log import Entry
from engine.battle.referee import Referee
from engine.battle.wording import worded
from engine.lobby.state import Lobby
from engine.protocol.events import GM, Line, Seat, Tone
from engine.protocol.prompt import Action, Choice, Option, Param, checked
from engine.protocol.refusal import Forbidden, Refusal
from engine.protocol.text import PersonName, phrase
from engine.rules.computer import LEVEL

SUBSTITUTE = Option(action="join", label=phrase("option-substitute"), icon="join", primary=True)
TAKE = Option(action="gm_take", label=phrase("gm-chair-take"), icon="take", hint=phrase("gm-chair-take-hint"))
PASS = Option(
    action="gm_pass",
    label=phrase("gm-chair-pass"),
    icon="pass",
    hint=phrase("gm-chair-pass-hint"),
    usage=phrase("gm-chair-pass-usage"),
    confirm=phrase("gm-chair-pass-confirm"),
    params=[Param(name="to", kind="text", label=phrase("gm-chair-pass-to"), max=64)],
)
AUTOPILOT, BY_HAND = "gm_computer", "off"

_SEAT_NEWS = {"gm_kick": "part-kicked", "gm_replace": "part-seat-open", "gm_keep": "part-seat-kept"}


def gm_role_options(lobby: Lobby, player: int | None) -> list[Option]:
    """A group's admins may become the GM too, but only Telegram knows who they are."""
    if lobby.match or lobby.is_arranged or (lobby.episode and player in lobby.players):
        return []
    if player in lobby.roster.commentators.barred:
        return []
    if player is not None and player == lobby.gm:
        return [] if player in lobby.roster.fielded else [PASS]
    may_take = player == lobby.roster.host and lobby.waits and not lobby.practice
    return [TAKE] if may_take and not lobby.roster.is_outranked(lobby.roster.host) else []


def tell_affected(lobby: Lobby, written: Sequence[Entry], log: Sequence[Entry]) -> None:
    """Tells each player what a GM's command has just done to their seat. Only an undo needs the `log`."""
    news = [(entry, _SEAT_NEWS[entry.action]) for entry in written if entry.action in _SEAT_NEWS]
    undone = [log[n - log[0].n] for entry in written if entry.action == UNDO for n in entry.args["entries"]]
    news += [(entry, "part-back") for entry in undone if entry.action == "gm_kick"]
    for entry, key in news:
        if (seat := int(entry.args["player"])) < len(lobby.players):
            lobby.roster.tell(lobby.players[seat], phrase(key))


def begin(lobby: Lobby, referee: Referee, now: float) -> None:
    """Numbers the players of a new battle, and puts on record whoever sees all of it."""
    for player in lobby.players:
        referee.battle.number_of(player)
    if episode := lobby.episode:
        roles = map(episode.roles.get, lobby.players)
        episode.seated = [role.character if role else None for role in roles]
    if lobby.gm and lobby.roster.gm_mode == "overseer":
        lobby.roster.overseers.append(lobby.gm)
    _admit_judges(lobby, referee, lobby.roster.judges, now, "journal")


def check_may_be_gm(lobby: Lobby, referee: Referee | None, player: int) -> None:
    """`referee` is None until the battle has begun."""
    if player == lobby.gm:
        raise Refusal("gm-refusal-already-gm")
    if referee is None and not lobby.waits:
        raise Refusal("refusal-lobby-gone")
    if referee and referee.battle.over:
        raise Refusal("refusal-battle-over")
    if lobby.practice:
        raise Refusal("practice-refusal-no-gm")
    if player in lobby.roster.commentators.barred:
        raise Refusal("commentary-refusal-barred")
    if lobby.is_arranged:
        raise Refusal("challenge-refusal-no-gm")
    if player in lobby.roster.fielded and _needs_overseer(lobby, referee):
        raise Refusal("gm-refusal-needs-overseer")


def seat_gm(lobby: Lobby, referee: Referee | None, player: int, now: float) -> None:
    check_may_be_gm(lobby, referee, player)
    if lobby.gm:
        lobby.roster.tell(lobby.gm, phrase("part-no-longer-gm", gm=PersonName(player=player)))
    if lobby.gm or player in lobby.roster.part_news:
        lobby.roster.tell(player, phrase("part-gm"))
    with recast(lobby, referee, [player, *([lobby.gm] if lobby.gm else [])]):
        lobby.roster.gm = player
        lobby.roster.chairs = list(dict.fromkeys([*lobby.roster.chairs, player]))
        if referee is None:
            lobby.revision += 1
            return
        referee.battle.gm = lobby.roster.gm_mode
        number, is_new_overseer = referee.battle.number_of(player), False
        if lobby.roster.gm_mode == "overseer":
            is_new_overseer = player not in lobby.roster.judges
            lobby.roster.note_overseers([player])
        key = "gm-public-overseer" if is_new_overseer else "gm-public-chair"
        text = phrase(key, gm=PersonName(player=number))
        action = Action(action="chair", args={"player": number})
        referee.announce(text, now, action, "notice" if is_new_overseer else "journal")


def set_judges(lobby: Lobby, referee: Referee | None, judges: list[int], now: float) -> None:
    if judges == lobby.roster.judges:
        return
    newcomers = [judge for judge in judges if judge not in lobby.roster.judges]
    with recast(lobby, referee, [*{*lobby.roster.judges} ^ {*judges}]):
        lobby.roster.judges = judges
        lobby.roster.gm = lobby.gm if lobby.gm in judges else None
        lobby.revision += 1
        if referee:
            referee.battle.gm = lobby.roster.gm_mode
            _admit_judges(lobby, referee, newcomers, now, "notice")
            referee.count_changes()


def depose(lobby: Lobby, referee: Referee | None, player: int, now: float) -> None:
    """Takes every office from someone who is banned from the group, and their seat unless play has begun."""
    if lobby.match:
        set_judges(lobby, referee, [judge for judge in lobby.roster.judges if judge != player], now)
        if lobby.waits and player in lobby.players:
            lobby.status = "cancelled"
            lobby.move_on()
        return
    if player == lobby.gm:
        lobby.roster.tell(player, phrase("part-banned"))
        with recast(lobby, referee, [player]):
            lobby.roster.gm = None
            lobby.revision += 1
            if referee:
                referee.battle.gm = lobby.roster.gm_mode
                text = phrase("gm-public-banned", gm=PersonName(player=referee.battle.number_of(player)))
                referee.announce(text, now, Action(action="chair"))
    if lobby.waits:
        lobby.roster.members = [member for member in lobby.roster.members if member.player != player]
        if not (lobby.gm or lobby.roster.humans) or lobby.status == "preparing":
            lobby.status = "cancelled"
        elif player == lobby.roster.host:
            lobby.roster.hand_on()
        lobby.move_on()


def _admit_judges(lobby: Lobby, referee: Referee, judges: list[int], now: float, tone: Tone) -> None:
    lobby.roster.note_overseers(judges)
    for number in map(referee.battle.number_of, judges):
        text = phrase("cup-public-overseer", name=PersonName(player=number))
        referee.announce(text, now, Action(action="chair", args={"player": number}), tone)


def substitute(lobby: Lobby, referee: Referee, player: int, now: float, seat: Seat | None = None) -> None:
    """Gives an open seat to the player: the first, unless one is named."""
    if not lobby.roster.may_substitute(player):
        raise Forbidden("refusal-seated" if player in lobby.players else "refusal-has-seen-all")
    seat = referee.battle.open_seats[0] if seat is None else seat
    referee.battle.open_seats.remove(seat)
    member, context = lobby.roster.members[seat], referee.context()
    old, new = map(referee.battle.number_of, (member.player, player))
    lobby.roster.tell(member.player, phrase("part-replaced", name=PersonName(player=player)))
    lobby.roster.tell(player, phrase("part-substitute", name=PersonName(player=member.player)))
    with recast(lobby, referee, [member.player, player]):
        text = phrase("gm-public-substitute", old=PersonName(player=old), new=PersonName(player=new))
        member.player, member.joined_at = player, now
        lobby.roster.fielded.append(player)
        referee.battle.note_substitution(seat, old)
        context.note(context.everyone, Line(text=text, tone="journal"))
        referee.write(seat, Action(action="substitute", args={"old": old, "new": new}), context, now)


def autopilot_option(lobby: Lobby) -> Option:
    by_hand = Choice(value=BY_HAND, label=phrase("computer-by-hand"))
    choices = [*LEVEL.labelled(), by_hand]
    return Option(
        action=AUTOPILOT,
        label=phrase("computer-autopilot"),
        icon="computer",
        hint=phrase("computer-autopilot-hint"),
        usage=phrase("computer-autopilot-usage"),
        params=[replace(LEVEL, choices=choices, default=lobby.roster.autopilot or BY_HAND)],
    )


def set_autopilot(lobby: Lobby, referee: Referee, action: Action, now: float) -> None:
    """Hands the GM's fighters to the computer, or takes them back. Whether there are any stays a secret."""
    if referee.battle.over:
        raise Refusal("refusal-battle-over")
    option = autopilot_option(lobby)
    action, context = checked(action, [option]), referee.context()
    lobby.roster.autopilot = None if action.args["level"] == BY_HAND else action.args["level"]
    context.note([GM], Line(text=worded(action, [option], referee.view(GM))))
    referee.write(None, Action(action="chair", args={"computer": action.args["level"]}), context, now)


def _needs_overseer(lobby: Lobby, referee: Referee | None) -> bool:
    has_fighters = referee is not None and referee.rules.seats(referee.state) > referee.battle.seats
    return lobby.terms.scene or lobby.terms.refereed or has_fighters


@contextmanager
def recast(lobby: Lobby, referee: Referee | None, players: list[int]) -> Iterator[None]:
    """A person who changes parts changes counters, and theirs must go on from where it was."""

    def seq(player: int) -> int:
        return lobby.seq_for(player) + (
            referee.battle.feeds[lobby.roster.viewer(player)].seq if referee else 0
        )

    before = {player: seq(player) for player in players}
    yield
    for player, was in before.items():
        lobby.own_changes[player] = lobby.own_changes.get(player, 0) + was + 1 - seq(player)
