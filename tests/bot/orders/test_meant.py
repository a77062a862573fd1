"""What runs at once, what is shown first, and what is no order, in the labelled orders' situations."""

import pytest

from bot.orders import Ambiguous
from engine.protocol.refusal import Refusal
from tests.bot.orders import scoring


def outcome(situation, text):
    """Such as "move Б7", "ask: aimed_shot u2", or None."""
    row = scoring.Row(situation, "Anna" if text.isascii() else "Анна", "", text, *"------")
    try:
        reading, lead = scoring.read(row), ""
    except Refusal as refusal:
        if not (isinstance(refusal, Ambiguous) and refusal.has_best):
            return None
        reading, lead = refusal.readings[0], "ask: "
    return lead + "; ".join(scoring.in_short(step.action, row) for step in reading.steps)


@pytest.mark.parametrize(
    ("situation", "text", "meant"),
    [
        ("close", "отхожу от Бориса", "move Б5"),
        ("mage", "отступаю от Бори и бью средней магией", "move А5; medium_magic u2"),
        ("sighted", "Целюсь в Бориса. Стреляю прицельно.", "aimed_shot u2"),
        ("duel", "бью ногой (продвинутая атака)", "advanced_attack u2"),
        ("duel", "подхожу к Борису, бью кулаком", "ordinary_attack u2"),
        ("sighted", "walk up and stab", "move E5; knife u2"),
        ("sighted", "иду за Борисом", "move Д5"),
        ("sighted", "прицельно, остальное навскидку", "aimed_shot u2; snap_shot u2; snap_shot u2"),
        ("start", "Д5\\nиду на Д2, ой, на Д3", "move Д3"),
        ("start", "на Б5\\n*на Б6", "move Б6"),
        ("sighted", "шмаляю от бедра", "snap_shot u2"),
        ("sighted", "стриляю навскидку", "snap_shot u2"),
        ("dodge", "не буду уклоняться", "take_hit"),
        ("sighted", "*стреляет навскидку* Лови подарочек!", "snap_shot u2"),
        (
            "mage",
            "Воздух трещит, и с пальцев срывается ветвистая молния. (сильная, 30 ОХ)",
            "strong_magic u2",
        ),
        ("mage", "лекарство поберегу, бью слабой магией", "weak_magic u2"),
        ("start", "иду на Д3. вслух: «Иду на Б5!»", "move Д3"),
        ("start", "*ducks* move to G1", "move G1"),
        ("dodge", "уклоняться не буду", "take_hit"),
        ("dodge", "не буду", "take_hit"),
        ("close", "ножом 2 раза конец хода", "knife u2; knife u2; end_turn"),
        ("sighted", "навскидку два раза отхожу на Б7", "snap_shot u2; snap_shot u2; move Б7"),
        ("dodge", "магией не буду, просто уклоняюсь", "dodge"),
        ("start", "достать аружие", "draw"),
        ("sighted", "прицельно х2 навскидку х1", "aimed_shot u2; aimed_shot u2; snap_shot u2"),
        ("dodge", "уворачиваться не стану", "take_hit"),
        ("patrol", "overwatch, facing south do nothing", "freeze s"),
        ("patrol", "встаю в засаду спиной к северу", "freeze s"),
        ("patrol", "иду на Д3 и обратно", "move Д3; move Д5"),
        ("st_declare", "when attacked strike back", "when_attacked strike_back"),
        ("st_declare", "если атакуют, бью в ответ", "when_attacked strike_back"),
    ],
)
def test_an_order_with_one_reading_runs_at_once(situation, text, meant):
    assert outcome(situation, text) == meant


@pytest.mark.parametrize(
    ("situation", "text", "meant"),
    [
        ("sighted", "прячусь в укрытие", "move Б6"),
        ("close", "бью ножом (9 ОД)", "knife u2; knife u2; knife u2"),
        ("sighted", "стреляю навскидку из пистолета", "switch; snap_shot u2"),
        ("start", "before moving to E3 I draw my pistol", "draw pistol; move E3"),
        ("patrol", "two steps towards E1", "move E3"),
        ("sighted", "навскидку = 3 од", "snap_shot u2"),
        ("start", "пистолет, Г6", "draw pistol; move Г6"),
        ("duel", "бью ногой (обычная атака)", "ordinary_attack u2"),
        ("duel", "рапиру в ножны, бью кулаком", "ordinary_attack u2"),
        ("sighted", "выстрел навскидку, второй", "snap_shot u2; snap_shot u2"),
        ("sighted", "отхожу на Б7, стрелять буду потом", "move Б7"),
        ("sighted", "я отойду", "move А5"),
        ("start", "Оружие достану потом, сейчас бегом на Ж4.", "move Ж4"),
        ("patrol", "Разворачиваюсь и бегу на Г7.", "move Г7"),
        ("mage", "Пячусь на Б5, и с пальцев срывается молния. (сильная, 30 ОХ)", "move Б5; strong_magic u2"),
        ("sighted", "навскидку, ещё раз, но прицельно", "snap_shot u2; aimed_shot u2"),
        ("st_answer", "быстро отхожу, рыча", "move 2"),
        ("fr_hit", "take it on the armour", "suffer"),
        ("close", "три ножа... нет, двух хватит", "knife u2; knife u2"),
        ("close", "Нож входит ему под рёбра. Отскакиваю на Г5.", "knife u2; move Г5"),
        ("start", "Тихо добираюсь до Б7. Пистолет достаю уже там.", "move Б7; draw pistol"),
        ("mage", "Шепчу заклинание, и стрела летит в рыцаря (средняя магия).", "medium_magic u2"),
        ("rk_guard", "делю защиту: 2 кубика в парирование, 3 в уклонение", "split 2"),
        ("mage", "*швыряется фаерболом* иду на Б5", "move Б5"),
    ],
)
def test_a_guess_is_shown_first(situation, text, meant):
    assert outcome(situation, text) == f"ask: {meant}"


@pytest.mark.parametrize(
    ("situation", "text"),
    [
        ("sighted", "противник идёт на Д5"),
        ("sighted", "а на Б6 она меня достанет"),
        ("sighted", "ну всё, мне конец"),
        ("sighted", "Борис, стреляй"),
        ("sighted", "your move"),
        ("duel", "у меня рапира"),
        ("mage", "я слабая"),
        ("sighted", "прицельный 4 од, навскидку 3 од"),
        ("sighted", "aimed / snap"),
        ("dodge", "да ладно"),
        ("dodge", "не буду осторожно уклоняться"),
    ],
)
def test_talk_that_is_made_of_known_words_is_not_put_forward(situation, text):
    assert outcome(situation, text) is None


def test_a_reading_that_leaves_out_a_cell_has_no_green_button():
    row = scoring.Row("patrol", "Анна", "", "Перезаряжаюсь. Неплохо бы оказаться на Е4.", *"------")
    with pytest.raises(Ambiguous) as doubt:
        scoring.read(row)

    assert [step.action.action for step in doubt.value.readings[0].steps] == ["reload"]
    assert not doubt.value.has_best
