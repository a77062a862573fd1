import json
import logging
import sys
from urllib.parse import quote

import pytest

from app.demo.telegram import LocalTelegram
from app.logs import Discreet


def logged(text, as_json=False):
    try:
        raise OSError(text)
    except OSError:
        record = logging.LogRecord("library", logging.ERROR, "", 0, "Failed: %s", (text,), sys.exc_info())
    return Discreet(["Sesame", "pass.word"], as_json).format(record)


def test_secrets_are_blotted_out_of_messages():
    assert "Failed: /bot42:***/getMe, ***, pass-word" in logged("/bot42:Sesame/getMe, pass.word, pass-word")


def test_an_exception_is_logged_by_its_type_and_place_and_never_by_its_message():
    entry = json.loads(logged("Boris hides at F7", as_json=True))

    assert (entry["level"], entry["logger"], entry["error"]) == ("ERROR", "library", "OSError")
    assert "in logged" in entry["traceback"]
    assert "F7" not in entry["traceback"]


@pytest.mark.parametrize(
    "dress", [str, "Authorization: tma {}".format, lambda data: f"/#tgWebAppData={quote(data, safe='')}"]
)
def test_init_data_is_blotted_out_however_it_came(dress):
    telegram = LocalTelegram("42:TEST")
    init_data = telegram.init_data(telegram.add_user("Anna"))

    text = logged(dress(init_data))

    assert init_data.partition("hash=")[2][:64] not in text
    assert "Anna" not in text
