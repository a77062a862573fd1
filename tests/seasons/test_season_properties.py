"""Whatever its people do or fail to do, a season ends, and nobody is in two battles at once."""

from collections import Counter
from contextlib import suppress
from itertools import combinations, count
from random import Random

import pytest

from engine.protocol.refusal import Refusal
from engine.tournaments import course, formats
from engine.tournaments.questions import NeedsConsent
from engine.tournaments.teams.view import teams_view
from tests.support.brackets import ORGANISER
from tests.support.seasons import DAY, HOUR, PureSeason

KINDS = {
    "players": {},
    "team battles": {"team_size": 2},
    "team duels": {"team_size": 3, "team_match": "duels"},
}
TRIALS = 12
EVENTFUL_STEPS = 70


class Trial:
    def __init__(self, kind, teams, seed):
        luck = self.luck = Random(seed)
        self.newcomers, self.happened = count(2000), Counter()
        self.season = PureSeason(
            kind,
            people=luck.randint(2, 9) * teams.get("team_size", 1) + luck.randrange(3),
            size=luck.choice([4, 6]),
            places=luck.choice([1, 2]),
            days=luck.choice([1, 7]),
            best_of=luck.choice([1, 1, 3]),
            hours=luck.choice(["off", "off", "18-23"]),
            **teams,
        )
        self.of_teams = ["line-up", "member"] if teams else []
        self.absentees = set(luck.sample(self.season.tournament.contestants, luck.randrange(3)))

    def tries(self, player, name, **args):
        with suppress(Refusal):
            try:
                self.season.does(player, name, **args)
            except NeedsConsent as question:
                self.season.does(player, name, **args, **question.consent)
            self.happened[name] += 1

    def goes_on(self):
        """A battle ends, or else the next alarm goes off. With neither, the season would have stalled."""
        season, luck = self.season, self.luck
        if season.live and season.tournament.status == "running" and luck.random() < 0.9:
            game = luck.choice(season.live)
            came = [player not in self.absentees and luck.random() < 0.92 for player in game.players]
            season.ends(game, luck.choice([0, len(came) - 1, 0, None]) if all(came) else None, came)
            self.happened["absence"] += not all(came)
        elif alarm := course.next_alarm(season.tournament, season.now):
            season.reaches(alarm)
        else:
            assert season.live, "nothing is being played, and nothing is due"

    def something_happens(self):
        season, luck = self.season, self.luck
        match, seed = luck.choice(season.draw.matches), luck.randrange(season.draw.entrants)
        person = luck.choice(season.tournament.contestants or [0])
        time = str(int(season.now + luck.uniform(0, 2 * season.tournament.plan.season.days) * DAY))
        match luck.choice(
            ["agree"] * 3 + ["enter"] * 2 + ["leave", "official", "official", "outage"] + self.of_teams
        ):
            case "agree":
                self.tries(person, "propose_time", time=time)
                for captain in season.tournament.players:
                    self.tries(captain, luck.choice(["accept_time"] * 3 + ["decline_time"]))
            case "enter":
                self.enters_late()
            case "leave":
                self.tries(person, luck.choice(["leave", "leave", "team_withdraw"]))
            case "line-up":
                self.hands_in(season.tournament.players[seed])
            case "member":
                self.rules_on_a_member()
            case "outage":
                season.now += luck.choice([HOUR, 3 * DAY])
                season.moves_on()
            case "official":
                name, args = luck.choice(
                    [
                        (
                            "result",
                            {"match": match.number, "winner": str(luck.choice([*match.players, "draw"]))},
                        ),
                        ("replay", {"match": match.number}),
                        ("disqualify", {"entrant": str(seed)}),
                        ("replace", {"entrant": str(seed), "to": "@", "someone": next(self.newcomers)}),
                        ("date", {"round": luck.randint(1, season.draw.rounds), "time": time}),
                        ("reschedule", {"match": match.number, "time": time}),
                        ("resume" if season.tournament.status == "paused" else "pause", {}),
                    ]
                )
                self.tries(ORGANISER, f"gm_{name}", **args)

    def hands_in(self, captain):
        """The line-up that the captain is shown is always for a match that still takes one."""
        teams = teams_view(self.season.tournament, captain)
        if teams.lineup and any(option.action == "team_field" for option in teams.options):
            order = self.luck.sample(teams.lineup.order, len(teams.lineup.order))
            self.season.does(captain, "team_field", order=" ".join(map(str, order)), match=teams.lineup.match)
            self.happened["line-up"] += 1

    def rules_on_a_member(self):
        name = self.luck.choice(["expel", "captain", "replace"])
        newcomer = {"to": "@", "someone": next(self.newcomers)} if name == "replace" else {}
        if people := self.season.tournament.teammates:
            self.tries(ORGANISER, f"gm_{name}", member=str(self.luck.choice(people).number), **newcomer)

    def enters_late(self):
        season, before, captain = self.season, self.season.draw.entrants, next(self.newcomers)
        self.tries(captain, "team_found" if season.tournament.plan.has_teams else "join")
        if team := season.tournament.team_of(captain):
            for _ in range(self.luck.randint(1, season.tournament.plan.team_size)):
                self.tries(next(self.newcomers), "team_ask", team=str(team.number))
                for person in season.tournament.unattached[-1:]:
                    self.tries(captain, "team_invite", member=str(person.number))
        self.happened["late entry"] += season.draw.entrants - before

    def check(self):
        season, calendar = self.season, self.season.calendar
        playing = [player for game in season.live for player in game.players]
        assert len(playing) == len(set(playing))
        for game in season.live:
            assert calendar.time_of(season.draw.match(game.match)) <= season.now
        assert calendar.dates == sorted(set(calendar.dates))
        assert len(season.tournament.entrants) == season.draw.entrants

    def runs(self):
        for step in range(2000):
            if step < EVENTFUL_STEPS and self.luck.random() < 0.4:
                self.something_happens()
            elif self.season.tournament.status == "over":
                return self
            else:
                self.goes_on()
            self.season.tournament.notices.clear()
            self.check()
        raise AssertionError("the season does not end")


@pytest.mark.parametrize("kind", formats.SEASON_FORMATS)
@pytest.mark.parametrize("teams", KINDS)
def test_every_season_ends_with_each_pair_decided_once_and_nobody_ever_in_two_battles(kind, teams):
    happened = Counter()
    for seed in range(TRIALS):
        trial = Trial(kind, KINDS[teams], f"{kind} {teams} {seed}").runs()
        happened += trial.happened
        draw = trial.season.draw

        league = [tuple(sorted(match.seats)) for match in draw.matches if match.pool is not None]
        assert sorted(league) == sorted(pair for pool in draw.layout.pools for pair in combinations(pool, 2))
        assert all(match.result for match in draw.matches)
        assert trial.season.live == []
        view, _ = trial.season.seen()
        assert sorted(row.seed for row in view.standings) == [*range(draw.entrants)]
        assert all(row.place == 1 for row in view.standings if row.seed in view.champions)
        assert set(view.champions).isdisjoint(draw.gone)
        assert kind == "divisions" or len(view.champions) <= 1

    assert {"absence", "late entry", "leave", "accept_time", "gm_result"} <= (+happened).keys()
    assert teams == "players" or {"line-up", "gm_expel", "gm_replace"} <= happened.keys()
