"""The `fogarena verify` command, and the checker that the docs give."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from app.cli import cli
from engine.records.record_file import written
from tests.support.records import KINDS, finished, rechained, record_of

ROOT = Path(__file__).parents[2]


@pytest.fixture
def record():
    return record_of(finished("arena", "mastered"))


@pytest.fixture
def path(tmp_path, record):
    path = tmp_path / "battle.json"
    path.write_bytes(written(record))
    return path


def run(*args):
    result = CliRunner().invoke(cli, ["verify", *map(str, args)], catch_exceptions=False)
    return result.exit_code, result.output.splitlines()


def test_it_needs_neither_telegram_nor_redis_and_lists_the_overrides(path, record):
    without = "import sys; sys.modules.update(aiogram=None, redis=None); from app.cli import main; main()"
    hashes = ["--hash", f" {record.last_hash.upper()}\n", "--seal", record.commitment]

    done = subprocess.run(
        [sys.executable, "-c", without, "verify", path, *hashes], capture_output=True, text=True
    )

    overrides = [(str(entry["n"]), entry["action"]) for entry in record.entries if "override" in entry]
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "Verified.")
    assert re.findall(r"entry (\d+): (\w+) .*\n +GM 900 ", done.stdout) == overrides != []


def test_it_says_what_it_could_not_check(path, record):
    path.write_bytes(written(record.model_copy(update={"rules_version": 999})))

    status, lines = run(path)

    unchecked = "\n".join(line for line in lines if line.startswith("NOT CHECKED"))
    assert (status, lines[-1]) == (0, "Verified, but for what is marked NOT CHECKED.")
    assert all(words in unchecked for words in ("outcomes", "arena version 999", "--seal", "--hash"))


def test_tampering_gets_one_line_and_status_1(path, record):
    record.entries[3]["at_ms"] += 1
    path.write_bytes(written(record))

    assert run(path) == (1, ["TAMPERED: entry 3: it does not match its hash."])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_record_that_an_editor_saved_again_verifies(path, record, encoding):
    before = run(path, "--hash", record.last_hash)
    text = json.dumps(json.loads(path.read_bytes()), indent="\t", sort_keys=True, ensure_ascii=False)
    path.write_bytes(f"{text}\n\n".replace("\n", "\r\n").encode(encoding))

    assert run(path, "--hash", record.last_hash) == before
    assert before[0] == 0


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda data: b"", "is empty"),
        (lambda data: b"\x89PNG\r\n\x1a\n\xff", "not JSON"),
        (lambda data: b'{"error": "forbidden"}', "JSON of some other kind"),
        (lambda data: b"[" * 100_000, "JSON of some other kind"),
        (lambda data: data.replace(b'"format": 2', b'"format": 3'), "needs a later version"),
        (lambda data: data.replace(b'"format": 2', b'"format": 2.0'), "as a whole number"),
        (lambda data: data.replace(b'"seed"', b'"weed"'), "'seed' is missing"),
        (lambda data: data.replace(b'"seed"', b'"winners": [], "seed"'), "same key twice"),
        (lambda data: data.replace(b'"seed":', b'"seed"'), "not valid JSON at line"),
        (lambda data: data.replace(b"first", "ёж".encode("cp1251")), "save it as UTF-8"),
    ],
)
def test_a_file_that_is_no_record_gets_one_clear_line(path, spoil, words):
    path.write_bytes(spoil(path.read_bytes()))

    status, [line] = run(path)

    assert status == 2
    assert line.startswith(str(path))
    assert words in line


def test_a_file_is_called_cut_short_wherever_it_was_cut(path):
    data = path.read_bytes()
    for length in [*range(1, 700, 23), len(data) - 2]:
        path.write_bytes(data[:length])
        assert run(path) == (2, [f"{path} is cut short: get the whole file again."])


def test_a_missing_file_or_half_a_hash_is_not_called_tampering(path):
    assert run(path.with_name("none")) == (
        2,
        [f"{path.with_name('none')} cannot be read: No such file or directory."],
    )
    assert run(path.parent)[0] == run(path, "--hash", "abc123")[0] == run(path, "--seal", "")[0] == 2


def test_a_record_cannot_draw_on_the_terminal(path, record):
    path.write_bytes(written(record.model_copy(update={"id": "\x1b[2J\nVerified."})))

    assert run(path)[1][0].startswith(r"Battle \x1b[2J\nVerified.,")


def test_the_checker_in_the_docs_agrees(path, record, tmp_path):
    checker = tmp_path / "check.py"
    checker.write_text(re.search(r"```python\n(.*?)```", (ROOT / "docs/fairness.md").read_text(), re.S)[1])

    def check(record):
        path.write_bytes(written(record))
        command = [sys.executable, "-I", "-S", checker, path, record.commitment, record.last_hash]
        return subprocess.run(command, capture_output=True, text=True)

    records = [record_of(finished("arena", kind)) for kind in KINDS]
    assert any(entry.get("fixed") for it in records for entry in it.entries)
    assert [check(it).returncode for it in records] == [0] * len(KINDS)
    record.entries[0]["dice"][0][1] += 1
    assert "entry 0: the hash" in check(record).stderr
    assert "entry 0: a die" in check(rechained(record)).stderr
