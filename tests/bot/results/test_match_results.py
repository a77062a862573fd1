"""A tournament's matches in its group: a picture for each, an animation for the final, and corrections."""

import pytest

from bot.delivery.sent_cards import SentCards
from tests.support.seasons import Season
from tests.support.teams import TeamContest
from tests.support.tournaments import Contest

pytestmark = pytest.mark.usefixtures("blank_maps")


def posts(group):
    return [message for message in group.messages if "Watch the replay" in message.labels]


def animations(group):
    return [message for message in group.messages if message.document]


async def confirms(person, command, group):
    await person.says(command, group)
    await person.sends_data(group.last.buttons[0].callback_data, on=group.last)


@pytest.fixture
def four(world):
    return [world.person(name) for name in ("Ada", "Bo", "Cy", "Di")]


@pytest.fixture
async def final(world, anna, four, group):
    """A tournament of two that has been played."""
    contest = await Contest.open(world, anna, four[:2], group)
    await contest.plays_round()
    return contest


@pytest.mark.parametrize(("kind", "matches", "finals"), [("single", 3, 1), ("double", 6, 1), ("robin", 6, 0)])
async def test_each_match_is_posted_once_without_a_sound_and_a_final_is_animated(
    world, anna, four, group, kind, matches, finals
):
    contest = await Contest.open(world, anna, four, group, kind)

    while await contest.live():
        await contest.plays_round()

    assert len({post.text for post in posts(group)}) == len(posts(group)) == matches
    assert all(post.photo and post.silent and " 1:0 " in post.text for post in posts(group))
    assert all("resigns in round 1.\nNot a single attack" in post.text for post in posts(group))
    assert [bool(animation.document.size) for animation in animations(group)] == [True] * finals
    assert world.telegram.refused == []


async def test_nothing_of_a_series_is_shown_until_it_is_decided(world, anna, four, group):
    contest = await Contest.open(world, anna, four[:2], group, best_of="3")
    champion = (await contest.live())[0].players[0]

    await contest.plays_round()
    assert posts(group) == []
    await contest.plays_round((await contest.live())[0].players.index(champion))

    (post,) = posts(group)
    assert " 2:0 " in post.text
    assert "The deciding battle:" in post.text
    assert (await contest.state()).games[-1].id in post.buttons[0].url


@pytest.mark.parametrize("team_match", ["battle", "duels"])
async def test_a_team_match_is_one_post_that_waits_for_its_last_battle(world, anna, four, group, team_match):
    teams = {"Wolves": four[:2], "Bears": four[2:]}
    contest = await TeamContest.of(world, anna, teams, group, team_match=team_match)
    for captain, mate in teams.values():
        if not await contest.live():
            await contest.fields(captain, captain, mate)

    while live := await contest.live():
        assert posts(group) == []
        await contest.decides(live[0])
        await world.passes(30)

    (post,) = posts(group)
    assert ("Wolves" in post.text, "Bears" in post.text, bool(post.photo)) == (True, True, True)
    assert ("The deciding battle" in post.text) == (team_match == "duels")
    assert len(animations(group)) == 1


async def test_a_season_animates_only_its_play_offs_final(world, anna, four, group):
    season = await Season.open(world, anna, four, group, "groups")

    while (await season.state()).active:
        await season.plays_next_round()

    assert len(posts(group)) == len((await season.state()).draw.matches)
    assert animations(group) == [group.last]


async def test_a_walkover_has_no_picture(world, anna, four, group):
    contest = await Contest.open(world, anna, four[:2], group)

    await contest.does(four[0], "leave")
    await world.passes(30)

    assert (await contest.state()).status == "over"
    assert posts(group) == animations(group) == []


async def test_a_ruling_corrects_the_post_and_takes_the_animation_down(world, final, anna, group):
    (post,), (_, loser) = posts(group), await final.seeded()

    await confirms(anna, f"/gm result 1 {loser.name}", group)
    await world.passes(30)

    assert posts(group) == [post]
    assert "This result no longer stands." in post.text
    assert "ruling" in post.text
    assert "strikethrough" in {entity.type for entity in post.entities}
    assert animations(group) == []


async def test_a_match_that_is_played_again_gets_a_new_post(world, final, anna, group):
    await confirms(anna, "/gm replay 1", group)
    await final.plays_round(winner=1)
    await world.passes(30)

    old, new = posts(group)
    assert ("no longer stands" in old.text, "no longer stands" in new.text) == (True, False)
    assert len(animations(group)) == 1


async def test_forgetting_takes_a_name_off_the_post_and_the_animation_down_for_good(
    world, final, four, group
):
    for person in four[:2]:
        await world.services.forgetting.forget(person.id)
        await world.passes(30)

    (post,) = posts(group)
    assert ("Ada" in post.text, "Bo" in post.text) == (False, False)
    assert animations(group) == []


async def test_an_animation_which_may_name_an_official_goes_when_they_are_forgotten(
    world, final, anna, group
):
    await world.services.forgetting.forget(anna.id)
    await world.passes(30)

    assert (len(posts(group)), animations(group)) == (1, [])


async def test_an_animation_that_is_too_old_to_delete_is_blanked_for_whoever_is_forgotten(
    world, final, four, group
):
    (animation,) = animations(group)
    await world.passes(3 * 86400)

    await world.services.forgetting.forget(four[0].id)
    await world.passes(60)

    assert (animation.document, "was erased" in animation.text) == (None, True)


async def test_a_post_whose_battle_has_been_deleted_is_taken_down_for_whoever_is_forgotten(
    world, final, four, group
):
    await world.services.rooms.delete((await final.state()).games[0].id)

    await world.services.forgetting.forget(four[0].id)
    await world.passes(30)

    assert posts(group) == animations(group) == []


async def test_where_only_text_is_allowed_both_come_as_text(world, anna, four, group):
    group.bot_may_send_photos = group.bot_may_send_files = False
    contest = await Contest.open(world, anna, four[:2], group)

    await contest.plays_round()
    await world.passes(60)

    assert [(post.photo, "resigns in round 1" in post.text) for post in posts(group)] == [(None, True)]
    assert "I may not send animations here" in group.last.text


@pytest.mark.parametrize("method", ["sendPhoto", "sendAnimation"])
async def test_a_crash_in_mid_sending_repeats_nothing(world, anna, four, group, crashes_in, method):
    contest = await Contest.open(world, anna, four[:2], group)
    await contest.decides((await contest.live())[0])

    await crashes_in(method)

    assert (len(posts(group)), len(animations(group))) == (1, 1)


async def test_an_upgrade_does_not_post_the_results_of_old(world, final, four, group):
    for message in (*posts(group), *animations(group)):
        world.telegram.delete(message)
    await world.services.store.documents.delete(SentCards, f"{final.id}-results:group")

    for person in four[:2]:
        await world.services.forgetting.forget(person.id)
        await world.passes(30)

    assert posts(group) == animations(group) == []


async def test_32_results_at_once_get_no_429_and_keep_no_call_waiting(world, anna, group):
    crowd = [world.person(f"Player {number}") for number in range(64)]
    contest = await Contest.open(world, anna, crowd, group)
    await world.passes(60)
    for game in await contest.live():
        await contest.decides(game)

    await world.passes(15)
    called = [contest.people[player] for game in await contest.live() for player in game.players]
    assert len(called) == 32
    assert all(any("Scout" in str(new.labels) for new in person.chat.messages[-2:]) for person in called)
    assert len(posts(group)) < 5
    await world.passes(330)

    assert len({post.text for post in posts(group)}) == len(posts(group)) == 32
    assert world.telegram.refused == []
