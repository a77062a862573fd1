"""Prompts unlike the Arena's: named numbers, several units a seat, questions, standing answers."""

import pytest
from msgspec.structs import replace

from bot.orders import Ambiguous, Illegal, Malformed, read_order, read_value
from bot.orders.words import lexicon, vocabulary
from engine.protocol.prompt import Action, Choice, Option, Param, Prompt, checked
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Marker, Preview, Unit
from engine.protocol.text import PlayerName, phrase, verbatim
from locales import Translator
from tests.bot.orders.typist import NAMES, duel

WORDS = {
    "orders-verb-other-attack": "attack(|s), атаку(ю|ет)",
    "orders-verb-other-defend": "defend, защищаюсь, парирую",
    "orders-verb-other-heal": "heal, лечу",
    "orders-verb-other-move": "go(|es), иду",
    "orders-verb-other-finish": "done",
    "orders-verb-other-dodge": "dodge, уклоняюсь",
    "orders-light-other-habit": "dodge, уклоняюсь",
    "orders-verb-other-endure": "не уклоняюсь",
    "orders-answer-other-dodge": "yes, да",
    "orders-answer-other-endure": "no, нет",
    "orders-param-other-stance": "stance, стойк(а|е)",
    "orders-param-other-dice": "dice, кубами",
    "orders-param-other-raises": "raise(|s), подъёмом",
    "orders-choice-other-parry": "парир(ую|ованием)",
    "orders-choice-other-always": "всегда",
    "orders-thing-other-herb": "herb",
}


@pytest.fixture(scope="module", autouse=True)
def other_rules_words():
    family, said = lexicon.family, Translator.say

    def keys(kind, owner=""):
        prefix = f"orders-{kind}-{owner}-"
        return family(kind, owner) + [(key.removeprefix(prefix), key) for key in WORDS if prefix in key]

    lexicon.lexicon_of.cache_clear()
    with pytest.MonkeyPatch.context() as patch:
        for module in (lexicon, vocabulary):
            patch.setattr(module, "family", keys)
        patch.setattr(Translator, "say", lambda self, key, **args: WORDS.get(key) or said(self, key, **args))
        yield
    lexicon.lexicon_of.cache_clear()


def option(action, *params, **more):
    return Option(action=action, label=verbatim(f"{action}button"), params=list(params), **more)


def number(name, least, most):
    return Param(name=name, kind="number", min=least, max=most, optional=True, default=least)


def units(name, *ids, **more):
    return Param(name=name, kind="unit", choices=list(ids), **more)


def choice(name, *values, **more):
    return Param(
        name=name, kind="choice", choices=[Choice(value=it, label=verbatim(it)) for it in values], **more
    )


def unit(known_as, seat, name=None, **more):
    name = verbatim(name) if name else PlayerName(seat=seat)
    return Unit(id=known_as, name=name, seat=seat, side=seat, mine=seat == 0, friendly=seat == 0, **more)


class Asked:
    def __init__(self, present, options, anytime=(), then=(), title=None, board=False, **more):
        title, default = title or phrase("arena-name"), Action(action="finish")
        prompt = Prompt(title=title, default=default, options=options) if options else None
        view = duel().A.view
        update = {"ruleset": "other", "units": present, "prompt": prompt, "anytime": list(anytime), **more}
        self.view = replace(view, **update | ({} if board else {"board": None}))
        self.options, self.then = options, list(then)

    def preview(self, actions):
        try:
            for place, action in enumerate(actions):
                checked(action, (place and self.then) or self.options)
        except Refusal as refusal:
            return Preview(refusal=refusal.reason)
        return Preview(costs=[0] * len(actions), then=self.then)

    def __call__(self, text):
        steps = read_order(text, self.view, NAMES, self.preview).steps
        said = ([it.action.action, *(f"{k}={v}" for k, v in it.action.args.items())] for it in steps)
        return "; ".join(map(" ".join, said))


HEROES = [unit("anna", 0), unit("boris", 1), unit("pavel", 2), unit("thugs", 3, "Громилы 2")]
FOES = units("target", "boris", "pavel", "thugs")
FRAMES = [
    unit(f"{owner}{tag}", seat, "Frame", tag=tag, cell=(int(tag), 2 * seat))
    for seat, owner in enumerate("abp")
    for tag in "12"
]
HABIT = option("habit", choice("when", "always", "never", default="never"))


@pytest.fixture(scope="module")
def hero():
    attack = option("attack", FOES, number("stance", 2, 5), number("dice", 1, 9), number("raises", 0, 4))
    defend = option(
        "defend", choice("skill", "parry", "footwork", default="footwork"), number("stance", 2, 5)
    )
    heal = option("heal", units("target", "anna", "pavel"))
    return Asked(HEROES, [attack, defend, heal, option("finish")], [HABIT])


@pytest.mark.parametrize(
    ("order", "plan"),
    [
        ("атакую Бориса", "attack target=boris"),
        ("атакую Бориса, стойка 4", "attack target=boris stance=4"),
        ("Атакую Бориса. Стойка: 4", "attack target=boris stance=4"),
        ("в стойке 3 атакую Павла", "attack target=pavel stance=3"),
        ("attack Boris 2", "attack target=boris stance=2"),
        ("attack 3 stance 4", "attack target=pavel stance=4"),
        ("attack Boris with 5 dice and 1 raise", "attack target=boris dice=5 raises=1"),
        ("attack Boris raises 2 dice 5", "attack target=boris dice=5 raises=2"),
        ("attack with a raise at Boris", "attack target=boris raises=1"),
        ("атакую Павла пятью кубами с одним подъёмом", "attack target=pavel dice=5 raises=1"),
        (
            "attack Boris with 3 dice and Pavel with 2 dice",
            "attack target=boris dice=3; attack target=pavel dice=2",
        ),
        ("attack 3k2 at Pavel", "attack target=pavel stance=3"),
        ("атакую громил", "attack target=thugs"),
        ("Анна атакует Бориса", "attack target=boris"),
        ("защищаюсь", "defend skill=footwork"),
        ("парирую, стойка 3", "defend skill=parry stance=3"),
        ("защищаюсь, парирую", "defend skill=parry"),
        ("парированием", "defend skill=parry"),
        ("лечу себя", "heal target=anna"),
        ("heal myself, always dodge, done", "heal target=anna; habit when=always; finish"),
    ],
)
def test_values_find_their_parameters_by_name_or_in_order(hero, order, plan):
    assert hero(order) == plan


@pytest.mark.parametrize(
    ("order", "kind"),
    [
        ("attack", Ambiguous),
        ("attack 2k3", Ambiguous),
        ("attack 3", Ambiguous),
        ("attack Boris 3k3 2k3", Malformed),
        ("attack Boris stance", Malformed),
        ("attack Boris stance 9", Illegal),
        ("heal Pavel with 3 dice", Ambiguous),
        ("never attack Boris", Ambiguous),
        ("no, attack Boris", Ambiguous),
        ("go", Illegal),
    ],
)
def test_what_does_not_fit_is_refused(hero, order, kind):
    with pytest.raises(kind):
        hero(order)


@pytest.mark.parametrize(
    ("order", "plan"),
    [
        ("да", "dodge"),
        ("Да! Уклоняюсь", "dodge"),
        ("dodge", "dodge"),
        ("нет, не уклоняюсь", "endure"),
        ("да, не уклоняюсь", "endure"),
        ("no", "endure"),
        ("всегда уклоняюсь", "habit when=always"),
        ("never dodge", "habit when=never"),
    ],
)
def test_a_question_is_answered_in_a_word(order, plan):
    assert Asked(HEROES, [option("dodge"), option("endure")], [HABIT])(order) == plan


def test_an_answer_may_name_whom_the_question_is_about():
    title = phrase("orders-figure", figure=PlayerName(seat=1))
    asked = Asked(HEROES, [option("dodge")], title=title)

    assert asked("уклоняюсь от Бориса") == "dodge"
    with pytest.raises(Ambiguous):
        asked("dodge Pavel")


def test_a_standing_answer_is_set_with_no_prompt_at_all():
    idle = Asked(HEROES, [], [HABIT])

    assert idle("уклоняюсь всегда") == "habit when=always"
    with pytest.raises(Ambiguous):
        idle("dodge")


def test_a_blow_that_buttons_would_leave_as_a_draft_is_sent():
    foes = units("target", Choice(value="boris", label=PlayerName(seat=1), odds=0.5))
    drafts = [
        option("attack", foes, draft=True),
        option("defend", draft=True),
        option("heal", FOES, draft=True),
    ]
    hero = Asked(HEROES, [*drafts, option("finish")])

    assert hero("attack Boris, defend") == "attack target=boris; defend; finish"
    assert hero("attack Boris, done") == "attack target=boris; finish"
    assert hero("defend, heal Boris") == "defend; heal target=boris"


@pytest.fixture(scope="module")
def company():
    attack = option("attack", units("frame", "a1", "a2"), units("target", "b1", "b2", "p1", optional=True))
    return Asked(FRAMES, [attack], then=[option("move", Param(name="path", kind="path"))], board=True)


@pytest.mark.parametrize(
    ("order", "plan"),
    [
        ("1 attacks Boris 2", "attack frame=a1 target=b2"),
        ("второй атакует первого Павла", "attack frame=a2 target=p1"),
        ("frame 1 attacks 2", "attack frame=a1 target=b2"),
        ("attack at 2 with 1", "attack frame=a1 target=b2"),
        ("B1 attacks C3", "attack frame=a1 target=b2"),
        ("2 attacks", "attack frame=a2"),
        ("1 attacks 2, go to F7", "attack frame=a1 target=b2; move path=[(5, 6)]"),
        ("1 attacks 2, go 2 south", "attack frame=a1 target=b2; move path=[(1, 1), (1, 2)]"),
    ],
)
def test_one_of_several_units_acts_on_another_and_goes_on_to_a_later_prompt(company, order, plan):
    assert company(order) == plan


def test_a_tag_that_several_sides_have_is_asked_about(company):
    for order in ("2 attacks 1", "attack 2"):
        with pytest.raises(Ambiguous):
            company(order)


def test_a_letter_is_a_tag_only_where_it_is_no_word():
    present = [unit(f"{seat}{tag}", seat, "Frame", tag=tag) for seat in (0, 1) for tag in "AB"]
    company = Asked(present, [option("attack", units("frame", "0A", "0B"), units("target", "1A", "1B"))])

    assert company("a attacks b") == company("А атакует В") == "attack frame=0A target=1B"
    assert company("B attacks a Boris A") == "attack frame=0B target=1A"


def test_a_path_is_that_of_the_unit_whose_it_is():
    reach = [(column, row) for column in range(5) for row in range(2)]
    move = option("move", Param(name="path", kind="path", unit="a2", choices=reach))
    herb = Marker(cell=(4, 1), icon="herb", label=phrase("other-herb"))
    company = Asked([*FRAMES[:2], unit("boris", 1, cell=(0, 2))], [move], board=True, markers=[herb])

    assert company("2 goes 1 east") == "move path=[(3, 0)]"
    assert company("go to the herb") == "move path=[(4, 1)]"
    assert company("иду к Борису") == "move path=[(1, 1)]"
    with pytest.raises(Illegal):
        company("1 goes 1 east")


def test_a_bare_cell_is_for_the_option_that_takes_one():
    where = Param(name="cell", kind="cell", choices=[(5, 6)])
    place = option("place", units("frame", "a1", "a2"), where)
    company = Asked(FRAMES, [place], board=True)

    assert company("2 на F7") == "place frame=a2 cell=(5, 6)"
    assert read_value("f-7", company.view, NAMES, place, where) == (5, 6)
    assert read_value("go to F7", company.view, NAMES, place, where) is None
