"""Joins the Mini App's ES modules into one script, so that a phone fetches them in one request.

Each module becomes a function that returns its exports. That is faithful only to modules that do not import
one another in a circle and never assign to an export, so any other form of import or export is refused.
"""

import json
import posixpath
import re
from collections.abc import Mapping
from graphlib import TopologicalSorter

COMMENT_LINES = re.compile(r"^ *(?://.*|/\*(?:(?!\*/)[\s\S])*\*/)$", re.MULTILINE)
INLINE_TYPES = re.compile(r"/\*\* @type \{.*?\} \*/ ?")
IMPORT = re.compile(r'^import (\{[^}]*\}) from "(\.[^"]+)";$', re.MULTILINE)
EXPORT = re.compile(r"^export ((?:async function|function\*?|class|const) ([\w$]+))", re.MULTILINE)
UNSUPPORTED = re.compile(r"^(?:import|export)\b.*|\bimport(?:\(|\.meta).*", re.MULTILINE)


def uncommented(source: str) -> str:
    """Removes comment lines and inline types."""
    return INLINE_TYPES.sub("", COMMENT_LINES.sub("", source))


def joined(
    modules: Mapping[str, str], entry: str, constants: Mapping[str, object], after: str | None = None
) -> str:
    """Takes what `entry` imports from `modules`, by their paths. Every module can read the `constants`.

    A script that is loaded `after` that of another entry shares the modules which that one has.
    """
    loaded = _imports(modules, after) if after else {}
    order = [
        path for path in TopologicalSorter(_imports(modules, entry)).static_order() if path not in loaded
    ]
    return "\n".join(
        [
            '(() => {\n"use strict";\nconst modules$ = globalThis.modules$ || (globalThis.modules$ = {});',
            *(
                f"const {name} = {json.dumps(value, ensure_ascii=False)};"
                for name, value in constants.items()
            ),
            *(_as_function(path, modules[path]) for path in order),
            "})();",
        ]
    )


def _imports(modules: Mapping[str, str], entry: str) -> dict[str, list[str]]:
    imports: dict[str, list[str]] = {}
    wanted = [entry]
    for path in wanted:
        if path not in imports:
            imports[path] = [_resolved(path, target) for _, target in IMPORT.findall(modules[path])]
            wanted += imports[path]
    return imports


def _resolved(importer: str, target: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), target))


def _as_function(path: str, source: str) -> str:
    def as_lookup(found: re.Match[str]) -> str:
        return f'const {found[1].replace(" as ", ": ")} = modules$["{_resolved(path, found[2])}"];'

    exports = ", ".join(name for _, name in EXPORT.findall(source))
    body = EXPORT.sub(r"\1", IMPORT.sub(as_lookup, source))
    if left := UNSUPPORTED.search(body):
        raise ValueError(f"{path} cannot be joined to the other scripts: {left[0]}")
    return f'modules$["{path}"] = (() => {{\n{body}\nreturn {{ {exports} }};\n}})();'
