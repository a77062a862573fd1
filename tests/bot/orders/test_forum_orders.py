"""The three orders that the Arena's forum rules give as examples."""

from bot.orders import Illegal
from tests.bot.orders.typist import Typist, field
from tests.support.scenes import scene

PLAYERS = ["Игрок1", "Игрок2"]


def test_the_first_order_walks_two_cells_along_row_31_and_sees_nobody():
    picture = field(8, 31, "cyrillic", A="А31", B="Ж1")
    battle = scene(picture, alphabet="cyrillic", facing={"B": "n"}, unarmed="AB", in_round=1)
    first = Typist(battle.A, PLAYERS)

    assert first.plan("c А-31 на В-31") == "move В31"
    first.orders("c А-31 на В-31")
    assert (battle.A.cell, battle.A.ap) == ("В31", 10)
    first.orders("конец хода")
    assert battle.public.log_in("ru")[-1] == "Ход 1. A никого не видит."


def test_the_second_order_walks_and_then_draws():
    rows = field(8, 31, "cyrillic", A="В31", B="Ж1").splitlines()
    rows[15] = "#" * 8
    battle = scene("\n".join(rows), alphabet="cyrillic", turn="B", unarmed="AB", in_round=1)
    second, order = Typist(battle.B, PLAYERS), "с Ж-1 на ЖЗ взял в руки оружие"

    assert second.plan(order) == "move Ж3; draw"
    assert [step.words for step in second.steps(order)] == ["с Ж-1 на ЖЗ", "взял в руки оружие"]
    second.orders(order)
    assert (battle.B.cell, battle.B.in_hand, battle.B.ap) == ("Ж3", ("rifle", 5), 8)
    second.refused(Illegal, order)
    second.orders("конец хода")
    assert battle.public.log_in("ru")[-1] == "Ход 2. B никого не видит."


def test_the_third_order_walks_into_an_ambush():
    battle = scene(
        """
        . . . . . . # B . .
        . . . . . . # . # .
        . . . . . . # . # .
        . . . . . . . . . A
        . . . . . . . . . .
        """,
        facing={"A": "w"},
        number=8,
        alphabet="cyrillic",
        dice=[5, 4],
    )

    Typist(battle.A, PLAYERS).orders("Замер")
    second = Typist(battle.B, PLAYERS)
    assert second.plan("Ж1, Ж2, ЖЗ, Ё4,Е5") == "move Ж2 Ж3 Ё4 Е5"
    second.orders("Ж1, Ж2, ЖЗ, Ё4,Е5")

    assert (battle.B.cell, battle.B.damage_taken, battle.B.sees("A")) == ("Ё4", 45, None)
    assert battle.turn == "A"
    assert battle.public.log_in("ru") == [
        "Ход 8. A никого не видит.",
        "Ход 9. A стреляет из засады по точке Ё4, цель — B: попадание, урон 45.",
        "Ход 9. B никого не видит.",
    ]
