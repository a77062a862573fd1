"""The files that put Fog Arena on a machine, with the settings that they lead to."""

import os
import re
import subprocess
from pathlib import Path
from shutil import which

import pytest

from app.settings import Settings, StoreSettings
from tests.support.process import ROOT

NOBODY = 65534
ALL_EMPTY = {f"FOGARENA_{name.upper()}": "" for name in Settings.model_fields}


@pytest.fixture
def settings_from(monkeypatch, tmp_path):
    def settings_from(environment):
        monkeypatch.chdir(tmp_path)
        for name, value in (ALL_EMPTY | environment).items():
            monkeypatch.setenv(name, value)
        monkeypatch.setenv("FOGARENA_TOKEN", "42:Sesame")
        return Settings.load()

    return settings_from


def assignments(file, prefix=""):
    return dict(re.findall(rf"^{prefix}(\w+)=(.*)$", (ROOT / file).read_text(), re.MULTILINE))


def test_the_examples_assign_only_what_must_be_filled_in():
    assert assignments(".env.example").keys() == {"FOGARENA_TOKEN"}
    assert assignments("deploy/env.example").keys() == {"FOGARENA_TOKEN", "FOGARENA_DOMAIN"}


def test_the_unit_keeps_its_data_folder_though_its_file_of_settings_overrides_it_with_empty_ones(
    settings_from,
):
    unit = assignments("deploy/fogarena.service", "Environment=")
    state = assignments("deploy/fogarena.service")["StateDirectory"]

    assert settings_from(unit | ALL_EMPTY).data_dir == Path("/var/lib") / state


def test_the_image_listens_to_the_outside_though_it_is_given_empty_settings(settings_from, tmp_path):
    [line] = re.findall(r"^RUN echo (\S+) > /\.env$", (ROOT / "deploy/Dockerfile").read_text(), re.MULTILINE)
    (tmp_path / ".env").write_text(line)

    assert settings_from(ALL_EMPTY).host == "0.0.0.0"


def test_a_command_works_from_a_folder_that_its_user_cannot_enter(settings_from, tmp_path):
    settings_from({"FOGARENA_DATA_DIR": "/var/lib/fogarena"})
    user = os.geteuid()
    tmp_path.chmod(0)
    os.seteuid(user or NOBODY)
    try:
        settings = StoreSettings.load()
    finally:
        os.seteuid(user)
        tmp_path.chmod(0o700)

    assert settings.data_dir == Path("/var/lib/fogarena")


@pytest.mark.parametrize(
    ("versions", "status"),
    [
        ({"redis-server": "6.0.16"}, 1),
        ({"redis-server": "7.0.15"}, 0),
        ({"redis-server": "10.0.0"}, 0),
        ({"redis-server": "6.2.0", "valkey-server": "8.1.0"}, 0),
    ],
)
def test_setup_wants_redis_7_or_later(tmp_path, versions, status):
    for tool in ("dirname", "sed"):
        (tmp_path / tool).symlink_to(which(tool))
    for name, version in versions.items():
        (tmp_path / name).write_text(f"#!/bin/sh\necho Server v={version} sha=00000000:0 bits=64\n")
        (tmp_path / name).chmod(0o755)

    command = ["/bin/sh", ROOT / "scripts/setup.sh", "redis"]
    done = subprocess.run(command, env={"PATH": str(tmp_path)}, capture_output=True, text=True)

    assert done.returncode == status
    assert ("Redis 7 or later is needed" in done.stderr) == bool(status)
