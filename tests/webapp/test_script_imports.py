"""The browser's scripts import one another in one direction only."""

import re
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

from webapp.scripts import uncommented

ROOT = Path(__file__).parents[2]
IMPORT = re.compile(r"""\b(?:from|import)\s*\(?["'](\.[^"']+)["']""")


def imports_in(folder):
    """What each script imports. A type imported in a comment loads nothing, and does not count."""
    return {
        script.resolve(): {
            (script.parent / path).resolve() for path in IMPORT.findall(uncommented(script.read_text()))
        }
        for script in folder.rglob("*.js")
    }


def circle_in(imports):
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return [script.name for script in error.args[1]]
    return []


@pytest.mark.parametrize("folder", ["webapp/static", "app/demo/telegram/static"])
def test_no_scripts_import_each_other_in_a_circle(folder):
    imports = imports_in(ROOT / folder)

    assert any(imports.values())
    assert circle_in(imports) == []


def test_a_circle_is_found_through_every_form_of_import(tmp_path):
    (tmp_path / "a.js").write_text('import {\n  b,\n} from "./b.js";')
    (tmp_path / "b.js").write_text('export { c } from "./c.js";')
    (tmp_path / "c.js").write_text('import "./d.js";')
    (tmp_path / "d.js").write_text('await import("./a.js");')

    assert set(circle_in(imports_in(tmp_path))) == {"a.js", "b.js", "c.js", "d.js"}
