"""`serve` with its private Redis on a disk that fills up."""

import resource
import signal
import subprocess
from contextlib import suppress

import pytest
from aiohttp import ClientSession
from aiohttp.test_utils import TestServer

from app.demo.telegram import LocalTelegram
from tests.support.process import eventually, fogarena, redis_of

TOKEN = "42:Sesame"


class SmallDisk:
    def __init__(self, folder):
        self._ballast = folder / "ballast"

    def fill(self, program):
        with suppress(OSError), self._ballast.open("wb", buffering=0) as file:
            while True:
                file.write(bytes(4096))

    def free(self, program):
        self._ballast.unlink()


class FileLimit:
    """Lets no file grow, for a user who may not mount a disk."""

    def fill(self, program):
        for pid in (program.process.pid, redis_of(program)):
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))

    def free(self, program):
        resource.prlimit(program.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)


@pytest.fixture(params=["a mount, if it may be made", "a limit"])
def disk(request, tmp_path):
    (folder := tmp_path / "data").mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=4m", "tmpfs", folder]
    if request.param == "a limit" or subprocess.run(mount, capture_output=True).returncode:
        yield FileLimit()
    else:
        yield SmallDisk(folder)
        subprocess.run(["umount", "--lazy", folder], check=True)


async def test_a_full_disk_is_unhealthy_and_named_and_play_goes_on_once_there_is_room(tmp_path, disk):
    telegram = LocalTelegram(TOKEN)
    signed = {"Authorization": f"tma {telegram.init_data(telegram.add_user('Anna'))}"}
    async with (
        TestServer(telegram.app()) as api,
        fogarena(tmp_path, "serve", token=TOKEN, telegram_api=api.make_url("")) as program,
        ClientSession(await program.address(), headers=signed) as http,
    ):

        async def is_healthy():
            return (await http.get("/healthz")).status == 200

        lobby = await (await http.post("/api/v1/battles", json={"id": "1"})).json()
        disk.fill(program)

        assert str(tmp_path / "data") in await program.prints(r"the disk of \S+ is full")
        assert [(await http.get("/healthz")).status for _ in range(2)] == [503, 503]
        assert (await http.post("/api/v1/battles", json={"id": "2"})).status == 503

        disk.free(program)
        await eventually(is_healthy)
        assert (await http.get(f"/api/v1/battles/{lobby['id']}")).status == 200
        assert await program.ends(signal.SIGTERM) == 0
