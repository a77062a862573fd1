import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SECRETS = {"battle", "begun_battle", "referee", "scenes", "rules", "course", "lesson_move"}
"""The attributes of a room that lead to the whole truth of its battle."""
NOT_ROOMS = {"encounter", "hello", "lobby", "opening", "personal"}
"""Content, requests and modules that have such attributes of their own."""


@pytest.mark.parametrize("package", ["bot", "webapp"])
def test_a_front_end_learns_of_a_battle_only_from_views_and_a_rooms_answers(package):
    reaches = [
        f"{path.relative_to(ROOT)}:{node.lineno} {ast.unparse(node)}"
        for path in (ROOT / package).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Attribute)
        and node.attr in SECRETS
        and ast.unparse(node.value) not in NOT_ROOMS
    ]

    assert reaches == []
