"""The Mini App's files as they are sent: joined, compressed, and named by their edition."""

import gzip
import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Self

from aiohttp import web
from jinja2 import Environment, PackageLoader, StrictUndefined

from engine.looks import look_files
from locales import LANGUAGES, Translator
from webapp.scripts import joined, uncommented

EDITOR = "editor/"
EDITORS_WORDS = "app-editor-"
INDENTS_AND_BLANK_LINES = re.compile(r"^\s+", re.MULTILINE)

templates = Environment(
    loader=PackageLoader("webapp"), autoescape=True, undefined=StrictUndefined, trim_blocks=True
)


@dataclass(frozen=True)
class Asset:
    content_type: str
    plain: bytes
    gzipped: bytes
    digest: str

    @classmethod
    def of(cls, content_type: str, text: str) -> Self:
        plain = text.encode()
        return cls(content_type, plain, gzip.compress(plain, mtime=0), hashlib.sha256(plain).hexdigest()[:16])

    def response(self, request: web.Request, caching: str = "no-cache") -> web.Response:
        headers = {
            "Cache-Control": caching,
            "ETag": f'W/"{self.digest}"',
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
        }
        if any(tag.value == self.digest for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        body = self.plain
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            body, headers["Content-Encoding"] = self.gzipped, "gzip"
        return web.Response(body=body, content_type=self.content_type, charset="utf-8", headers=headers)


def words(language: str, of_editor: bool = False) -> dict[str, str]:
    every = Translator(language).words("app-")
    return {key: text for key, text in every.items() if key.startswith(EDITORS_WORDS) == of_editor}


def sprites() -> str:
    drawings = templates.list_templates(filter_func=lambda name: name.startswith("art/"))
    return "".join([*(templates.get_template(name).render() for name in drawings), *look_files().values()])


@cache
def static_files() -> dict[str, Asset]:
    """The script holds every language's words, since a player's language is known only after signing in."""
    sources = dict(_sources(files("webapp") / "static", ""))
    constants = {"WORDS": {language: words(language) for language in LANGUAGES}, "SPRITES": sprites()}
    editors = {
        "WORDS": {language: words(language, of_editor=True) for language in LANGUAGES},
        "SPRITES": sources[f"{EDITOR}drawings.svg"],
    }
    sheets = [text for path, text in sources.items() if path.endswith(".css") and not path.startswith(EDITOR)]
    return {
        "gate.js": Asset.of("text/javascript", sources["gate.js"]),
        "app.js": Asset.of("text/javascript", joined(sources, "main.js", constants)),
        "styles.css": Asset.of("text/css", "".join(sheets)),
        "editor.js": Asset.of("text/javascript", joined(sources, f"{EDITOR}main.js", editors, "main.js")),
        "editor.css": Asset.of("text/css", sources[f"{EDITOR}editor.css"]),
        "favicon.svg": Asset.of("image/svg+xml", sources["favicon.svg"]),
    }


@cache
def edition() -> str:
    """Part of every file's address, so that a browser may keep a file for ever and still never be stale."""
    return hashlib.sha256("".join(asset.digest for asset in static_files().values()).encode()).hexdigest()[
        :12
    ]


def _sources(folder: Traversable, prefix: str) -> Iterator[tuple[str, str]]:
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        if entry.is_dir():
            yield from _sources(entry, f"{prefix}{entry.name}/")
        elif entry.name.endswith((".js", ".css", ".svg")):
            yield prefix + entry.name, INDENTS_AND_BLANK_LINES.sub("", uncommented(entry.read_text("utf-8")))
