"""The panel shows all of the common vocabulary, within Telegram's limits, with a board or without."""

from functools import cache

import pytest
from markupsafe import Markup
from msgspec.structs import replace

from bot.buttons import MOST_BUTTONS, MOST_DATA_BYTES, MOST_IN_A_ROW, Call
from bot.cards import Sheet
from bot.cards.battle import battle_card
from bot.cards.dice import thrown, working
from bot.cards.panel import panel
from bot.drafts import Draft
from bot.links import Links
from bot.post import MOST_CAPTION, MOST_TEXT, length
from engine.protocol.events import Die, Line, Sum, Term
from engine.protocol.prompt import Action, Choice, Option, Param, Prompt
from engine.protocol.scene import Figure, Gauge, Preview, Track, Unit
from engine.protocol.slate import Row, Slate, Tap
from engine.protocol.text import verbatim as said
from locales.speaker import Speaker
from tests.support.scenes import scene

SPEAKER = Speaker("en", ["Anna", "Boris"])

pytestmark = pytest.mark.usefixtures("blank_maps")


@cache
def duel():
    return scene("\n".join(["A" + "." * 28 + "B", *["." * 30] * 29])).A.view


def sheet(*options, slates=(), **changes):
    prompt = Prompt(
        title=said("Well?"), default=Action(action="x"), options=options, slates=slates, budget="ap"
    )
    view = replace(duel(), ruleset="other", prompt=prompt, **{"log": []} | changes)
    return Sheet(view, SPEAKER, Links(None))


def option(action, *params, **more):
    return Option(action=action, label=said(action.title()), params=params, **more)


def choices(*values, **more):
    return Param(
        name="which", kind="choice", choices=[Choice(value=it, label=said(it), **more) for it in values]
    )


def labels(post):
    return [[key.text for key in row] for row in post.rows]


def tapped(shown, draft, *wanted, preview=None):
    for label in wanted:
        keys = {key.text: key for row in panel(shown, 0, draft, preview).rows for key in row}
        draft.press(
            Call.unpack(keys[label].callback_data).args.split()[1], shown.option(draft.action), shown.view
        )
    return draft.finished(shown.option(draft.action))


@pytest.mark.parametrize(
    ("dice", "html"),
    [
        ([(13, 10, "exploded"), (7, 10, None), (2, 10, "dropped")], "🎲 <b>13!</b>·7·<s>2</s>"),
        ([(0, 10, None)] * 3 + [(0, 10, "dropped")] * 2, "🎲 3d10·<s>2d10</s>"),
        ([(4, 6, "white"), (7, 8, "red"), (0, 6, "blue")], "⬜4 🟥7₈ 🟦d6"),
    ],
)
def test_dice_show_their_colour_their_sides_and_their_fate(dice, html):
    told = thrown([Die(value=value, sides=sides, mark=mark) for value, sides, mark in dice])

    assert str(told).replace("\N{NO-BREAK SPACE}", " ") == html


def test_a_sum_can_be_followed():
    terms = [Term(label=said("Attack"), value=3), Term(label=said("spear"), value=-2)]
    reckoning = Sum(label=said("Anna"), dice=[Die(value=6)], terms=terms, total=7, wins=True)

    assert working(SPEAKER, reckoning).striptags() == "▸ Anna: 🎲 6 + 3 Attack − 2 spear = 7 ✓"


def test_with_no_board_the_units_are_cards_grouped_by_place():
    figures = [Figure(label=said("Roll"), value=None), Figure(label=said("TN"), value=20, spoiled=True)]
    anna, boris = (replace(unit, cell=None, items=[]) for unit in duel().units)
    boris = replace(boris, place=said("Gate"), figures=figures, statuses=[said("Prone")])

    post = panel(sheet(board=None, units=[anna, boris]), 0)

    assert post.picture is None
    assert "Anna (you)" in post.html
    assert "📍 Gate 🔴 Boris" in Markup(post.html).striptags()
    assert all(part in post.html for part in ("Roll <b>?</b>", "TN <s>20</s>", "Prone"))


def test_an_option_has_no_button_of_its_own_if_taps_give_all_of_it():
    taps = [
        Tap(label=said(it), action=it, args={"which": "a"}, face=sign)
        for it, sign in (("more", "+"), ("aim", "@"))
    ]
    slate = Slate(id="s", title=said("Parts"), rows=[Row(name=said("First"), odds=0.5, value=3, taps=taps)])

    post = panel(sheet(option("more", choices("a")), option("aim", choices("a", "b")), slates=[slate]), 0)

    assert labels(post)[:2] == [["+", "@"], ["Aim"]]
    assert "First · 3 · 50%" in Markup(post.html).striptags()


def test_a_button_gives_every_cost_and_its_warning_and_a_standing_answer_its_value():
    blast = option("blast", cost=3, also_costs={"hp": 30}, warning=said("faint"), hint=said("Hurts."))
    habit = option("dodge", replace(choices("ask", "always"), default="ask"))

    post = panel(sheet(blast, anytime=[habit]), 0)

    assert labels(post) == [["Blast (3/30) ⚠️ faint"], ["⚙️ Dodge: ask"]]
    assert "Costs: AP / Health" in post.html
    assert "Hurts." in post.html


def test_a_lone_list_is_laid_out_at_once_with_its_odds_and_hints():
    post = panel(sheet(option("lose", choices("arm", "leg", odds=0.25, hint=said("Gone.")))), 0)

    assert labels(post)[0] == ["arm · 25%", "leg · 25%"]
    assert "Gone." in post.html


def test_each_value_is_previewed_before_it_is_picked():
    def preview(actions):
        return Preview(odds=actions[0].args["n"] / 10, effect=said(f"Effect {actions[0].args['n']}"))

    shown = sheet(option("lunge", Param(name="n", kind="number", min=2, max=3)))
    post = panel(shown, 0, Draft.begin(shown.option("lunge"), shown.view), preview)

    assert labels(post)[0] == ["2 · 20%", "3 · 30%"]
    assert "Effect 3" in post.html


def test_one_of_hundreds_of_cells_is_two_taps_away():
    cells = [(column, row) for column in range(5, 30) for row in range(1, 30)]
    shown = sheet(option("place", Param(name="cell", kind="cell", choices=cells)))

    action = tapped(
        shown, Draft.begin(shown.option("place"), shown.view), "F", "⌫ Another column", "AD", "AD30"
    )

    assert action.args == {"cell": (29, 29)}


def test_a_path_starts_from_the_unit_whose_it_is():
    second = replace(duel().units[0], id="second", cell=(7, 7))
    move = option("move", Param(name="path", kind="path", unit="second", choices=[(8, 7), (9, 9)]))
    shown = sheet(move, units=[*duel().units, second])

    def walked(*keys):
        return tapped(shown, Draft.begin(move, shown.view), *keys, "Go", preview=lambda plan: Preview()).args

    assert walked("➡️") == {"path": [(8, 7)]}
    assert walked("🎯 To a cell", "J", "J10") == {"path": [(9, 9)]}


@pytest.mark.parametrize("has_board", [True, False])
def test_the_most_crowded_view_fits_telegram(has_board):
    long = said("𝔚" * 64)
    gauges = {name: Gauge(value=1, max=9, label=long) for name in "abc"}
    common = {"name": long, "seat": 0, "friendly": False, "gauges": gauges, "statuses": [long] * 3}
    units = [Unit(id=f"{n}", side=n % 5, mine=n < 6, tag=f"{n}", cell=(n, 1), **common) for n in range(30)]
    rows = [Row(name=long, note=long, taps=[Tap(label=long, action="a" * 60, face="+")] * 5)] * 25
    slates = [Slate(id="s", title=long, rows=rows)] * 2
    log = [Line(text=long, n=n + 1, sums=[Sum(label=long, total=1)] * 3) for n in range(40)]
    pick = option("a" * 60, choices(*map(str, range(200)), hint=long), hint=long)
    tracks = [Track(id=f"{side}", label=long, value=1, side=side) for side in range(8)]
    shown = sheet(
        pick, slates=slates, units=units, log=log, tracks=tracks, board=duel().board if has_board else None
    )
    shown = Sheet(replace(shown.view, slates=slates), SPEAKER, shown.links)

    for post in (panel(shown, 0), panel(shown, 0, Draft.begin(pick, shown.view)), battle_card(shown, True)):
        keys = [key for row in post.rows for key in row]
        assert length(Markup(post.html)) <= (MOST_CAPTION if post.picture else MOST_TEXT)
        assert len(keys) <= MOST_BUTTONS
        assert all(len(row) <= MOST_IN_A_ROW for row in post.rows)
        assert all(len(key.callback_data.encode()) <= MOST_DATA_BYTES for key in keys)
