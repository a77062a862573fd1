"""Looks up and formats Fluent messages, and finds the rulebooks."""

import logging
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, resolver
from fluent.syntax import FluentParser, ast

LANGUAGES = ("en", "ru")

_READ_RUSSIAN = {"ru", "be", "kk", "ky"}

log = logging.getLogger(__name__)

# Fluent drops an argument of more than 2,500 characters, and narration may be longer.
resolver.MAX_PART_LENGTH = 10_000


def language_for(code: str | None) -> str:
    """The best of our languages for an IETF tag, such as a Telegram user's."""
    return "ru" if (code or "").lower().split("-")[0] in _READ_RUSSIAN else "en"


class Translator:
    def __init__(self, language: str) -> None:
        self.language = language

    def say(self, key: str, /, **args: str | int | float) -> str:
        """Plain text, which still has to be escaped for wherever it goes."""
        return _said(self.language, key, **args)

    def words(self, prefix: str) -> dict[str, str]:
        """Messages for a script to fill in: each `{ $name }` is left as `{name}`."""
        return {
            key: _format(self.language, key, {name: f"{{{name}}}" for name in variables(message)})[0]
            for key, message in messages(self.language).items()
            if key.startswith(prefix)
        }

    def rulebook(self, ruleset: str) -> str:
        """A ruleset's rulebook, in Markdown."""
        return (files("locales") / self.language / "rules" / f"{ruleset}.md").read_text("utf-8")


@lru_cache(maxsize=8192, typed=True)
def _said(language: str, key: str, /, **args: str | int | float) -> str:
    """Each view says nearly all that the one before it did."""
    if not _bundle(language).has_message(key):
        report_fault(f"{language}/{key} is unknown")
        return " ".join([f"({key})", *map(str, args.values())])
    text, errors = _format(language, key, args)
    if errors:
        report_fault(f"{language}/{key}: {errors[0]}")
    return text


def report_fault(fault: str) -> None:
    """A stored text may come from another version, and must not stop the rest of a view from being shown."""
    log.error("A text cannot be worded: %s", fault)


def _format(language: str, key: str, args: dict[str, str | int | float]) -> tuple[str, list[Exception]]:
    bundle = _bundle(language)
    pattern = bundle.get_message(key).value
    if pattern is None:
        raise LookupError(f"{language}/{key} has no text")
    text, errors = bundle.format_pattern(pattern, args)
    return str(text), errors


@cache
def resources(language: str) -> list[ast.Resource]:
    paths = sorted((files("locales") / language).iterdir(), key=lambda path: path.name)
    parser = FluentParser(with_spans=False)
    return [parser.parse(path.read_text("utf-8")) for path in paths if path.name.endswith(".ftl")]


@cache
def messages(language: str) -> dict[str, ast.Message]:
    entries = (entry for resource in resources(language) for entry in resource.body)
    return {entry.id.name: entry for entry in entries if isinstance(entry, ast.Message)}


def variables(node: object) -> set[str]:
    """The names of the arguments that a message takes."""
    if isinstance(node, ast.VariableReference):
        return {node.id.name}
    children = (
        vars(node).values() if isinstance(node, ast.BaseNode) else node if isinstance(node, list) else []
    )
    return {name for child in children for name in variables(child)}


@cache
def _bundle(language: str) -> FluentBundle:
    # Isolating marks around every number would litter the chat; the speaker isolates the names that need it.
    bundle = FluentBundle([language], use_isolating=False)
    for resource in resources(language):
        bundle.add_resource(resource)
    return bundle
