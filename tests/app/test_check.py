from typer.testing import CliRunner

from app.cli import cli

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
