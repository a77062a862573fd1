"""Seeded properties: a legal plan reads back however it is spelt, and no text raises."""

from functools import partial
from itertools import chain
from random import Random

import pytest

from bot.orders import Ambiguous, Illegal, Malformed, example, read_order
from engine.protocol.prompt import Action
from engine.rulesets.arena import Arena
from locales import LANGUAGES
from locales.speaker import Speaker
from tests.bot.orders.typist import NAMES, Typist, field
from tests.bot.orders.writing import VERBS, WORDS, Writer
from tests.support.playing import begin, next_move, random_setup
from tests.support.scenes import HIT, scene

ALPHABETS = ["latin", "cyrillic"]
ODDS_AND_ENDS = (
    "B1|C1|D2|ЖЗ|из|сз|в|2|0|x2|twice|again|via|left|pistol|Boris|Павла|shoot|shots|steps|north|"
    f"{'9' * 40}|Ж{'9' * 40}|İ|ß|²|٣|\ud800|\u202e|\0|{{ $x }}|<b>|👩‍🚀|'|-"
)
PAYLOADS = "|".join([ODDS_AND_ENDS, *("|".join(lists) for lists in (VERBS | WORDS).values())]).split("|")


def positions(rng, alphabet, count):
    """The views and previews of those who are to move, here and there in random battles."""
    rules = Arena()
    for _ in range(count // 10):
        referee = begin(rules, random_setup(rules, rng, seats=4, teams=rng.random() < 0.3), rng, alphabet)
        for moves in range(40):
            if referee.battle.over:
                break
            seat, action = next_move(referee, rng)
            if moves % 4 == 0:
                yield referee.view(seat), partial(referee.preview, seat)
            referee.act(seat, action, 0)


def close_quarters(alphabet, count):
    """On a fallen enemy's gun and next to another enemy, at the start of a turn."""
    picture = field(21, 13, A="I3", B="J3", C="K3", D="M4")
    battle = scene(picture, alphabet=alphabet, kits={"B": "breacher"}, hp={"B": 1}, dice=HIT)
    battle.A.knifes("B")
    battle.A.moves(battle.label((9, 2)))
    battle.passes(3)
    return [(battle.A.view, partial(battle.referee.preview, 0))] * count


def legal_plan(rng, view, preview, lead):
    """`lead` picks the option that is tried first, so that those which need a whole turn come up too."""
    plan, options = [], view.prompt.options
    for option in [options[lead % len(options)], *rng.sample(options * 2, 5)]:
        asked = [it for it in option.params if it.choices and (not it.optional or rng.random() < 0.5)]
        args = {it.name: rng.choice(it.values()) for it in asked}
        if "path" in args:
            args["path"] = list(
                dict.fromkeys([args["path"], *rng.choices(asked[0].values(), k=rng.randrange(3))])
            )
            if args["path"][0] in preview(plan).path[-1:]:
                continue
        if option.action == "turn" and args["facing"] == preview(plan).facing:
            continue
        longer = [*plan, Action(action=option.action, args=args)]
        if (plan or option.enabled) and preview(longer).refusal is None:
            plan = longer
    return plan or [view.prompt.default]


def check_round_trips(seed, alphabet, count):
    rng, seen = Random(seed), set()
    for lead, (view, preview) in enumerate(
        chain(positions(rng, alphabet, count), close_quarters(alphabet, 15))
    ):
        plan = legal_plan(rng, view, preview, lead)
        seen |= {action.action for action in plan}
        for language in LANGUAGES:
            text = Writer(rng, view, Speaker(language, NAMES, alphabet), preview).order(plan)
            assert [step.action for step in read_order(text, view, NAMES, preview).steps] == plan, text
    return seen


@pytest.mark.parametrize("alphabet", ALPHABETS)
def test_a_legal_plan_reads_back_in_any_spelling(alphabet):
    assert check_round_trips(1, alphabet, count=20) == set(VERBS)


@pytest.mark.parametrize("alphabet", ALPHABETS)
def test_the_example_is_always_an_order_that_is_accepted(alphabet):
    for view, preview in positions(Random(2), alphabet, count=10):
        for language in LANGUAGES:
            steps = read_order(Speaker(language, NAMES, alphabet)(example(view)), view, NAMES, preview).steps
            assert steps[-1].action == view.prompt.default


def check_payloads(seed, alphabet, texts):
    rng, outcomes = Random(seed), set()
    anna = Typist(scene(". A B C\n. . . .", alphabet=alphabet).A)
    for _ in range(texts):
        payloads = [
            *rng.choices(PAYLOADS, k=rng.randint(1, 5)),
            chr(rng.randrange(0x3000)) * (rng.random() < 0.1),
        ]
        text = "".join(payload + rng.choice([" ", " ", " ", ", ", ""]) for payload in payloads)
        try:
            plans = [anna.steps(text)]
            outcomes.add(None)
        except (Malformed, Illegal, Ambiguous) as refusal:
            assert all(anna.speaker(language)(refusal.reason).encode() for language in LANGUAGES)  # noqa: PT017
            plans = [reading.steps for reading in getattr(refusal, "readings", [])]
            outcomes.add(type(refusal))
        assert all(anna.player.previews(*(it.action for it in plan)).refusal is None for plan in plans), text
    return outcomes


@pytest.mark.parametrize("alphabet", ALPHABETS)
def test_any_text_is_a_legal_plan_or_one_of_the_three_answers(alphabet):
    assert check_payloads(3, alphabet, texts=60) == {None, Malformed, Illegal, Ambiguous}
