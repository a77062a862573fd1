"""Malformed, illegal and ambiguous orders are told apart, and each answer says how to go on."""

import pytest

from bot.orders import Ambiguous, Illegal, Malformed, example
from tests.bot.orders.typist import Typist, duel, field
from tests.support.scenes import scene


@pytest.fixture(scope="module")
def anna():
    """On F2, facing Boris on J2."""
    return Typist(duel().A)


def labels(typist, order, language="en"):
    return [typist.speaker(language)(it.label) for it in typist.refused(Ambiguous, order).readings]


@pytest.mark.parametrize(
    ("kind", "order", "english", "russian"),
    [
        (
            Malformed,
            "snap; move",
            "“move”: where to? Name a cell, or a direction and a number of steps.",
            "«move»: куда? Допишите клетку или направление и число шагов.",
        ),
        (
            Illegal,
            "snap, move to F12, end",
            "“move to F12” won’t work. That walk takes 10 AP, and you have 9. Pick a nearer cell.",
            "«move to F12» — не получится. На этот путь нужно 10 ОД, а у вас 9. Выберите клетку поближе.",
        ),
    ],
)
def test_each_answer_quotes_the_part_at_fault_in_the_readers_language(anna, kind, order, english, russian):
    assert (anna.told(kind, order), anna.told(kind, order, "ru")) == (english, russian)


@pytest.mark.parametrize(
    ("order", "key", "words"),
    [
        ("don’t shoot", "orders-empty", None),
        ("xyzzy", "orders-empty", None),
        ("сдаюсь", "orders-anytime", "сдаюсь"),
        ("move to Z9", "orders-no-such-cell", "Z9"),
        ("G-0", "orders-no-such-cell", "G-0"),
        ("меняю позицию", "orders-missing", "меняю позицию"),
        ("Boris", "orders-no-verb", "Boris"),
        ("", "orders-empty", None),
        ("ok, thanks 👍", "orders-empty", None),
    ],
)
def test_what_makes_no_order_is_malformed(anna, order, key, words):
    reason = anna.refused(Malformed, order).reason

    assert (reason.key, reason.args.get("words")) == (key, words)


@pytest.mark.parametrize(
    ("order", "said"),
    [
        ("с A3 на B3", "“с A3 на B3” starts from the wrong cell: by then you stand on F2."),
        (
            "from F2 to G3 from F2 to H3",
            "“from F2 to H3” starts from the wrong cell: by then you stand on G3.",
        ),
        ("F2", "“F2” won’t work. You are already there."),
        ("G3, freeze", "“freeze” won’t work. That takes a whole turn."),
        ("end, snap", "“snap” won’t work. Your turn is over by then."),
        ("F9, stab", "“stab” won’t work. A knife reaches only the next cell."),
        ("snap Pavel", "“snap Pavel” won’t work."),
        ("snap at H5", "“H5”: you know of no such target."),
        ("reload the pistol", "“pistol”: that is not what you hold by then."),
        ("switch to rifle", "“rifle”: you already hold that by then."),
        ("switch to shotgun", "“shotgun”: you don’t carry that."),
    ],
)
def test_what_the_rules_forbid_is_illegal(anna, order, said):
    assert anna.told(Illegal, order).startswith(said)


def test_a_shot_with_nobody_in_sight_is_refused_for_that_reason():
    assert "You have seen no enemy" in Typist(duel(facing={"A": "n"}).A).told(Illegal, "shoot")


def test_an_unseen_enemys_cell_is_answered_like_an_empty_one():
    here, elsewhere = (Typist(scene(field(8, 8, A="E1", B=cell)).A) for cell in ("A1", "A5"))

    assert here.told(Illegal, "snap at A1") == elsewhere.told(Illegal, "snap at A1")
    assert here.plan("move to A1") == elsewhere.plan("move to A1") == "move A1"


def test_a_shot_of_no_kind_offers_both_as_whole_plans(anna):
    readings = anna.refused(Ambiguous, "G3, стреляю, end").readings

    assert [anna.in_short(it.steps) for it in readings] == [
        "move G3; aimed_shot B; end_turn",
        "move G3; snap_shot B; end_turn",
    ]
    assert labels(anna, "G3, стреляю, end", "ru") == ["Прицельно", "Навскидку"]


def test_only_legal_readings_count(anna):
    assert anna.plan("F11, shoot") == "move F11; snap_shot B"


def test_what_may_be_one_shot_or_two_is_offered_as_both(anna):
    readings = anna.refused(Ambiguous, "shoot Boris, snap Boris").readings

    assert [len(reading.steps) for reading in readings] == [1, 2, 2]


def test_a_target_left_out_is_asked_for_when_there_are_several():
    anna = Typist(scene("A B . C").A)

    assert labels(anna, "snap") == ["Boris Petrov", "Павел"]
    assert labels(anna, "shoot")[1:3] == ["Aimed · Павел", "Snap · Boris Petrov"]
    assert anna.plan("бью ножом") == "knife B"


def test_left_is_the_maps_or_the_fighters(anna):
    assert labels(anna, "turn left") == ["West", "North"]


def test_many_readings_are_cut_to_eight_and_cost_few_previews():
    anna = Typist(scene("A . B C D E F G H").A, list("ABCDEFGH"))

    refusal = anna.refused(Ambiguous, "shoot, shoot, shoot")
    assert (refusal.reason.key, len(refusal.readings)) == ("orders-ambiguous", 8)

    anna.previews = 0
    assert anna.refused(Illegal, "shoot, " * 12 + "snap").reason.key == "orders-illegal"
    assert anna.previews < 60


def test_an_order_with_one_meaning_costs_one_preview_a_clause():
    anna = Typist(duel(kits={"A": "scout"}).A)

    assert len(anna.steps("step south; step north; " * 8 + "end")) == anna.previews == 17


def test_an_order_is_at_most_2000_characters_and_60_steps(anna):
    assert anna.plan("end".ljust(2000)) == "end_turn"
    assert anna.refused(Malformed, "end".ljust(2001)).reason.key == "orders-too-long"
    anna.refused(Illegal, "G3 G4 " * 30)
    assert anna.refused(Malformed, "G3 G4 " * 30 + "end").reason.key == "orders-too-many-steps"
    assert anna.refused(Malformed, "snap 61 times").reason.key == "orders-too-many-steps"


def test_the_example_is_in_the_readers_language():
    anna = Typist(duel(unarmed="A").A)

    assert anna.speaker("en")(example(anna.player.view)) == "draw my weapon, move to G2, end turn"
    assert anna.speaker("ru")(example(anna.player.view)) == "достаю оружие, иду на G2, конец хода"
