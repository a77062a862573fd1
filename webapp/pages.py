"""Serves the Mini App's page, files, words and rulebooks, none of which needs a sign-in."""

import gzip
import hashlib
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from aiohttp import web
from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt

from engine.rulesets import RULESETS
from locales import LANGUAGES, Translator, language_for

CONTENT_TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)
FOR_EVER = "public, max-age=31536000, immutable"
COMMENT_LINES = re.compile(r"^ *(?://.*|/\*(?:(?!\*/)[\s\S])*\*/)$", re.MULTILINE)
INLINE_TYPES = re.compile(r"/\*\* @type \{.*?\} \*/ ?")
INDENTS = re.compile(r"^ +", re.MULTILINE)

_templates = Environment(
    loader=PackageLoader("webapp"), autoescape=True, undefined=StrictUndefined, trim_blocks=True
)


@dataclass(frozen=True)
class Asset:
    content_type: str
    plain: bytes
    gzipped: bytes

    @classmethod
    def of(cls, content_type: str, text: str) -> "Asset":
        return cls(content_type, text.encode(), gzip.compress(text.encode(), mtime=0))

    def response(self, request: web.Request, caching: str = "no-cache") -> web.Response:
        headers = {"Cache-Control": caching, "Vary": "Accept-Encoding", "X-Content-Type-Options": "nosniff"}
        body = self.plain
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            body, headers["Content-Encoding"] = self.gzipped, "gzip"
        return web.Response(body=body, content_type=self.content_type, charset="utf-8", headers=headers)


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
    asset = _static().get(request.match_info["path"])
    if asset is None:
        raise web.HTTPNotFound
    # During an upgrade, one worker may be asked for another's edition: answer, but let nobody keep it.
    return asset.response(request, FOR_EVER if request.match_info["edition"] == _edition() else "no-store")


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
    html = _templates.get_template("app.html").render(
        language=language,
        languages=LANGUAGES,
        say=Translator(language).say,
        bot_url=bot_url,
        static=f"/static/{_edition()}",
        paths=list(_static()),
    )
    return Asset.of("text/html", html)


@cache
def _words(language: str) -> Asset:
    return Asset.of("application/json", json.dumps(Translator(language).words("app-"), ensure_ascii=False))


@cache
def _rulebook(language: str, ruleset: str) -> Asset:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse(Translator(language).rulebook(ruleset))
    for token in tokens:
        # A table's alignment comes as a style attribute, which the page's policy forbids.
        if style := token.attrs.pop("style", None):
            token.attrSet("class", str(style).removeprefix("text-align:"))
    return Asset.of("text/html", markdown.renderer.render(tokens, markdown.options, {}))


@cache
def _static() -> dict[str, Asset]:
    """The style sheets go as one, which compresses better than they do apart."""
    sources = dict(_sources(files("webapp") / "static", ""))
    sheets = [sources.pop(path) for path in list(sources) if path.endswith(".css")]
    sources["styles.css"] = "".join(sheets)
    return {path: Asset.of(CONTENT_TYPES[path.rpartition(".")[2]], text) for path, text in sources.items()}


def _sources(folder: Traversable, prefix: str) -> Iterator[tuple[str, str]]:
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        if entry.is_dir():
            yield from _sources(entry, f"{prefix}{entry.name}/")
        elif entry.name.rpartition(".")[2] in CONTENT_TYPES:
            yield prefix + entry.name, INDENTS.sub("", uncommented(entry.read_text("utf-8")))


def uncommented(source: str) -> str:
    """Removes comment lines and inline types. Every line keeps its number, for an error's sake."""
    return INLINE_TYPES.sub("", COMMENT_LINES.sub(lambda comment: "\n" * comment[0].count("\n"), source))


@cache
def _edition() -> str:
    """Part of every file's address, so that a browser may keep a file for ever and still never be stale."""
    digest = hashlib.sha256()
    for path, asset in _static().items():
        digest.update(path.encode() + b"\0" + asset.plain)
    return digest.hexdigest()[:12]
