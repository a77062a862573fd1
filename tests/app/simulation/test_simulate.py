"""`fogarena simulate`, as it is typed."""

import json
import subprocess
import sys

import pytest
from msgspec.structs import replace
from PIL import Image
from typer.testing import CliRunner

from app.cli import cli
from app.simulation import schedule
from bot.pictures import palette
from engine.protocol.prompt import Action
from engine.rulesets import RULESETS
from engine.rulesets.arena import Arena
from tests.support.process import ROOT

QUICK = "--map duel --levels easy,easy --battles 2 --jobs 1"


def simulate(args):
    return CliRunner().invoke(cli, ["simulate", *args.split()])


def test_the_same_seed_gives_the_same_report_whatever_the_jobs_and_without_aiogram():
    args = "--map duel --levels normal,easy --battles 6 --json"
    command = [sys.executable, "-X", "importtime", "-m", "app", "simulate", *args.split(), "--jobs", "2"]

    shared = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)

    assert (
        shared.stdout == simulate(f"{args} --jobs 1").stdout != simulate(f"{args} --jobs 1 --seed 2").stdout
    )
    assert " aiogram" not in shared.stderr
    assert "Decision time, normal: p50" in shared.stderr
    report = json.loads(shared.stdout)
    assert (report["battles"], report["draws"]) == (6, 0)
    assert sum(report["levels"].values()) == pytest.approx(1)
    assert all(0 <= rate <= 1 for rate in [*report["kits"].values(), report["first_mover"]])


@pytest.mark.parametrize("rules", RULESETS)
def test_any_ruleset_is_reported_by_kit_level_and_turn_order(rules):
    done = simulate(f"--rules {rules} --levels easy,random --battles 1 --jobs 1")

    assert done.exit_code == 0, done.output
    rows = [line.split()[0] for line in done.stdout.splitlines() if "% - " in line]
    assert rows == [
        *(kit.id for kit in RULESETS[rules].catalogue.kits[:2]),
        "easy",
        "random",
        "first",
        "second",
    ]


def test_hand_overs_are_reported_with_plans_and_without():
    args = "--rules energy --battles 2 --jobs 1"

    report = json.loads(simulate(f"{args} --json").stdout)

    plain, planned = report["hand_overs"], report["hand_overs_with_plans"]
    assert 0 < plain["median"] < report["actions"]["median"]
    table = simulate(args).stdout
    assert f"Hand-overs: mean {plain['mean']}, median {plain['median']}," in table
    assert f"Hand-overs with plans (2 battles): mean {planned['mean']}, median {planned['median']}," in table


def test_a_set_of_kits_fights_in_place_of_the_usual_ones_and_a_files_kits_join_it(tmp_path):
    own = tmp_path / "club.toml"
    own.write_text('rules = "arena"\nname = "Club"\n[kits.cadet]\nname = "Cadet"\nmain = "rifle"\n')

    done = simulate(f"--kits field --content {own} --map yard --fighters 7 --battles 1 --jobs 1 --json")

    assert json.loads(done.stdout)["kits"].keys() == {*Arena.kit_sets["field"]["kits"], "cadet"}


def test_a_hider_is_set_against_the_rest_on_the_maps_that_have_the_goal(monkeypatch):
    goals, hide = set(), Arena.hide

    def watched(known, rng):
        goals.add((known.terms.house.goal, len(known.order)))
        return hide(known, rng)

    monkeypatch.setattr(Arena, "hide", staticmethod(watched))

    done = simulate("--house goal=hold --fighters 3 --levels hider,easy --battles 4 --jobs 1 --json")

    report = json.loads(done.stdout)
    assert goals == {("hold", 3)}
    assert [*report["first_mover_by_map"]] == ["building", "marsh"]
    assert report["levels"]["hider"] + 2 * report["levels"]["easy"] == pytest.approx(1, abs=1e-3)
    assert (report["matchups"], report["hand_overs_with_plans"]) == ({}, None)


def test_a_kit_loses_without_the_item_that_it_lives_by(tmp_path):
    own = tmp_path / "club.toml"
    own.write_text("""
        rules = "arena"
        name = "Club"
        items.plate = { name = "Plate", effects = [{ armour = 500 }] }
        weapons.sling = { name = "Sling", damage = 8, head = false }
        weapons.stone = { name = "Stone", damage = 5, head = false }
        kits.tank = { name = "Tank", main = "sling", second = "stone", knife = 5, items = { plate = 9 } }
    """)
    args = f"--content {own} --map duel --without tank:plate --levels easy,easy --battles 2 --jobs 1"

    report = json.loads(simulate(f"{args} --json").stdout)

    worth = report["without"]
    assert worth["with"] == report["kits"]["tank"] > worth["without"] == worth["with"] + worth["change"]
    assert (
        f"tank wins {worth['with']:.1%} with plate and {worth['without']:.1%} without"
        in simulate(args).stdout
    )


def test_the_commonest_sequences_are_reported_with_their_shares():
    report = json.loads(simulate(f"{QUICK} --json").stdout)

    shares = [*report["sequences"].values()]
    assert shares == sorted(shares, reverse=True)
    assert 1 / report["turns_in_contact"] <= sum(shares) <= 1.001
    assert f"{shares[0]:.1%}  {next(iter(report['sequences']))}\n" in simulate(QUICK).stdout


def test_a_plan_that_the_referee_refuses_stops_it(monkeypatch):
    monkeypatch.setattr(Arena, "decide_ahead", lambda *_: [Action(action="win")])

    done = simulate(QUICK)

    assert done.exit_code == 1
    assert done.stderr.endswith("with plans, an answer is illegal (refusal-unknown-action).\n")


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ("--rules chess", "no ruleset 'chess'"),
        ("--map moon", "--map takes yard, duel"),
        ("--map yard,moon", "no map 'moon'"),
        ("--map yard --house goal=hold", "--map takes building, marsh, depot"),
        ("--map duel --fighters 5", "no map 'duel'"),
        ("--fighters 9", "--fighters takes a number from 2 to 8"),
        ("--kits zone", "--kits takes field"),
        ("--rules energy --kits field", "energy has no set of kits 'field'"),
        ("--house luck=on", "--house takes goal, hit_points"),
        ("--house goal", "takes last_standing, hold, extract"),
        ("--rules energy --levels hider,easy", "two of easy, normal, hard, random,"),
        ("--without grenade", "as in grenadier:grenade"),
        ("--without medic:medkit", "no kit 'medic'"),
        ("--without scout:medkit", "scout carries no 'medkit': it has no items"),
        ("--kits field --without medic:medkit --fighters 3", "needs duels"),
        ("--levels hard", "--levels takes two"),
        ("--levels hard,brutal", "--levels takes two"),
        ("--battles 0", "--battles takes a number from 1"),
        ("--jobs 0", "--jobs takes a number from 1"),
        ("--deaths nowhere/deaths.png", "a folder that exists"),
        ("--content nowhere.toml", "cannot be read"),
    ],
)
def test_a_bad_option_is_refused_in_one_line(args, words):
    done = simulate(args)

    assert (done.exit_code, done.stdout) == (2, "")
    [line] = done.stderr.splitlines()
    assert words in line


def test_an_illegal_answer_stops_it_with_a_line_that_names_the_battle(monkeypatch):
    monkeypatch.setattr(Arena, "decide", lambda *_: Action(action="reload"))

    done = simulate(QUICK)

    assert (done.exit_code, done.stdout) == (1, "")
    assert done.stderr == (
        "Battle 1 of seed 1 (easy rifleman against easy scout, on duel): "
        "easy answered reload {}, which is illegal (arena-refusal-unarmed).\n"
    )


def test_a_battle_that_never_ends_stops_it(monkeypatch):
    monkeypatch.setattr(Arena, "act", lambda *_: None)
    monkeypatch.setattr(schedule, "MOST_ACTIONS", 5)

    done = simulate(QUICK)

    assert done.exit_code == 1
    assert done.stderr.endswith("it has not ended after 5 actions.\n")


def test_draws_and_battles_at_the_round_limit_are_counted(monkeypatch):
    start = Arena.start

    def without_ring(rules, setup, table):
        return start(rules, replace(setup, house_rules={"ring": "off"}), table)

    monkeypatch.setattr(Arena, "start", without_ring)
    monkeypatch.setattr(Arena, "decide", lambda *_: Action(action="end_turn"))

    report = json.loads(simulate(f"{QUICK} --json").stdout)

    assert (report["draws"], report["at_round_limit"], report["rounds"]["median"]) == (2, 2, 40)
    assert (report["first_mover"], report["levels"]) == (0, {"easy": 0})


def test_an_own_map_is_fought_on_and_drawn_with_its_dead(tmp_path):
    grid, picture = tmp_path / "pit.txt", tmp_path / "deaths.png"
    grid.write_text("S..#...S\n" + "........\n" * 7)

    done = simulate(f"--rules arena --content {grid} --json --battles 2 --jobs 1 --deaths {picture}")

    assert done.exit_code == 0, done.output
    [own] = json.loads(done.stdout)["first_mover_by_map"]
    assert own not in RULESETS["arena"].content.maps
    with Image.open(picture) as image:
        assert palette.DANGER in {colour for _, colour in image.getcolors(2**20)}
