"""What the Arena's broadcast and scoreboard show of a battle in the fog, and what they keep back."""

from msgspec import UNSET

from engine.battle.gm import overrides
from engine.battle.state import Airing
from engine.protocol.codec import to_json
from engine.protocol.events import GM, PUBLIC
from engine.protocol.prompt import Action
from tests.support import scenes
from tests.support.broadcasts import OnAir
from tests.support.gear import geared
from tests.support.playing import GM_ID
from tests.support.scenes import HIT, MISS, mastered, scene

APART = """
    A . . . .
    # # # # #
    B . . . .
"""


def broadcast(monkeypatch, draw, picture, delay=1, **terms):
    begin = scenes.begin
    with monkeypatch.context() as patch:
        patch.setattr(scenes, "begin", lambda *args, **more: begin(*args, broadcast=delay, **more))
        battle = draw(picture, in_round=1, **terms)
    assert isinstance(battle.referee.battle.airing, Airing)
    return battle


def shown(battle):
    show = OnAir(battle.referee)
    show.air()
    return show


def poses(battle):
    units = shown(battle).broadcast.scene.units
    return [(battle.label(unit.cell), unit.facing) if unit.cell else None for unit in units]


def scores(battle):
    rows = battle.referee.view(PUBLIC).scoreboard.rows
    return [(row.hits, row.attacks, row.dealt, row.taken, row.out) for row in rows]


def test_it_is_the_bare_map_and_then_stays_whole_rounds_behind(monkeypatch):
    battle, seen = broadcast(monkeypatch, scene, APART, delay=2), []

    for cell in ("B1", "C1", "D1", "E1", "D1"):
        seen.append(poses(battle)[:1])
        battle.A.moves(cell)
        battle.passes(1)
        assert poses(battle)[:1] == seen[-1]
        battle.passes(1)

    assert seen == [[], [], [("A1", "e")], [("B1", "e")], [("C1", "e")]]


def test_an_unseen_reload_or_change_of_guns_leaves_no_trace_even_in_the_numbers_of_frames(monkeypatch):
    routes = set()
    for switches in (0, 2):
        battle = broadcast(monkeypatch, scene, APART)
        for _ in range(switches):
            battle.A.does("switch")
        battle.A.moves("B1")
        battle.passes(4)
        routes.add(shown(battle).published())

    assert len(routes) == 1


def test_a_turn_that_ran_out_of_points_looks_like_one_that_was_ended(monkeypatch):
    routes, turns_ended = set(), 0
    for spends_the_rest in (False, True):
        battle = broadcast(monkeypatch, scene, APART)
        while spends_the_rest and battle.A.ap > 4:
            battle.A.does("switch")
        points = battle.A.ap
        battle.A.moves("E1")
        if points > 4:
            battle.A.ends_turn()
            turns_ended += 1
        battle.passes(3)
        assert poses(battle)[0] == ("E1", "e")
        routes.add(shown(battle).published())

    assert (len(routes), turns_ended) == (1, 1)


def test_a_stop_to_lay_a_mine_and_the_steps_round_it_look_like_one_straight_walk(monkeypatch):
    published = set()
    for lays_mine in (False, True):
        items = {"A": {"mine": 1}}
        battle = broadcast(monkeypatch, geared, "A . . .\n. . . .\n# # # #\nB . . .", items=items)
        battle.passes(2)
        if lays_mine:
            battle.A.moves("B1")
            battle.A.uses("mine", "C1")
            battle.A.moves("C2")
        battle.A.moves("D1")
        battle.A.turns("s")
        battle.passes(4)
        assert poses(battle)[0] == ("D1", "s")
        published.add(shown(battle).published())

    assert len(published) == 1


def test_what_the_gm_has_moved_does_not_come_into_sight_with_the_next_unseen_action(monkeypatch):
    published = set()
    for switches in (0, 2):
        battle = broadcast(monkeypatch, mastered, APART)
        battle.gm.commands("move", "B", cell="C3")
        for _ in range(switches):
            battle.A.does("switch")
        battle.passes(4)
        assert poses(battle)[1][0] == "C3"
        published.add(shown(battle).published())

    assert len(published) == 1


def test_a_trap_an_item_and_the_way_round_them_are_never_shown(monkeypatch):
    published = set()
    for has_mine in (False, True):
        items = {"A": {"mine": 1, "medkit": 2} if has_mine else {}}
        battle = broadcast(monkeypatch, geared, "A . . .\n. . . .\n# # # #\nB . . .", items=items)
        battle.passes(2)
        if has_mine:
            battle.A.uses("mine", "B1")
        battle.passes(2)
        battle.A.moves("C1")
        battle.A.turns("s")
        battle.passes(4)
        assert poses(battle)[0] == ("C1", "s")
        walked = shown(battle).broadcast.events[0]
        published.add((to_json(walked), to_json(shown(battle).broadcast.scene)))
        assert b"mine" not in to_json([frame["scene"].get("markers") for frame in shown(battle).frames()])

    assert len(published) == 1


def test_a_door_is_shown_as_it_stood_but_not_what_is_left_of_a_crate(monkeypatch):
    battle = broadcast(monkeypatch, geared, "A | $\n# # #\nB . .", dice=None)
    battle.A.does("open_door", cell="B1")
    battle.A.moves("C1")
    battle.A.does("search")
    battle.passes(4)

    assert [marker.icon for marker in shown(battle).broadcast.scene.markers] == ["door_open", "crate"]


def test_whoever_bears_the_artefact_is_seen_with_it_and_with_no_other_status(monkeypatch):
    battle = broadcast(monkeypatch, geared, "> A * . . # B", goal="extract", gm="overseer")
    battle.passes(4)
    battle.gm.commands("status", "A", status="bleeding", turns=3)
    battle.A.moves("C1")
    battle.A.does("take_artefact")
    battle.passes(4)

    assert [unit.badges for unit in shown(battle).broadcast.scene.units] == [["artefact"], UNSET]


def test_the_scoreboard_lists_teammates_together():
    battle = scene("A B C D", teams="AC BD")

    assert [row.seat for row in battle.referee.view(PUBLIC).scoreboard.rows] == [0, 2, 1, 3]


def test_a_shot_its_line_and_the_fall_come_in_one_frame(monkeypatch):
    battle = broadcast(monkeypatch, scene, "A . B\n# # #\nC . .", hp={"B": 1}, dice=HIT)
    battle.passes(3)
    battle.A.snaps_at("B")
    battle.passes(4)

    [frame] = [frame for frame in shown(battle).frames() if frame["events"]]
    assert [cue["kind"] for cue in frame["events"]] == ["shot", "fall"]
    assert [die["value"] for die in frame["log"][0]["dice"]] == HIT
    assert frame["scene"]["units"][1]["out"]
    told = [line["text"] for frame in shown(battle).frames() for line in frame["log"]]
    assert len([text for text in told if "a hit" in text or "falls" in text]) == 2


def test_a_hidden_enemy_leaves_no_trace_whatever_it_does(monkeypatch):
    published = set()
    for has_enemy in (False, True):
        battle = broadcast(monkeypatch, geared, "A # . | .", gm="overseer", against_gm=True)
        battle.gm.commands("resume")
        if has_enemy:
            battle.gm.commands("spawn", kit="scout", cell="C1")
        for round_ in range(3):
            battle.A.ends_turn()
            if has_enemy and round_ == 0:
                battle.gm.does("open_door", cell="D1")
                battle.gm.moves("E1")
            while GM in battle.referee.battle.clocks.running:
                battle.referee.act(GM, Action("end_turn"), battle.now)
        assert shown(battle).broadcast.round == 2
        published.add((shown(battle).published(), to_json(battle.referee.view(PUBLIC).scoreboard)))

    assert len(published) == 1


def test_a_gms_edits_words_and_throws_are_not_carried(monkeypatch):
    published = set()
    for meddles in (False, True):
        battle = broadcast(monkeypatch, mastered, APART, dice=None)
        if meddles:
            battle.gm.commands("hp", "B", value=5, reason="A secret")
            battle.gm.commands("give", "A", item="pistol")
            battle.gm.commands("say", words="A secret", player="A")
            battle.gm.commands("say", words="A story")
            battle.gm.commands("dice", dice="2d6")
            battle.gm.commands("pause")
            battle.gm.commands("resume")
        battle.passes(4)
        published.add(shown(battle).published())

    assert len(published) == 1


def test_the_bare_map_does_not_change_with_a_wall_that_the_gm_puts_up(monkeypatch):
    battle = broadcast(monkeypatch, mastered, APART)
    before = shown(battle).published()

    battle.gm.commands("wall", cell="C1")

    assert shown(battle).published() == before


def test_it_is_held_back_while_the_gm_may_undo_the_end_and_whole_once_it_is_over(monkeypatch):
    battle = broadcast(monkeypatch, mastered, APART)
    battle.A.moves("B1")
    battle.B.resigns()
    assert poses(battle) == []

    overrides.command(battle.referee, GM_ID, Action("gm_end"), battle.now)

    assert poses(battle) == [("B1", "e"), None]


def test_a_blow_reaches_the_scoreboard_with_the_journal_and_leaves_it_with_an_undo():
    battle = mastered("A . B\n# # #\nC . .", dice=[*HIT, *MISS])
    nothing = scores(battle)
    battle.A.snaps_at("B")
    battle.A.snaps_at("B")
    assert scores(battle) == nothing

    battle.A.ends_turn()
    harm = battle.B.damage_taken
    assert scores(battle)[:2] == [(1, 2, harm, 0, False), (0, 0, 0, harm, False)]

    battle.gm.commands("undo")
    assert scores(battle) == nothing


def test_a_blast_is_one_blow_and_harm_to_oneself_is_not_dealt():
    battle = geared("A B C", items={"A": {"grenade": 1}}, dice=[6, 6, *[3] * 8])
    battle.A.uses("grenade", "B1")
    battle.A.ends_turn()

    harm = battle.B.damage_taken
    assert harm > 0
    assert scores(battle)[0] == (1, 1, 2 * harm, harm, False)


def test_a_fallen_player_gets_the_scoreboard_only_when_no_teammate_is_left_to_see_through():
    for teams, has_scoreboard in (("A BC", False), ("A B C", True)):
        battle = scene("A . B\n# # #\nC . .", hp={"B": 1}, teams=teams, dice=HIT)
        battle.A.snaps_at("B")

        assert bool(battle.B.view.scoreboard) == has_scoreboard
