"""A lobby's rules."""

import pytest

from engine.lobby.actions import LobbyActions
from engine.lobby.origin import Casual
from engine.lobby.roster import Roster
from engine.lobby.state import Lobby
from engine.lobby.terms import Terms
from engine.lobby.view import lobby_view
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.rulesets import RULESETS

CATALOGUES = {"arena": RULESETS["arena"].catalogue}
HOST = 1


def lobby_of(players, seed="00" * 32):
    terms = Terms.usual("arena", CATALOGUES["arena"])
    lobby_actions = LobbyActions(Lobby(terms, Roster(HOST), Casual(), seed=seed, deadline=0), RULESETS)
    for player in range(1, players + 1):
        does(lobby_actions, player, "join")
    return lobby_actions


def does(lobby_actions, player, action, **args):
    lobby_actions.act(player, Action(action=action, args=args), f"{player}-{action}", now=0)


def test_newcomers_even_out_the_teams():
    lobby_actions = lobby_of(3)
    does(lobby_actions, HOST, "set_teams", value="on")
    does(lobby_actions, 2, "switch_team")

    does(lobby_actions, 4, "join")

    assert lobby_actions.lobby.sides() == [0, 0, 0, 1]


def test_one_team_cannot_fight_itself():
    lobby_actions = lobby_of(2)
    does(lobby_actions, HOST, "set_teams", value="on")
    does(lobby_actions, 2, "switch_team")

    with pytest.raises(Refusal, match="one-team"):
        does(lobby_actions, HOST, "begin")


def test_a_map_too_small_for_those_seated_cannot_be_chosen():
    with pytest.raises(Refusal, match="bad-argument"):
        does(lobby_of(5), HOST, "set_map", value="duel")


def test_a_closed_lobby_that_loses_too_many_is_cancelled():
    lobby_actions = lobby_of(2)
    does(lobby_actions, HOST, "begin")

    does(lobby_actions, 2, "leave")

    assert lobby_actions.lobby.status == "cancelled"


def test_the_battle_starts_when_the_last_one_without_a_kit_leaves():
    lobby_actions = lobby_of(3)
    for player in (1, 2):
        does(lobby_actions, player, "choose_kit", kit="scout")
    does(lobby_actions, HOST, "begin")

    does(lobby_actions, 3, "leave")

    assert lobby_actions.lobby.status == "started"


def test_a_change_of_kit_shows_only_to_whoever_made_it():
    lobby_actions = lobby_of(2)
    does(lobby_actions, 2, "choose_kit", kit="scout")
    before = {player: lobby_view(lobby_actions, player, "r", "latin") for player in (None, 1, 2)}

    does(lobby_actions, 2, "choose_kit", kit="sniper")

    assert [
        player for player, view in before.items() if lobby_view(lobby_actions, player, "r", "latin") != view
    ] == [2]


def test_the_kit_given_for_lateness_depends_on_the_secret_seed():
    kits = {lobby_of(2, f"{n:064x}").lobby.default_kit(2, CATALOGUES["arena"]) for n in range(60)}

    assert kits == {kit.id for kit in CATALOGUES["arena"].kits}


def test_a_host_who_leaves_hands_the_lobby_on():
    lobby_actions = lobby_of(3)

    does(lobby_actions, HOST, "leave")

    assert lobby_actions.lobby.roster.part_news[2].text.key == "lobby-you-host"
    with pytest.raises(Refusal, match="not-host"):
        does(lobby_actions, HOST, "cancel")
    does(lobby_actions, 2, "begin")


def test_a_lobby_that_its_host_left_empty_goes_to_the_next_to_join():
    lobby_actions = lobby_of(1)
    does(lobby_actions, HOST, "leave")

    does(lobby_actions, 2, "join")

    assert lobby_actions.lobby.roster.host == 2


def workshop():
    """Both have picked a kit, and the guest has since added a frame to a draft. Gives that too."""
    lobby_actions = lobby_of(2)
    does(lobby_actions, HOST, "set_rules", value="frames")
    for player in (HOST, 2):
        does(lobby_actions, player, "choose_kit", kit="veterans")
    does(lobby_actions, 2, "build_kit")
    does(lobby_actions, 2, "bench_add")
    return lobby_actions, company_drafted(lobby_actions)


def company_drafted(lobby_actions):
    return RULESETS["frames"].kit_builder.code(lobby_actions.lobby.member(2).draft)


@pytest.mark.parametrize(
    "away",
    [
        [(2, "drop_kit", {})],
        [(2, "choose_kit", {"kit": "line"})],
        [(HOST, "set_rules", {"value": "arena"}), (HOST, "set_rules", {"value": "frames"})],
    ],
)
def test_the_workshop_opens_again_on_the_last_draft(away):
    lobby_actions, company = workshop()
    for player, action, args in away:
        does(lobby_actions, player, action, **args)

    does(lobby_actions, 2, "build_kit")

    assert company_drafted(lobby_actions) == company


def test_the_battle_waits_for_a_draft_and_takes_it_when_the_time_is_up():
    lobby_actions, company = workshop()
    lobby = lobby_actions.lobby

    does(lobby_actions, HOST, "begin")
    assert (lobby.status, company_drafted(lobby_actions)) == ("preparing", company)
    lobby_actions.tick(lobby.deadline)

    assert (lobby.status, lobby.member(2).kit) == ("started", company)


def test_leaving_the_workshop_with_a_kit_lets_the_battle_begin():
    lobby_actions, _ = workshop()
    does(lobby_actions, HOST, "begin")

    does(lobby_actions, 2, "drop_kit")

    assert (lobby_actions.lobby.status, lobby_actions.lobby.member(2).kit) == ("started", "veterans")
