"""Words that look like an order, or like two, and may be a remark or an emphasis."""

import pytest

from tests.bot.orders.test_meant import outcome


@pytest.mark.parametrize(
    ("situation", "text", "meant"),
    [
        ("close", "ножом его, ножом", "ask: knife u2"),
        ("close", "бью, бью", "ask: knife u2"),
        ("close", "stab him, stab him!", "ask: knife u2"),
        ("sighted", "навскидку, да, навскидку", "ask: snap_shot u2"),
        ("sighted", "прицельно, только прицельно", "ask: aimed_shot u2"),
        ("sighted", "навскидку-навскидку", "ask: snap_shot u2; snap_shot u2"),
        ("close", "нож, нож", "knife u2; knife u2"),
    ],
)
def test_a_word_that_is_repeated_with_feeling_never_strikes_twice_unasked(situation, text, meant):
    assert outcome(situation, text) == meant


@pytest.mark.parametrize(
    ("situation", "text"),
    [
        ("house", "на В5 аномалия"),
        ("house", "crate on B2"),
        ("sighted", "на Г5 противник"),
        ("sighted", "на Г5 пусто"),
        ("patrol", "шаги на востоке"),
        ("close", "у него нож"),
        ("squad", "в меня летит граната"),
        ("squad", "Глеб, гранату в Бориса"),
        ("squad", "Gleb, move to D3"),
    ],
)
def test_a_report_or_a_word_to_a_friend_orders_nothing(situation, text):
    assert outcome(situation, text) is None


@pytest.mark.parametrize(
    ("situation", "text", "meant"),
    [
        ("sighted", "укрытие на Б6", "move Б6"),
        ("patrol", "до Д2 три клетки", "move Д2"),
        ("duel", "меч Бориса", "weapon_attack u2"),
        ("squad", "граната летит на Ж3", "use_grenade Ж3"),
        ("squad", "кидаю Глебу гранату", "hand_over grenade u3"),
        ("squad", "toss a grenade to Gleb", "hand_over grenade u3"),
        ("squad", "подхожу к Глебу и лечу его", "use_medkit u3"),
        ("squad", "гранату на восток на 5 клеток", "use_grenade Ж3"),
        ("house", "go grab the medkit", "move B4; take_item medkit"),
        ("house", "иду и обыскиваю ящик", "move Б2; search"),
    ],
)
def test_what_may_mean_something_else_is_shown_first(situation, text, meant):
    assert outcome(situation, text) == f"ask: {meant}"


def test_steps_after_a_comma_are_not_the_length_of_a_throw():
    assert outcome("squad", "кидаю гранату, 2 шага назад") is None
