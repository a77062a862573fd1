"""What a GM reads of attacks that wait for an answer, and what refereed play leaves as it was."""

from engine.battle.log import lines_for
from engine.protocol.events import GM
from tests.support.playing import chronicle_of
from tests.support.rulesets.energy_scenes import mastered


def test_the_gm_hears_of_an_answered_attack_once():
    battle = mastered(tp={"B": 5}, dice=[1])
    battle.A.does("weapon_attack B")

    battle.B.does("take_hit")

    heard = [battle.say(line.text) for line in lines_for(GM, battle.referee.written)]
    assert sum("10 damage" in line for line in heard) == 1


def test_a_held_attack_shows_that_its_target_will_be_asked():
    battle = mastered(refereed=True, tp={"B": 5})

    battle.A.does("weapon_attack B")

    assert [battle.say(line.text) for line in battle.referee.battle.held[0].outcome] == [
        "Round 1 · B may dodge"
    ]


def test_the_gms_log_has_words_for_the_rest_of_an_order():
    battle = mastered(tp={"B": 5})

    battle.A.orders("weapon_attack B; end_turn")

    lines = chronicle_of(battle.referee)
    assert battle.say(lines[-1].text) == "A — the rest of the order"


def test_a_tap_over_the_tp_is_only_refused_in_strict_refereed_play_too():
    battle = mastered(refereed=True, house={"strict": "on"}, tp={"A": 10})

    with battle.refuses("energy-refusal-no-tp"):
        battle.A.does("weapon_attack B")
