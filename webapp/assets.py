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

STATIC = files("webapp") / "static"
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


@cache
def parts() -> list[str]:
    """The folders that have a `main.js` of their own. Each is fetched when it is first opened."""
    return sorted(folder.name for folder in STATIC.iterdir() if (folder / "main.js").is_file())


def words(language: str, part: str | None = None) -> dict[str, str]:
    """A part's words are those that begin with `app-PART-`, and the rest are the app's own."""
    every = Translator(language).words("app-")
    return {key: text for key, text in every.items() if _part_of(key.removeprefix("app-"), "-") == part}


def _part_of(name: str, separator: str) -> str | None:
    first, separated, _ = name.partition(separator)
    return first if separated and first in parts() else None


def sprites() -> str:
    drawings = templates.list_templates(filter_func=lambda name: name.startswith("art/"))
    return "".join([*(templates.get_template(name).render() for name in drawings), *look_files().values()])


@cache
def static_files() -> dict[str, Asset]:
    """The script holds every language's words, since a player's language is known only after signing in."""
    sources = dict(_sources(STATIC, ""))
    constants = {"WORDS": _in_every_language(None), "SPRITES": sprites(), "PARTS": parts()}
    assets = {
        "gate.js": Asset.of("text/javascript", sources["gate.js"]),
        "app.js": Asset.of("text/javascript", joined(sources, "main.js", constants)),
        "styles.css": _styles(sources, None),
        "favicon.svg": Asset.of("image/svg+xml", sources["favicon.svg"]),
    }
    for part in parts():
        constants = {"WORDS": _in_every_language(part), "SPRITES": sources.get(f"{part}/drawings.svg", "")}
        script = joined(sources, f"{part}/main.js", constants, after="main.js")
        assets |= {f"{part}.js": Asset.of("text/javascript", script), f"{part}.css": _styles(sources, part)}
    return assets


def _in_every_language(part: str | None) -> dict[str, dict[str, str]]:
    return {language: words(language, part) for language in LANGUAGES}


def _styles(sources: dict[str, str], part: str | None) -> Asset:
    sheets = [text for path, text in sources.items() if path.endswith(".css") and _part_of(path, "/") == part]
    return Asset.of("text/css", "".join(sheets))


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
