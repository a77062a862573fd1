"""The vector drawings that both front ends render: a file for each ruleset, and a plain one behind them.

The drawing `wall` of the look `energy` has the id `energy-wall`. A look that lacks it has the plain `wall`.
"""

import re
from functools import cache
from importlib.resources import files

PLAIN = "plain"
_NO_DRAWING = re.compile(r"<!--.*?-->|</?svg.*?>|\n *")


@cache
def look_files() -> dict[str, str]:
    """The markup of each look's drawings, by its name."""
    return {
        file.name.removesuffix(".svg"): _NO_DRAWING.sub("", file.read_text("utf-8"))
        for file in sorted(files(__package__).iterdir(), key=lambda file: file.name)
        if file.name.endswith(".svg")
    }
