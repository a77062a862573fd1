import os
from pathlib import Path

import pytest

from app.errors import CannotStart
from app.settings import DemoSettings, Settings
from tests.support.process import ROOT

TOKEN = "42:Sesame"


@pytest.fixture(autouse=True)
def _nothing_set(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith(("FOGARENA_", "XDG_DATA_HOME"))]:
        monkeypatch.delenv(name)


@pytest.fixture
def load(monkeypatch):
    def load(model=Settings, **settings):
        for name, value in ({"token": TOKEN} | settings).items():
            monkeypatch.setenv(f"FOGARENA_{name.upper()}", value)
        return model.load()

    return load


def test_the_token_is_all_that_is_needed(load):
    settings = load()

    assert (settings.host, settings.port) == ("127.0.0.1", 8080)
    assert settings.public_url is settings.redis_url is settings.telegram_api is None
    assert settings.data_dir == Path.home() / ".local/share/fogarena"
    assert "Sesame" not in repr(settings)


def test_the_example_file_names_every_setting_and_sets_none(load):
    bare, example = load(), (ROOT / ".env.example").read_text()
    Path(".env").write_text(example)

    assert load(port="", public_url="") == bare
    assert [name for name in Settings.model_fields if f"FOGARENA_{name.upper()}=\n" not in example] == []


def test_the_environment_wins_over_the_file(load):
    Path(".env").write_text('\ufeffFOGARENA_TOKEN="7:FromFile"\r\nFOGARENA_PORT=1\nOTHER=1\n')

    settings = load(token="", port="2")

    assert (settings.token.get_secret_value(), settings.port) == ("7:FromFile", 2)


def test_what_was_pasted_is_tidied(load):
    settings = load(token=f" {TOKEN}\n", public_url=" HTTPS://arena.example.org/ ", data_dir="~/arena")

    assert settings.token.get_secret_value() == TOKEN
    assert settings.public_url == "https://arena.example.org"
    assert settings.data_dir == Path.home() / "arena"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("token", ""),
        ("token", "Sesame"),
        ("token", "42:Sesame/open"),
        ("token", "bot42:Sesame"),
        ("public_url", "http://arena.example.org"),
        ("public_url", "http://127.0.0.1:8080"),
        ("public_url", "arena.example.org"),
        ("public_url", "https://"),
        ("public_url", "https://[::1"),
        ("public_url", "https://arena..org"),
        ("public_url", "https://arena.example.org:port"),
        ("public_url", "https://me:Sesame@arena.example.org"),
        ("public_url", "https://arena.example.org/?a=1"),
        ("telegram_api", "127.0.0.1:8081"),
        ("telegram_api", "http://127.0.0.1/bot{token}"),
        ("redis_url", "127.0.0.1:6379"),
        ("redis_url", "http://:Sesame@127.0.0.1"),
        ("redis_url", "redis://:Sesame"),
        ("redis_url", "redis://:Sesame/1@127.0.0.1"),
        ("redis_url", "redis://Sesame:12#3@127.0.0.1"),
        ("redis_url", "redis://:Sesame@127.0.0.1/first"),
        ("redis_url", "unix://"),
        ("port", "Sesame"),
        ("port", "65536"),
        ("port", "-1"),
        ("data_dir", "~no-such-user/arena"),
    ],
)
def test_a_bad_setting_is_named_in_one_line_and_never_quoted(load, name, value):
    with pytest.raises(CannotStart, match=rf"^FOGARENA_{name.upper()} [^\n]+\.$") as refusal:
        load(**{name: value})

    assert "sesame" not in str(refusal.value).lower()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_the_file_may_be_in_any_usual_encoding(load, encoding):
    Path(".env").write_bytes("FOGARENA_PORT=81\r\n# Папка\r\nFOGARENA_DATA_DIR=/Двор\r\n".encode(encoding))

    settings = load()

    assert (settings.port, settings.data_dir) == (81, Path("/Двор"))


def test_a_file_that_is_not_text_is_one_line_too(load):
    Path(".env").write_bytes(b"\x98\xff\x98")

    with pytest.raises(CannotStart, match=r"Cannot read \.env"):
        load()


def test_the_secrets_are_the_token_the_webhooks_and_each_spelling_of_the_redis_password(load):
    settings = load(redis_url="redis://me:a%2Fb@127.0.0.1/0?password=c", webhook_secret="hook" * 4)

    assert settings.secrets == ["Sesame", "hook" * 4, "a%2Fb", "a/b", "c"]


def test_the_demo_reads_nothing_about_the_real_bot(load):
    settings = load(DemoSettings, token="bad", public_url="bad", redis_url="bad", host="0.0.0.0", port="1")

    assert settings.model_dump().keys() == {"data_dir", "port"}
