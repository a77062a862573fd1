"""A tournament's command names what it will do, does that or nothing, and tells whoever it concerns."""

from unittest.mock import patch

import pytest

from engine.services.tournaments.repository import TOURNAMENT_CARDS
from engine.store.jobs.queue import Job
from tests.support.tournaments import Contest

pytestmark = pytest.mark.usefixtures("blank_maps")


@pytest.fixture
def mini_app():
    return False


@pytest.fixture
def four(world):
    return [world.person(name, username=name.lower()) for name in ("Ada", "Bo", "Cy", "Di")]


@pytest.fixture
async def eve(world, group):
    eve = world.person("Eve", username="eve")
    eve.joins(group)
    await eve.says("/start")
    return eve


@pytest.fixture
async def owner(world, group):
    owner = world.person("Olga", username="olga")
    group.members[owner.id] = "administrator"
    await owner.says("/start")
    return owner


@pytest.fixture
async def contest(world, anna, four, group):
    return await Contest.open(world, anna, four, group)


def told(person, words):
    return sum(words in message.text for message in person.chat.messages)


async def posts(contest, person, action, **args):
    deed = {"id": contest.world.command_id(person), "action": action, "args": args}
    answer = await contest.world.post(person, f"tournaments/{contest.id}/actions", deed)
    await contest.world.settle()
    return answer


async def test_a_command_after_cancelling_does_not_reach_the_previous_tournament(world, anna, four, group):
    earlier = await Contest.open(world, anna, four[:2], group)
    await earlier.plays_round()
    later = await Contest.open(world, anna, four, group)
    await later.does(anna, "cancel")
    before = await earlier.state()

    assert "was cancelled" in (await anna.is_answered("/gm replay 1", group)).text
    assert await earlier.state() == before


async def test_a_finished_tournament_is_changed_only_after_a_question_that_names_it(world, anna, four, group):
    contest = await Contest.open(world, anna, four[:2], group)
    first, second = await contest.seeded()
    await world.passes(16 * 60)

    await anna.says("/gm replay 1")
    question = anna.chat.last.text
    assert f"Tournament · Knockout · Arena. Have match 1 ({first.name} – {second.name})" in question
    assert "has already ended" in question
    assert (await contest.state()).status == "over"
    await anna.taps("Replay")

    assert len(await contest.live()) == 1
    assert [told(person, "is to be played again") for person in (first, second)] == [1, 1]


async def test_a_program_is_asked_no_new_question(world, anna, four, group):
    contest = await Contest.open(world, anna, four[:2], group)
    await contest.plays_round()

    for action, args in (("gm_replay", {"match": 1}), ("gm_disqualify", {"entrant": "0"})):
        assert (await posts(contest, anna, action, **args))[0] == 200
    assert (await contest.state()).draw.gone == [0]


async def test_naming_the_winner_of_a_match_again_changes_nothing(world, contest, anna, group):
    await contest.plays_round()
    winner, *_ = await contest.seeded()
    before, ratings = await contest.state(), await world.services.ladders.ratings(str(group.id), "arena")

    await anna.says(f"/gm result 1 {winner.name}")
    assert f"already the result of match 1: {winner.name} wins" in anna.chat.last.text
    assert (await posts(contest, anna, "gm_result", match=1, winner="0"))[0] == 200

    assert await contest.state() == before
    assert await world.services.ladders.ratings(str(group.id), "arena") == ratings


async def test_an_old_question_does_not_disqualify_the_substitute(contest, anna, eve):
    tom, _, _, opponent = await contest.seeded()
    await anna.says(f"/gm disqualify {tom.name}")
    question = anna.chat.last
    assert f"Disqualify {tom.name}? Match 1 ({tom.name} – {opponent.name})" in question.text

    await anna.says(f"/gm replace {tom.name} @eve // ill")
    await anna.taps("Replace")
    await anna.taps("Disqualify", on=question)

    assert "Things have changed" in question.text
    assert (await contest.state()).draw.gone == []
    assert told(tom, "given your place to Eve. You are no longer in the tournament.\nReason: ill") == 1
    assert told(eve, f"the place of {tom.name}") == told(opponent, "Eve takes the place") == 1


async def test_only_the_one_who_was_asked_can_answer(contest, four, group):
    await four[0].says("/leave", group)
    assert "Withdraw Ada" in group.last.text

    await four[1].taps("Withdraw", group)

    assert (await contest.state()).draw.gone == []


async def test_the_disqualified_are_told_and_cannot_be_given_a_win(contest, anna):
    tom, _, _, opponent = await contest.seeded()
    await posts(contest, anna, "gm_disqualify", entrant="0")
    assert told(tom, "You are disqualified") == told(opponent, "so you win match 1") == 1

    await anna.says(f"/gm result 1 {tom.name}")
    assert f"{tom.name} is out of the tournament, and cannot" in anna.chat.last.text
    status, refusal = await posts(contest, anna, "gm_result", match=1, winner="0")
    assert (status, refusal["message"].split()[0]) == (422, tom.name)


@pytest.mark.parametrize("kind", ["single", "double", "robin", "swiss"])
async def test_a_substitute_for_the_disqualified_plays_what_was_forfeited(
    world, anna, four, eve, group, kind
):
    contest = await Contest.open(world, anna, four, group, kind)
    await posts(contest, anna, "gm_disqualify", entrant="0")

    await anna.says("/gm replace 1 @eve")
    assert "to Eve? These forfeits are taken back" in anna.chat.last.text
    await anna.taps("Replace")

    draw = (await contest.state()).draw
    assert (draw.gone, draw.departures) == ([], {})
    contest.people[eve.id] = eve
    while await contest.live():
        await contest.plays_round()
    view = await contest.view()
    assert {match["result"]["how"] for match in view["matches"]} == {"played"}


async def test_a_substitute_voids_a_later_match_only_with_consent(world, contest, anna, eve):
    await posts(contest, anna, "gm_disqualify", entrant="0")
    await contest.plays_round()
    (final,) = await contest.live()

    status, doubt = await posts(contest, anna, "gm_replace", entrant="0", to="@eve")
    assert (status, doubt["consent"]["voids"]) == (409, "3")
    assert "to Eve?" in doubt["message"]
    await posts(contest, anna, "gm_replace", entrant="0", to="@eve", **doubt["consent"])

    assert [game.match for game in await contest.live()] == [1]
    assert [told(contest.people[player], "Your match 3") for player in final.players] == [1, 1]


async def test_a_substitute_in_a_swiss_leaves_earlier_rounds_alone(world, anna, four, eve, group):
    contest = await Contest.open(world, anna, four, group, "swiss")
    await posts(contest, anna, "gm_disqualify", entrant="0")
    await contest.plays_round()
    matches = (await contest.state()).draw.matches

    await posts(contest, anna, "gm_replace", entrant="0", to="@eve")

    assert (await contest.state()).draw.matches == matches
    await contest.plays_round()
    view = await contest.view()
    assert (view["status"], view["entrants"][0]["gone"]) == ("over", False)


@pytest.mark.parametrize("standing", ["kicked", "left"])
async def test_an_admin_who_plays_takes_over_only_once_the_organiser_is_gone(
    world, anna, four, owner, group, standing
):
    await anna.adds_bot(group, admin=True)
    contest = await Contest.open(world, anna, [owner, *four[:3]], group)
    other = next(game for game in await contest.live() if owner.id not in game.players)
    await contest.comes(other)
    assert "Only a group’s admin" in (await four[0].is_answered("/gm take", group)).text
    assert "An entrant cannot displace" in (await owner.is_answered("/gm take", group)).text

    group.members[anna.id] = standing
    await owner.says("/gm take", group)
    await owner.taps("Take over", group)

    assert "Olga — takes over as organiser from Anna" in (await contest.view(owner))["audit"]
    assert [(await world.view(person, other.id))["role"] for person in (owner, anna)] == ["spectator"] * 2
    await owner.says("/cancel", group)
    await owner.taps("Cancel the tournament", group)
    assert [told(person, "has cancelled the tournament") for person in four] == [1, 1, 1, 0]


async def test_an_organiser_who_plays_has_their_match_ruled_on_by_an_admin(world, anna, four, owner, group):
    contest = await Contest.open(world, anna, [anna, four[0]], group)
    (game,) = await contest.live()
    await contest.comes(game)
    await anna.says("/gm result 1 Anna")
    assert "/gm take" in anna.chat.last.text

    await owner.says("/gm take", group)
    await owner.taps("Take over", group)
    assert told(four[0], "Olga officiates, and sees the whole battle")
    assert told(anna, "is now the organiser") == 1
    await owner.says("/gm result 1 Anna")
    await owner.taps("Set a result")

    assert [told(person, "has ruled on your match 1") for person in (anna, four[0])] == [1, 1]


async def test_whoever_displaces_an_impartial_organiser_cannot_then_enter(world, anna, four, owner, group):
    contest = await Contest.open(world, anna, four, group, begun=False)
    assert (await posts(contest, owner, "gm_take"))[0] == 200

    assert "you cannot enter it" in (await owner.is_answered("/join", group)).text


async def test_someone_picked_from_the_list_can_be_named_anywhere(world, anna, four, group):
    tom, judge, spare = (world.person(name, username="") for name in ("Tom", "Judy", "Tom"))
    for person in (judge, spare):
        person.joins(group)
    await judge.says("/start")
    contest = await Contest.open(world, anna, [tom, *four[:3]], group)
    seed = (await contest.state()).seed_of(tom.id)

    await anna.says("/gm judge @Judy", group, picked=[judge])
    await anna.says("/gm judge @Judy", picked=[judge])
    assert told(judge, "You are now a judge") == told(judge, "no longer a judge") == 1
    await anna.says("/gm disqualify @Tom", picked=[spare])
    assert "Disqualify" not in anna.chat.last.labels
    await anna.says("/gm disqualify @Tom", picked=[tom])
    assert "Disqualify Tom?" in anna.chat.last.text
    await anna.says("/gm replace @Tom @Tom // namesake", picked=[tom, spare])
    await anna.taps("Replace")

    assert (await contest.state()).players[seed] == spare.id
    assert "I cannot write to Tom" in anna.chat.last.text


async def test_two_tournaments_have_different_buttons_and_the_answer_keeps_who_was_meant(world, anna, group):
    judge = world.person("Judy", username="")
    judge.joins(group)
    first = await Contest.open(world, anna, [], group, begun=False)
    await world.passes(120)
    second = await Contest.open(world, anna, [], group, begun=False)

    await anna.says("/gm judge @Judy", group, picked=[judge])
    assert group.last.labels == ["🏟 Tournament 2 · Knockout · Arena", "🏟 Tournament · Knockout · Arena"]
    await anna.taps("Tournament 2", group)

    assert [(await contest.state()).judges for contest in (first, second)] == [[], [judge.id]]


@pytest.mark.parametrize(("names", "typed"), [(("Sam A", "Sam B"), "Sam"), (("Draw", "Bo"), "draw")])
async def test_a_winner_with_two_readings_is_asked_about(world, anna, group, names, typed):
    contest = await Contest.open(
        world, anna, [world.person(name, username="") for name in names], group, "robin"
    )

    await anna.says(f"/gm result 1 {typed}")
    assert len(anna.chat.last.labels) == 3
    assert (await contest.state()).overrides == 0
    await anna.taps(f"{names[0]} · seed")

    assert f"{names[0]} wins" in anna.chat.last.text


async def test_a_lobby_shows_and_uses_the_groups_new_zone(world, anna, four, group):
    contest = await Contest.open(world, anna, four, group, begun=False, hours="18-23")

    await anna.says("/settings zone Moscow", group)

    view = await contest.view()
    form = next(option for option in view["anytime"] if option["action"] == "set_start")
    assert "Europe/Moscow" in form["params"][0]["label"]
    assert "Playing hours: 18:00–23:00 Europe/Moscow" in view["terms"]
    await anna.says("/gm start 20:00", group)
    assert (await contest.state()).plan.starts_at % 86_400 == 17 * 3600


async def test_begin_outside_playing_hours_says_when_players_are_called(world, anna, four, group):
    contest = await Contest.open(world, anna, four, group, begun=False, hours="18-23")

    assert "18:00–23:00 (UTC), and I will call" in (await anna.is_answered("/begin", group)).text
    assert await contest.live() == []


async def test_a_rounds_card_shows_no_score_after_a_default_and_marks_what_does_not_count(
    world, anna, four, group
):
    contest = await Contest.open(world, anna, four, group, "robin", best_of="3")
    game, _ = await contest.live()
    await contest.decides(game)
    await world.passes(30)
    (card,) = [message for message in group.messages if " 1:0 " in message.text]

    await posts(contest, contest.people[game.players[0]], "leave")
    await world.passes(30)

    assert "1:0" not in card.text
    assert "(by default) · does not count" in card.text


async def test_a_cancelled_start_gives_its_reason(world, anna, four, group):
    await Contest.open(world, anna, four[:1], group, begun=False, start="+1h")

    await world.passes(3700)

    assert "fewer than two entrants" in group.last.text
    assert [told(person, "fewer than two had entered") for person in (anna, four[0])] == [1, 1]


async def test_a_notice_is_sent_once_though_its_job_is_cut_short_and_repeats(world, contest, anna):
    tom, *_ = await contest.seeded()
    await contest.does(anna, "gm_disqualify", entrant="0")
    tell = world.server.job_handlers()[TOURNAMENT_CARDS]

    failing = patch.object(world.services.tournaments, "drop_notices", side_effect=TimeoutError)
    with failing, pytest.raises(TimeoutError):
        await tell(Job(TOURNAMENT_CARDS, contest.id))
    await world.settle()

    assert told(tom, "You are disqualified") == 1
    assert (await contest.state()).notices == []


@pytest.mark.parametrize(
    "text", ["/gm pause\n/gm result 1 1", "/gm disqualify 1 /gm pause", "/leave /cancel"]
)
async def test_two_commands_in_one_message_run_neither(contest, anna, group, text):
    before = await contest.state()

    assert "more than one command" in (await anna.is_answered(text, group)).text
    assert await contest.state() == before


async def test_a_substitute_is_asked_about_and_the_answer_is_refused_once_the_match_is_over(
    world, contest, anna, eve
):
    tom, _, _, opponent = await contest.seeded()
    await anna.says(f"/gm replace {tom.name} @eve")
    question = anna.chat.last
    assert f"match 1 ({tom.name} – {opponent.name}) starts again. {tom.name} will not" in question.text
    await contest.plays_round()

    await anna.taps("Replace", on=question)

    assert "Things have changed" in question.text
    assert (await contest.state()).players[0] == tom.id


async def test_a_bare_name_that_is_someones_username_makes_no_judge_unasked(world, contest, anna):
    stranger = world.person("Mallory", username="judy")
    await stranger.says("/start")

    await anna.says("/gm judge Judy")

    assert "Name Mallory a judge? That is whoever has the username @Judy." in anna.chat.last.text
    assert (await contest.state()).judges == []
    await anna.taps(anna.chat.last.labels[0])
    assert (await contest.state()).judges == [stranger.id]


@pytest.mark.parametrize("command", ["result 1 1", "replay 1"])
async def test_a_battle_that_is_being_fought_is_stopped_only_after_a_question(world, contest, anna, command):
    game, _ = await contest.live()
    await contest.comes(game)

    await anna.says(f"/gm {command}")

    assert "The battle that they are fighting now will be stopped" in anna.chat.last.text
    assert (await world.services.rooms.get(game.id)).active
    await anna.taps(anna.chat.last.labels[0])
    assert not (await world.services.rooms.get(game.id)).active


async def test_a_program_gets_the_questions_and_the_marks_that_it_asks_for(contest, anna, eve):
    mark = (await contest.view())["entrants"][0]["mark"]
    status, doubt = await posts(contest, anna, "gm_disqualify", entrant="0", ask=True)
    assert (status, doubt["error"], list(doubt["consent"])) == (409, "needs_consent", ["agreed"])

    assert (await posts(contest, anna, "gm_replace", entrant="0", to="@eve", mark=mark))[0] == 200

    for late in (doubt["consent"], {"mark": mark}):
        status, refusal = await posts(contest, anna, "gm_disqualify", entrant="0", **late)
        assert (status, refusal["error"]) == (409, "stale")
