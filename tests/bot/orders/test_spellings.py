"""What people type, and the plans that it stands for."""

import pytest

from bot.orders import Ambiguous, Illegal, Malformed
from tests.bot.orders.typist import NAMES, Typist, duel, field
from tests.support.scenes import BODY, HIT, scene


@pytest.fixture(scope="module")
def english():
    """On F2, facing Boris on J2."""
    return Typist(duel().A)


@pytest.fixture(scope="module")
def russian():
    """On Е2, facing Boris on И2."""
    return Typist(duel("cyrillic").A)


def test_a_whole_turn_reads_in_russian(russian):
    plan = russian.plan("иду на д5, стреляю прицельно, перезаряжаюсь, конец хода")

    assert plan == "move Д5; aimed_shot B; reload; end_turn"


def test_a_whole_turn_reads_in_english_and_each_step_keeps_its_words():
    anna, order = Typist(duel(unarmed="A").A), "draw, move to F7, snap shot at Boris; end"

    assert anna.plan(order) == "draw; move F7; snap_shot B; end_turn"
    assert [it.words for it in anna.steps(order)] == ["draw", "move to F7", "snap shot at Boris", "end"]


@pytest.mark.parametrize(
    ("order", "plan"),
    [
        ("g-3.", "move G3"),
        ("  MOVE   to\nG — 3 !!", "move G3"),
        ("go to В3", "move B3"),
        ("F2 -> G3 → H4", "move G3 H4"),
        ("F2-G3-H4", "move G3 H4"),
        ("G3, F2", "move G3 F2"),
        ("to G3 from F2", "move G3"),
        ("from F2 to G3, from G3 to H3", "move G3; move H3"),
        ("move to G3, snap, G3 to H3", "move G3; snap_shot B; move H3"),
        ("F2 to F5 via H3, H4", "move H3 H4 F5"),
        ("move via H3 to F5", "move H3 F5"),
        ("go 2 steps south, 2 east", "move F3 F4 G4 H4"),
        ("step back", "move E2"),
        ("1. G3\n2. snap\n3. end", "move G3; snap_shot B; end_turn"),
        ("move G3 snap Boris end", "move G3; snap_shot B; end_turn"),
        ("I’ll walk to G3 and then end my turn, thanks! 👍", "move G3; end_turn"),
        ("aim at Boris and fire", "aimed_shot B"),
        ("shoot Petrov with my rifle, aimed", "aimed_shot B"),
        ("fire a snap shot at J2", "snap_shot B"),
        ("snapshot @boris", "snap_shot B"),
        ("snap #2", "snap_shot B"),
        ("snap at player 2, again", "snap_shot B; snap_shot B"),
        ("snap Boris twice", "snap_shot B; snap_shot B"),
        ("snap x2", "snap_shot B; snap_shot B"),
        ("fire 2 snap shots", "snap_shot B; snap_shot B"),
        ("switch to pistol, snap with the pistol, reload pistol", "switch; snap_shot B; reload"),
        ("switch from rifle to pistol", "switch"),
        ("turn north-west", "turn nw"),
        ("face SE", "turn se"),
        ("turn south, turn around", "turn s; turn n"),
        ("face F7, turn to Boris", "turn s; turn e"),
        ("move to F4 facing north", "move F4; turn n"),
        ("freeze, facing north", "freeze n"),
        ("look around", "look_around"),
        ("иду на F7", "move F7"),
    ],
)
def test_english_orders_read(english, order, plan):
    assert english.plan(order) == plan


@pytest.mark.parametrize(
    ("order", "plan"),
    [
        ("пошла на е5", "move Е5"),
        ("пошел на ё5", "move Ё5"),
        ("идти на е\u03085", "move Ё5"),
        ("на д5 иду", "move Д5"),
        ("Ж1О", "move Ж10"),
        ("Ж З", "move Ж3"),
        ("c E2 на B3", "move В3"),
        ("с Е2 в ЗЗ", "move З3"),
        ("иду в в 3", "move В3"),
        ("иду к K2", "move К2"),
        ("из Е2 в ИЗ", "move И3"),
        ("Ж2 ИЗ К4", "move Ж2 И3 К4"),
        ("ж2 и и 1", "move Ж2 И1"),
        ("иду на Ж4 через Д3", "move Д3 Ж4"),
        ("3 шага на юг", "move Е3 Е4 Е5"),
        ("ж2 и 2 раза навскидку", "move Ж2; snap_shot B; snap_shot B"),
        ("два выстрела навскидку", "snap_shot B; snap_shot B"),
        ("в Бориса стреляю на вскидку", "snap_shot B"),
        ("произвёл стрельбу навскидку по точке И2", "snap_shot B"),
        ("навскидку из винтовки по Петрову", "snap_shot B"),
        ("стреляю не целясь в 2", "snap_shot B"),
        ("целюсь и стреляю в игрока 2", "aimed_shot B"),
        ("стреляю прицельно стреляю навскидку", "aimed_shot B; snap_shot B"),
        ("прицельный выстрел, еще раз", "aimed_shot B; aimed_shot B"),
        ("меняю винтовку на пистолет", "switch"),
        ("повернулась на сз", "turn nw"),
        ("повернуться на северо-восток", "turn ne"),
        ("замерла лицом к Борису", "freeze e"),
        ("зaмep", "freeze"),
        ("осмотрелся", "look_around"),
        ("move to Д5, всё", "move Д5; end_turn"),
    ],
)
def test_russian_orders_read(russian, order, plan):
    assert russian.plan(order) == plan


def test_columns_past_z_have_two_letters():
    anna = Typist(scene(field(33, 8, A="Z1", B="A8")).A)

    assert anna.plan("z1, aa-2, AG 3") == "move AA2 AG3"


@pytest.mark.parametrize(
    ("kit", "order", "plan"),
    [
        ("rifleman", "взяла пистолет", "draw pistol"),
        ("rifleman", "draw my main weapon", "draw rifle"),
        ("sniper", "достаю винтовку", "draw sniper_rifle"),
        ("stalker", "draw pistol", "draw silenced_pistol"),
        ("stalker", "draw the sawn-off, snap with the sawn off", "draw sawn_off; snap_shot B"),
    ],
)
def test_a_weapon_is_drawn_by_its_name(kit, order, plan):
    assert Typist(duel(unarmed="A", kits={"A": kit}).A).plan(order) == plan


def test_a_weapon_is_picked_up_by_its_name_at_the_end_of_a_walk():
    battle = scene("A . B . C", kits={"B": "breacher"}, hp={"B": 1}, dice=HIT + BODY)
    anna = Typist(battle.A)
    anna.orders("aimed shot at Boris")

    assert anna.plan("C1, pick up the shotgun, snap with shotgun") == "move C1; pick_up shotgun; snap_shot C"
    assert anna.plan("C1, беру оружие") == "move C1; pick_up"
    anna.refused(Illegal, "C1, pick up the rifle")


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Борис", "в Бориса"),
        ("Павел", "по Павлу"),
        ("Лев", "во Льва"),
        ("Пётр Ильич", "в петра"),
        ("Мария", "в Марию"),
        ("Андрей", "по Андрею"),
        ("Игорь", "в Игоря"),
        ("Юрий", "at Yuri"),
        ("Olga", "в Ольгу"),
        ("🔥 xX_Killer_99", "at xx_killer_99"),
        ("Игрок7", "игрок7"),
        ("Sniper", "at Sniper"),
        ("End", "at End"),
        ("R2", "at R2"),
    ],
)
def test_a_target_answers_to_their_name_in_any_case(name, typed):
    battle = scene("A . B C")

    assert Typist(battle.A, ["Анна", "Zed", name]).plan(f"snap {typed}") == "snap_shot C"


def test_namesakes_are_told_apart_by_their_numbers():
    anna = Typist(scene("A . B C").A, ["Анна", "Boris", "Boris"])

    assert len(anna.refused(Ambiguous, "snap Boris").readings) == 2
    assert anna.plan("snap Boris 3") == "snap_shot C"


@pytest.mark.parametrize(
    "name", ["move to", "G3", "G3 snap", "end", "to", "2", "north", "twice", "the enemy"]
)
def test_no_name_garbles_the_orders_of_others(name):
    anna = Typist(duel().A, [NAMES[0], name, NAMES[2]])

    plan = anna.plan("move to G3 snap twice, go 2 south, turn to north, end")

    assert plan == "move G3; snap_shot B; snap_shot B; move G4 G5; turn n; end_turn"


def test_cells_of_the_other_alphabet_are_not_guessed_at(english, russian):
    english.refused(Malformed, "иду на д5")
    russian.refused(Malformed, "move to D5")
