from msgspec import Struct

from engine.protocol.text import Text, phrase
from engine.rules.content import Named
from engine.rules.value_cache import cached_by_value


class Fighter(Struct):
    name: Text
    kit: Named
    wounds: list[int]


def fighter(name="one", kit="Sword", wounds=(1,)):
    return Fighter(phrase("name", name=name), Named(name=kit), list(wounds))


def counting(size):
    return cached_by_value(size)(lambda fighter: [sum(fighter.wounds)])


def test_equal_arguments_give_the_very_same_result():
    wounds = counting(8)

    assert wounds(fighter()) is wounds(fighter())


def test_a_different_text_or_content_model_is_a_different_argument():
    wounds = counting(8)

    assert wounds(fighter()) is not wounds(fighter(name="two"))
    assert wounds(fighter()) is not wounds(fighter(kit="Axe"))


def test_an_argument_that_was_changed_in_place_gives_a_new_result():
    wounds = counting(8)
    hurt = fighter()
    assert wounds(hurt) == [1]

    hurt.wounds.append(2)

    assert wounds(hurt) == [3]


def test_no_more_results_are_kept_than_its_size():
    wounds = counting(2)
    first = wounds(fighter())

    wounds(fighter(wounds=[2]))
    wounds(fighter(wounds=[3]))

    assert wounds(fighter()) is not first
