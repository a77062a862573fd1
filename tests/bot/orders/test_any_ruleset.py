"""The parser goes by the prompt, so rules without a board or words of their own can be played too."""

import pytest
from msgspec.structs import replace

from bot.orders import Ambiguous, Illegal, Malformed, example, read_order
from engine.protocol.prompt import Action, Choice, Option, Param, Prompt, checked
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Preview
from engine.protocol.text import phrase
from locales.speaker import Speaker
from tests.bot.orders.typist import NAMES, duel

KITS = [Choice(value=kit, label=phrase(f"arena-kit-{kit}")) for kit in ("scout", "gunner")]
OPTIONS = [
    Option(
        action="wound",
        label=phrase("arena-stat-damage"),
        params=[
            Param(name="points", kind="number", min=1, max=5),
            Param(name="whom", kind="unit", choices=["u2", "u3"]),
        ],
    ),
    Option(
        action="don",
        label=phrase("arena-stat-armour"),
        params=[Param(name="kit", kind="choice", choices=KITS)],
    ),
    Option(action="rest", label=phrase("arena-hp")),
]


@pytest.fixture(scope="module")
def view():
    prompt = Prompt(title=phrase("arena-name"), default=Action(action="rest"), options=OPTIONS)
    return replace(duel().A.view, ruleset="other", board=None, prompt=prompt)


def preview(actions):
    try:
        return Preview(costs=[0 for action in actions if checked(action, OPTIONS)])
    except Refusal as refusal:
        return Preview(refusal=refusal.reason)


def test_the_words_on_the_buttons_make_an_order(view):
    steps = read_order("damage 3 to Boris, броня пулемётчик, health", view, NAMES, preview).steps

    assert [step.action for step in steps] == [
        Action(action="wound", args={"points": 3, "whom": "u2"}),
        Action(action="don", args={"kit": "gunner"}),
        Action(action="rest"),
    ]
    assert Speaker("en")(example(view)) == "Health"


@pytest.mark.parametrize(
    ("order", "kind"),
    [
        ("damage Boris", Malformed),
        ("reload", Malformed),
        ("F7", Malformed),
        ("damage 9 to Boris", Illegal),
        ("damage 3", Ambiguous),
        ("armour", Ambiguous),
    ],
)
def test_its_orders_get_the_same_three_answers(view, order, kind):
    with pytest.raises(kind):
        read_order(order, view, NAMES, preview)
