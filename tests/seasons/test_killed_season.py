"""A season of teams on a real `fogarena serve`, which is killed twice. Telegram's limits are on."""

from collections import Counter

from engine.services.rooms.room_jobs import RATE, REPORT
from tests.support.clocked_host import open_clocked_host
from tests.support.editor import a_map
from tests.support.people import Person
from tests.support.seasons import DAY, HOUR, QUARRY, refusals


class Club:
    """People who have only the chat and the API."""

    def __init__(self, host):
        self.host = host
        self.organiser = Person(host.telegram, "Anna", host.passes)
        self.teams = {
            f"Team {n}": [Person(host.telegram, f"Player {n}.{m}", host.passes) for m in range(3)]
            for n in range(8)
        }
        self.players = [person for team in self.teams.values() for person in team]
        members = [person.user for person in self.players]
        self.group = host.telegram.create_group("Club", members, admins=[self.organiser.user])

    async def view(self):
        return await self.host.call(self.organiser.user, self.season)

    async def does(self, person, action, **args):
        deed = {"id": f"c{next(self.host.ids)}", "action": action, "args": args}
        return await self.host.call(person.user, f"{self.season}/actions", deed)

    async def opens_season(self):
        host, organiser = self.host, self.organiser
        for person in (organiser, *self.players):
            host.telegram.say(person.user, "/start")
        await organiser.says("/editor", self.group)
        saving = {"draft": a_map(QUARRY, name="Quarry"), "group": str(self.group.id)}
        await host.call(organiser.user, "editor/save", saving)
        await organiser.says("/season groups 3x3", self.group)
        (listed,) = (await host.call(organiser.user, "tournaments"))["tournaments"]
        self.season = f"tournaments/{listed['id']}"
        (maps,) = [it for it in (await self.view())["anytime"] if it["action"] == "set_maps"]
        (quarry,) = [it["value"] for it in maps["params"][0]["choices"] if "Quarry" in it["label"]]
        for name, value in {"maps": quarry, "size": "4", "days": "1"}.items():
            await self.does(organiser, f"set_{name}", value=value)
        for name, (captain, *others) in self.teams.items():
            token = (await self.does(captain, "team_found", name=name))["teams"]["invitation"]
            for person in others:
                await self.does(person, "join", invitation=token)
        await self.does(organiser, "begin")

    async def waits_for_a_call(self):
        for _ in range(2 * DAY // HOUR * 2):
            await self.host.passes(HOUR / 2)
            if live := [match for match in (await self.view())["matches"] if match["live"]]:
                return live
        raise AssertionError("No match was called in two days")

    async def plays(self, match, fatal_job=None):
        """Everyone comes, and one side resigns."""
        host, entrants = self.host, (await self.view())["entrants"]
        sides = [self.teams[entrants[seed]["name"]] for seed in match["seats"]]
        host.battle = f"battles/{match['battles'][-1]}"
        assert (await host.view(self.organiser.user))["lobby"]["map"]["name"] == "Quarry"
        for person in (*sides[0], *sides[1]):
            await host.acts(person.user, "choose_kit", kit="scout")
        if fatal_job:
            await host.is_to_be_killed_after(fatal_job)
        for person in sides[match["number"] % 2]:
            await host.acts(person.user, "resign")
        await host.passes(1)


async def test_eight_teams_of_three_on_the_groups_own_map_and_two_kills_give_one_champion(tmp_path):
    # Each dies with a result written and its job still to be run again. After match 12 the play-off is drawn.
    fatal_jobs = {2: RATE, 12: REPORT}
    async with open_clocked_host(tmp_path) as host:
        club = Club(host)
        await club.opens_season()

        for _ in range(5):
            for match in await club.waits_for_a_call():
                await club.plays(match, fatal_jobs.get(match["number"]))
        await host.passes(HOUR)

        view = await club.view()
        assert (host.kills, view["status"], len(view["champions"])) == (2, "over", 1)
        played = Counter((match["result"]["how"], len(match["battles"])) for match in view["matches"])
        assert played == {("played", 1): 15}
        assert sum(row["points"] for table in view["season"]["tables"] for row in table["standings"]) == 12
        for row in view["standings"]:
            for person in club.teams[view["entrants"][row["seed"]]["name"]]:
                profile = await host.call(person.user, "profile")
                record = profile["ladders"][0]["record"]
                assert (record["wins"], record["losses"]) == (row["wins"], row["losses"])
                assert profile["battles"] == row["wins"] + row["losses"]
                assert profile["titles"] == (row["seed"] == view["champion"])
        (podium,) = [message for message in club.group.messages if "🥇" in message.text]
        assert f"🥇 {view['entrants'][view['champion']]['name']}" in podium.text
        assert refusals(host.telegram) == []
