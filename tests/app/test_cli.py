import subprocess
import sys

import pytest

from tests.support.process import ROOT


@pytest.mark.parametrize(
    ("args", "shown"),
    [("--help", "serve"), ("--version", "fogarena 0."), ("demo --help", "--no-browser")],
)
def test_help_and_version_do_not_wait_for_aiogram(args, shown):
    command = [sys.executable, "-X", "importtime", "-m", "app", *args.split()]

    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)

    assert shown in done.stdout
    assert "typer" in done.stderr
    assert " aiogram" not in done.stderr
