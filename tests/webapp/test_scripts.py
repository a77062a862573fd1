"""Joining the Mini App's modules into one script."""

import subprocess
from graphlib import CycleError

import pytest

from webapp.scripts import joined, uncommented


def test_joined_modules_run_once_each_in_order_and_keep_their_names_apart():
    modules = {
        "main.js": 'import { twice } from "./lib/twice.js";\n'
        'import {\nname as other,\nBox,\n} from "./name.js";\n'
        'const name = "main";\nconsole.log(name, other, twice(), new Box().size, GREETING);',
        "lib/twice.js": 'import { name } from "../name.js";\nexport function twice() { return name + name; }',
        "name.js": 'console.log("once");\nexport const name = "n";\nexport class Box { size = 3; }',
        "unused.js": 'console.log("never");',
    }

    script = joined(modules, "main.js", {"GREETING": 'да "so"'})

    assert subprocess.check_output(["node"], input=script, text=True) == 'once\nmain n nn 3 да "so"\n'


@pytest.mark.parametrize(
    "line",
    [
        "export let count = 0;",
        "export default 1;",
        "export const { a } = b;",
        'export { a } from "./a.js";',
        'import * as a from "./a.js";',
        'import "./a.js";',
        'const a = await import("./a.js");',
    ],
)
def test_a_form_that_joining_would_change_is_refused(line):
    with pytest.raises(ValueError, match=r"main\.js cannot be joined"):
        joined({"main.js": line, "a.js": ""}, "main.js", {})


def test_a_circle_of_imports_is_refused():
    with pytest.raises(CycleError):
        joined({"a.js": 'import { b } from "./b.js";', "b.js": 'import { a } from "./a.js";'}, "a.js", {})


def test_comments_are_not_sent():
    code = ['  /* A cell. */ (at("https://t.me")); /* a */', "  * 2;"]
    source = ["// Job.", "/**", " * @param {number} n", " */", *code, "  /* Why. */"]

    assert uncommented("\n".join(source)).strip("\n").split("\n") == code


def test_inline_types_are_not_sent():
    source = "const f = (/** @type {{a: A}} */ x, /** @type {B} */ y) => /** @type {C} */ (x * y);"

    assert uncommented(source) == "const f = (x, y) => (x * y);"
