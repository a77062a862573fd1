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
    assert "aiogram" not in shared.stderr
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
