import subprocess
import sys

from typer.testing import CliRunner

from app.cli import cli
from tests.support.process import ROOT

ROWS = ["S......S", *["..#..+.."] * 6, "S......S"]


def check(*args):
    return CliRunner().invoke(cli, ["check", *map(str, args)])


def test_a_map_is_printed_as_its_grid(tmp_path):
    file = tmp_path / "mill.csv"
    file.write_text(
        "Мельница\n" + "\n".join(";".join(row).replace(".", "").lower() for row in ROWS), "cp1251"
    )

    result = check(file)

    assert (result.exit_code, result.stdout.split()) == (0, ROWS)
    assert "“Мельница” is sound, for arena" in result.stderr


def test_kits_are_printed_as_they_were_read(tmp_path):
    file = tmp_path / "club.toml"
    file.write_text('[kits.tank]\narmour = "90"\nap = 0\nmain = "rifle"\nsecond = "pistol"\nknife = 5')

    result = check(file)

    assert result.exit_code == 0
    assert result.stdout.startswith('rules = "arena"\nname = "club"\n\n[kits.tank]\narmour = 90\n')


def test_a_name_in_any_alphabet_is_printed_under_an_ascii_locale(tmp_path):
    file = tmp_path / "club.toml"
    file.write_text(
        '[kits.a]\nname = "Стрелок"\narmour=9\nap = 0\nmain = "rifle"\nsecond = "pistol"\nknife = 5'
    )
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}

    printed = subprocess.check_output([sys.executable, "-m", "app", "check", file], cwd=ROOT, env=ascii_only)

    assert 'name = "Стрелок"' in printed.decode()


def test_whatever_is_wrong_is_one_line_and_a_failure(tmp_path):
    file = tmp_path / "mill.txt"
    file.write_text("\n".join([*ROWS, "..."]))

    for args, says in [
        ([file], "mill.txt: Line 9: the rows are ragged"),
        ([tmp_path / "absent.txt"], "absent.txt cannot be read"),
        ([tmp_path], "cannot be read"),
        ([file, "--rules", "chess"], "There are no rules called 'chess'"),
    ]:
        result = check(*args)

        assert (result.exit_code, result.stdout) == (1, "")
        assert says in result.stderr
        assert result.stderr.count("\n") == 1
