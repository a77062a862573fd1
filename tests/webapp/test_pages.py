"""The Mini App's page and files, which need no sign-in."""

import re
from importlib.resources import files

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from fluent.syntax import ast

from engine.rulesets import RULESETS
from locales import LANGUAGES
from locales.translator import messages
from webapp import assets, pages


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


async def test_the_page_allows_nothing_inline_and_only_telegram_to_frame_it(client):
    response = await client.get("/")

    policy = response.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert policy.endswith("frame-ancestors https://web.telegram.org")
    assert "X-Frame-Options" not in response.headers
    assert not re.search(r"<style|\sstyle=|<script(?![^>]* src=)", await response.text())


async def test_a_file_is_kept_for_ever_and_the_page_only_while_it_is_the_same(client):
    page = await client.get("/")
    paths = re.findall(r'"(/static/[^"]+)"', await page.text())

    assert {(await client.get(path)).headers["Cache-Control"] for path in paths} == {pages.FOR_EVER}
    assert page.headers["Cache-Control"] == "no-cache"
    for language, status in (("en", 304), ("ru", 200)):
        headers = {"If-None-Match": page.headers["ETag"], "Accept-Language": language}
        assert (await client.get("/", headers=headers)).status == status


@pytest.mark.parametrize("name", ["gate.js", "app.js", "styles.css", "favicon.svg"])
async def test_a_page_of_another_edition_gets_none_of_this_ones_files(client, name):
    response = await client.get(f"/static/older/{name}")

    assert response.headers["Cache-Control"] == "no-store"
    assert response.status == 404 or await response.read() == pages.START_AGAIN.plain


@pytest.mark.parametrize(
    "path",
    [
        "/static/x/..%2Fpages.py",
        f"/static/{assets.edition()}/view.d.ts",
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


def test_each_item_of_every_kit_has_a_drawing():
    drawn = set(re.findall(r'<symbol id="([^"]+)"', assets.sprites()))
    kits = [kit for rules in RULESETS.values() for kit in rules.catalogue.kits]
    items = {item.icon for kit in kits for item in kit.items if item.icon}

    assert [item for item in items if not {f"item-{item}", f"icon-{item}"} & drawn] == []


def test_the_gate_uses_no_syntax_that_an_old_webview_could_not_read():
    gate = assets.static_files()["gate.js"].plain.decode()

    assert re.findall(r"=>|`|\?\.|\?\?|\.\.\.|,\s*\)|\b(?:const|let|class|async|of)\b", gate) == []


def test_no_script_names_a_ruleset():
    scripts = list((files("webapp") / "static").rglob("*.js"))
    names = re.compile("[\"'`]({})[\"'`-]".format("|".join(RULESETS)))

    assert scripts
    assert [script.name for script in scripts if names.search(script.read_text())] == []


@pytest.mark.parametrize("part", assets.parts())
def test_a_part_and_the_app_hold_nothing_of_each_other(part):
    files = {name: asset.plain.decode() for name, asset in assets.static_files().items()}

    assert f'modules$["{part}/' not in files["app.js"]
    assert f"app-{part}-" not in files["app.js"]
    assert files[f"{part}.css"] == "" or files[f"{part}.css"] not in files["styles.css"]
    assert 'modules$["shell/dom.js"] =' not in files[f"{part}.js"]
