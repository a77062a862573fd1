"""Whatever people do or fail to do, a tournament of teams ends, and nobody is in two battles at once."""

import random
from collections import Counter

import pytest

from engine.protocol.codec import deep_copy, from_json, to_json
from engine.protocol.refusal import Refusal
from engine.tournaments import course, entry
from engine.tournaments.state import Tournament
from engine.tournaments.teams import start
from tests.support.teams import ORGANISER, Cup

TRIALS = 80
DISTURBANCES = 25
MOST_STEPS = 3000


def gathered(kind, match, dice):
    size = dice.randint(2, 4)
    rosters = [size, size + 2, *(dice.randint(1, size + 2) for _ in range(dice.randint(0, 4)))]
    best_of = dice.choice([1, 1, 3])
    cup = Cup(
        *rosters,
        kind=kind,
        size=size,
        match=match,
        begun=False,
        seed=dice.randbytes(8).hex(),
        best_of=best_of,
    )
    for player in range(100, 100 + dice.randint(0, 5)):
        cup.does(player, "join")
    staying = len(cup.state.contestants) - start.count_left_out(cup.state)
    teams = start.teams_possible(cup.state)
    cup.does(ORGANISER, "begin")
    assert (len(cup.state.contestants), len(cup.state.entrants)) == (staying, teams)
    assert all(size <= len(team.members) <= size + 2 for team in cup.state.teams)
    return cup


def disturb(cup, dice):
    """Something that a player, an official or the group's admin may do at any time. Gives its name."""
    state = cup.state
    team, match = dice.choice(state.teams), dice.choice(state.draw.matches)
    if not team.members:
        return "nothing"
    player, newcomer = dice.choice(team.players), dice.randrange(1000, 10**6)
    member, order = cup.id_of(player), dice.sample(team.players, len(team.players))
    deeds = {
        "field": lambda: cup.fields(team.captain, *order),
        "leave": lambda: cup.does(player, "leave"),
        "ban": lambda: (course.expel(state, player), cup.moves_on()),
        "recruit": lambda: cup.follows_link(newcomer, team),
        "pass": lambda: cup.does(team.captain, "team_pass", member=member),
        "withdraw": lambda: cup.does(team.captain, "team_withdraw"),
        "disqualify": lambda: cup.does(ORGANISER, "gm_disqualify", entrant=str(state.seed_of(player))),
        "expel": lambda: cup.does(ORGANISER, "gm_expel", member=member),
        "replace": lambda: cup.does(ORGANISER, "gm_replace", someone=newcomer, member=member, to="@"),
        "replay": lambda: cup.does(ORGANISER, "gm_replay", match=match.number),
        "result": lambda: cup.does(ORGANISER, "gm_result", match=match.number, winner=str(match.seats[0])),
        "pause": lambda: cup.does(ORGANISER, "gm_resume" if state.status == "paused" else "gm_pause"),
    }
    (name,) = dice.choices(list(deeds), [0.3 if name in ("withdraw", "disqualify") else 1 for name in deeds])
    before = to_json(state)
    try:
        deeds[name]()
    except Refusal:
        assert to_json(state) == before
        return "refused"
    return name


def play(cup, dice, reliability):
    """Ends one game as its room would, or waits for the next alarm. There must be one or the other."""
    if cup.state.status == "paused":
        cup.does(ORGANISER, "gm_resume")
    elif cup.live and dice.random() < 0.9:
        game = dice.choice(cup.live)
        earlier = next((other for other in cup.state.games if other.id == game.follows), None)
        came = cup.came.get(earlier.id, []) if earlier else []
        missing = [player for player in game.players if player not in came and dice.random() > reliability]
        cup.came[game.id] = [player for player in game.players if player not in missing]
        was_cut_short = bool(game.leavers and missing)
        winner = None if missing else dice.choice([None, *game.players, *game.players])
        cup.ends(game.players[0], winner, missing, was_cut_short)
    elif alarm := course.next_alarm(cup.state, cup.now):
        cup.passes(alarm - cup.now)
    else:
        assert cup.live, "It has stalled"


def check(cup):
    state = cup.state
    busy = [player for game in cup.live for player in game.players]
    assert len(busy) == len(set(busy))
    members = [player for team in state.teams for player in team.players]
    assert len(members) == len(set(members))
    assert set(members) <= set(state.fielded) - set(state.overseers)
    for game in cup.live:
        for seed in game.seeds:
            assert 1 <= len(game.players_of(seed)) <= state.plan.team_size
            assert set(game.players_of(seed)) - set(game.leavers) <= set(state.members_of(seed))
    for seed in state.draw.staying:
        assert state.players[seed] == state.team_at(seed).captain in state.members_of(seed)


@pytest.mark.parametrize("match", ["battle", "duels"])
@pytest.mark.parametrize("kind", entry.FORMATS)
def test_it_ends_and_nobody_is_in_two_battles_at_once(kind, match):
    seen = Counter()
    for trial in range(TRIALS):
        dice = random.Random(trial)
        cup, reliability = gathered(kind, match, dice), dice.choice([0.3, 0.7, 0.95])
        cup.came, disturbances = {}, dice.choice([0, DISTURBANCES])
        for _ in range(MOST_STEPS):
            if cup.state.status == "over":
                break
            if disturbances and dice.random() < 0.3:
                disturbances -= 1
                seen[disturb(cup, dice)] += 1
            else:
                play(cup, dice, reliability)
            check(cup)
            seen.update(notice.text.key for notice in cup.state.notices)
            cup.state.notices.clear()

        assert (cup.state.status, cup.live) == ("over", []), trial
        assert from_json(to_json(cup.state), Tournament) == cup.state
        assert len(cup.view(10).standings) == len(cup.state.teams)
        settled = deep_copy(cup.state)
        cup.passes(10**6)
        assert cup.state == settled
    wanted = {"leave", "ban", "withdraw", "replace", "field", "team-notice-called-up", "team-notice-missed"}
    assert wanted <= set(seen)
