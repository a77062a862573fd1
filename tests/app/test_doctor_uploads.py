"""`doctor` says whether the files that people send can be had from a self-hosted Bot API server."""

import pytest

from app.doctor.telegram import examine_bot
from app.settings import Settings
from tests.support.world import TOKEN


async def uploads(world):
    settings = Settings(_env_file=None, token=TOKEN, telegram_api=f"{world.url}/demo")
    return next(finding for finding in await examine_bot(settings) if finding.subject == "uploads")


async def test_a_folder_that_can_be_read_is_fine(world, tmp_path):
    world.telegram.self_host(tmp_path)

    assert (await uploads(world)).verdict == "ok"


@pytest.mark.parametrize(
    ("mode", "cause"), [("other machine", "cannot be read"), ("not local", "serves no files")]
)
async def test_files_out_of_reach_fail_with_the_cause_and_senders_are_told(
    world, anna, tmp_path, mode, cause
):
    world.telegram.self_host(tmp_path, mode=mode)

    finding = await uploads(world)
    await anna.says("", file=("Mill.txt", b"S..S"))

    assert (finding.verdict, cause in finding.state, "--local" in finding.fix) == ("FAIL", True, True)
    assert TOKEN not in str(finding)
    assert "Paste the text" in anna.chat.last.text
