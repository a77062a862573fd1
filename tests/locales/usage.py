"""Finds the locale keys that the source asks for."""

import ast
import re
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).parents[2]
PACKAGES = ("app", "bot", "engine", "locales", "webapp")
KEY = r"[a-z][a-z0-9_]*(?:-[a-z0-9_]+)+"
SPEAKING = {"phrase", "say", "t", "Refusal", "Stale", "Forbidden", "Missing", "Malformed", "SignedOut"}
RULESET_IDS = ("{ruleset}", "{self.ruleset}")
"""The toolkit begins a key with one of these."""
PAGE_FAMILIES = ("app-", "demo-")
"""A page's script is handed the keys of one of these, and fills in their variables itself."""


@dataclass
class Usage:
    families: set[str]
    """The first words of the keys that exist. A literal that begins with one is taken for a key."""
    keys: set[str] = field(default_factory=set)
    patterns: set[str] = field(default_factory=set)
    """Regular expressions for the keys that are put together."""
    calls: list[tuple[str, set[str]]] = field(default_factory=list)
    """Keys with the names of the arguments that they were given."""

    def missing(self, defined):
        unmatched = {it for it in self.patterns if not any(re.fullmatch(it, key) for key in defined)}
        return (self.keys - set(defined)) | unmatched

    def unused(self, defined):
        return {
            key for key in set(defined) - self.keys if not any(re.fullmatch(it, key) for it in self.patterns)
        }

    def read(self, suffix, text):
        if suffix == ".py":
            self._read_python(text)
        elif suffix in (".js", ".html"):
            self._read_page(text)
        elif suffix in (".toml", ".txt", ".json"):
            self.keys.update(filter(self._has_family, re.findall(rf"""["']({KEY})["']""", text)))

    def _has_family(self, text):
        return "-" in text and text.partition("-")[0] in self.families

    def _read_python(self, text):
        nodes = list(ast.walk(ast.parse(text)))
        fragments = {id(part) for node in nodes if isinstance(node, ast.JoinedStr) for part in node.values}
        for node in nodes:
            match node:
                case ast.Constant(str(key)) if id(node) not in fragments:
                    if re.fullmatch(KEY, key) and self._has_family(key):
                        self.keys.add(key)
                case ast.JoinedStr([ast.Constant(str(prefix)), *_] as parts) if self._has_family(prefix):
                    self._add_pattern([p.value if isinstance(p, ast.Constant) else None for p in parts])
                case ast.JoinedStr([first, ast.Constant(str(rest)), *_] as parts) if rest.startswith("-"):
                    if ast.unparse(first) in RULESET_IDS:
                        self._add_pattern([p.value if isinstance(p, ast.Constant) else None for p in parts])
                case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [ast.Constant(str(key))], keywords):
                    if name in SPEAKING and re.fullmatch(KEY, key):
                        self.keys.add(key)
                        if all(keyword.arg for keyword in keywords):
                            self.calls.append((key, {keyword.arg for keyword in keywords}))

    def _read_page(self, text):
        text = re.sub(r'(?m)^\s*//.*|\b(?:class|id|for|href|aria-labelledby)="[^"{]*"', "", text)
        self.keys.update(re.findall(rf"""\b(?:t|say)\(\s*["']({KEY})["']""", text))
        self.keys.update(
            it for it in re.findall(rf"""["']({KEY})["']""", text) if it.startswith(PAGE_FAMILIES)
        )
        for template in re.findall(r"`([a-z0-9_-]+-\$\{[^`]*)`", text):
            if template.startswith(PAGE_FAMILIES):
                parts = re.split(r"(\$\{[^}]*\})", template)
                self._add_pattern([None if part.startswith("${") else part for part in parts])

    def _add_pattern(self, parts):
        self.patterns.add("".join("[a-z0-9_-]+" if part is None else re.escape(part) for part in parts))


def usage_in_source(defined):
    usage = Usage({key.partition("-")[0] for key in defined})
    for package in PACKAGES:
        for path in (ROOT / package).rglob("*.*"):
            if path.suffix in (".py", ".js", ".html", ".toml", ".txt", ".json"):
                usage.read(path.suffix, path.read_text("utf-8"))
    return usage
