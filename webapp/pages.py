"""Serves the Mini App's page, files, words and rulebooks, none of which needs a sign-in."""

import json
from collections.abc import Callable
from functools import cache

from aiohttp import web
from markdown_it import MarkdownIt

from engine.rulesets import RULESETS
from locales import LANGUAGES, Translator, language_for
from webapp.assets import Asset, edition, static_files, templates, words

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)
FOR_EVER = "public, max-age=31536000, immutable"
START_AGAIN = Asset.of(
    "text/javascript",
    'document.documentElement.setAttribute("data-stopped", "incomplete");'
    "setTimeout(function () { location.reload(); }, 1000);",
)


def routes(bot_url: Callable[[], str], frame_ancestors: str) -> list[web.AbstractRouteDef]:
    async def page(request: web.Request) -> web.Response:
        language = language_for(request.headers.get("Accept-Language", "")[:2])
        response = _page(language, bot_url()).response(request)
        response.headers["Content-Security-Policy"] = f"{POLICY}; frame-ancestors {frame_ancestors}"
        response.headers["Referrer-Policy"] = "no-referrer"
        return response

    return [
        web.get("/", page),
        web.get("/static/{edition}/{path:.+}", _serve_file),
        web.get("/words/{language}", _serve_words),
        web.get("/rulebook/{language}/{ruleset}", _serve_rulebook),
    ]


async def _serve_file(request: web.Request) -> web.Response:
    """During an upgrade, a page of one edition may ask a worker of another, which sends it no file."""
    path = request.match_info["path"]
    if request.match_info["edition"] == edition() and path in static_files():
        return static_files()[path].response(request, FOR_EVER)
    if request.match_info["edition"] != edition() and path.endswith(".js"):
        return START_AGAIN.response(request, "no-store")
    raise web.HTTPNotFound(headers={"Cache-Control": "no-store"})


async def _serve_words(request: web.Request) -> web.Response:
    return _words(_language(request)).response(request)


async def _serve_rulebook(request: web.Request) -> web.Response:
    ruleset = request.match_info["ruleset"]
    if ruleset not in RULESETS:
        raise web.HTTPNotFound
    return _rulebook(_language(request), ruleset).response(request)


def _language(request: web.Request) -> str:
    language = request.match_info["language"]
    if language not in LANGUAGES:
        raise web.HTTPNotFound
    return language


@cache
def _page(language: str, bot_url: str) -> Asset:
    sayers = {code: Translator(code).say for code in LANGUAGES}
    html = templates.get_template("app.html").render(
        language=language, say=sayers[language], sayers=sayers, bot_url=bot_url, static=f"/static/{edition()}"
    )
    return Asset.of("text/html", html)


@cache
def _words(language: str) -> Asset:
    return Asset.of("application/json", json.dumps(words(language), ensure_ascii=False))


@cache
def _rulebook(language: str, ruleset: str) -> Asset:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse(Translator(language).rulebook(ruleset))
    for token in tokens:
        # A table's alignment comes as a style attribute, which the page's policy forbids.
        if style := token.attrs.pop("style", None):
            token.attrSet("class", str(style).removeprefix("text-align:"))
    return Asset.of("text/html", markdown.renderer.render(tokens, markdown.options, {}))
