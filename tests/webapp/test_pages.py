"""The Mini App's page and files, which need no sign-in."""

import gzip
import re
from importlib.resources import files

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from fluent.syntax import ast

from engine.rulesets import RULESETS
from locales import LANGUAGES
from locales.translator import messages
from webapp import pages

BUDGET = 100_000


@pytest.fixture
async def client():
    app = web.Application()
    app.add_routes(pages.routes(lambda: "https://t.me/fog_bot", "https://web.telegram.org"))
    async with TestClient(TestServer(app)) as client:
        yield client


async def text_of(client, path):
    response = await client.get(path)
    assert response.status == 200, path
    return await response.text()


async def linked_files(client):
    return set(re.findall(r'(?:href|src)="([^#"][^"]*)"', await text_of(client, "/")))


async def test_all_that_the_app_loads_is_its_own_and_within_100_kb_gzipped(client):
    paths = await linked_files(client)
    assert all(path.startswith("/static/") for path in paths)
    assert any(path.endswith("/battle/screen.js") for path in paths)

    sizes = [
        len(gzip.compress((await text_of(client, path)).encode())) for path in ["/", "/words/ru", *paths]
    ]

    assert sum(sizes) <= BUDGET


async def test_the_page_allows_nothing_inline_and_only_telegram_to_frame_it(client):
    response = await client.get("/")

    policy = response.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert policy.endswith("frame-ancestors https://web.telegram.org")
    assert "X-Frame-Options" not in response.headers
    assert not re.search(r"<style|\sstyle=|<script(?![^>]* src=)", await response.text())


async def test_a_file_is_kept_for_ever_only_under_its_own_edition(client):
    path = next(path for path in await linked_files(client) if path.endswith("/main.js"))

    assert "immutable" in (await client.get(path)).headers["Cache-Control"]
    assert (await client.get("/static/older/main.js")).headers["Cache-Control"] == "no-store"
    assert (await client.get("/")).headers["Cache-Control"] == "no-cache"


@pytest.mark.parametrize(
    "path",
    [
        "/static/x/..%2Fpages.py",
        "/static/x/view.d.ts",
        "/words/de",
        "/rulebook/en/chess",
        "/rulebook/de/arena",
    ],
)
async def test_nothing_else_is_served(client, path):
    assert (await client.get(path)).status == 404


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_rulebook_is_served_in_a_form_that_the_policy_allows(client, language):
    for ruleset in RULESETS:
        book = await text_of(client, f"/rulebook/{language}/{ruleset}")
        assert "<h1>" in book
        assert "style=" not in book


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_apps_words_select_no_variant_since_a_script_fills_them_in(language):
    own = [message for key, message in messages(language).items() if key.startswith("app-")]
    parts = [getattr(part, "expression", part) for message in own for part in message.value.elements]

    assert {type(part) for part in parts} == {ast.TextElement, ast.VariableReference}


def test_comments_are_not_sent_and_code_stays_on_its_line():
    code = ['  /* A cell. */ (at("https://t.me")); /* a */', "  * 2;"]
    source = ["// Job.", "/**", " * @param {number} n", " */", *code, "  /* Why. */"]

    assert pages.uncommented("\n".join(source)).split("\n") == ["", "", "", "", *code, ""]


async def test_every_kit_has_a_portrait_and_each_of_its_items_a_drawing(client):
    drawn = set(re.findall(r'<symbol id="([^"]+)"', await text_of(client, "/")))
    kits = [kit for rules in RULESETS.values() for kit in rules.catalogue.kits]
    items = {item.icon for kit in kits for item in kit.items if item.icon}

    assert {f"portrait-{kit.icon}" for kit in kits} <= drawn
    assert [item for item in items if not {f"item-{item}", f"icon-{item}"} & drawn] == []


def test_inline_types_are_not_sent():
    source = "const f = (/** @type {{a: A}} */ x, /** @type {B} */ y) => /** @type {C} */ (x * y);"

    assert pages.uncommented(source) == "const f = (x, y) => (x * y);"


def test_no_script_names_a_ruleset():
    scripts = list((files("webapp") / "static").rglob("*.js"))
    names = re.compile("[\"'`]({})[\"'`-]".format("|".join(RULESETS)))

    assert scripts
    assert [script.name for script in scripts if names.search(script.read_text())] == []
