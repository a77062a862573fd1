"""Every ruleset's scoreboard counts the blows that were struck, and only once everybody knows of them."""

from random import Random

from engine.battle.effects import standing_entries
from engine.protocol.events import PUBLIC
from tests.support.broadcasts import harm_by_cues
from tests.support.playing import begin, mastered_battle, play_out, random_setup


def test_a_scoreboard_has_a_row_for_every_seat_from_the_start(rules, rng):
    referee = begin(rules, random_setup(rules, rng, seats=3), rng)

    scoreboard = referee.view(PUBLIC).scoreboard

    assert [row.seat for row in scoreboard.rows if row.seat is not None] == [0, 1, 2]
    assert scoreboard.round == 1
    assert not referee.view(0).scoreboard


def test_at_the_end_it_agrees_with_what_the_players_were_shown(rules):
    harm = 0
    for rng in map(Random, range(3)):
        referee = begin(rules, random_setup(rules, rng), rng)
        play_out(referee, rng)
        view = referee.view(PUBLIC)
        dealt, taken = harm_by_cues(view, referee.written)

        for row in (row for row in view.scoreboard.rows if row.seat is not None):
            assert (row.dealt, row.taken) == (dealt[row.seat], taken[row.seat])
            assert row.attacks >= row.hits >= (1 if row.dealt else 0)
            assert row.fallen == len([unit for unit in view.units if unit.seat == row.seat and unit.out])
        harm += dealt.total()
    assert harm > 0


def test_it_never_moves_but_with_the_public_counter_and_forgets_what_is_undone(rules):
    attacks = 0
    for rng in map(Random, range(2)):
        shown = {}

        def watch(referee, shown=shown):
            view = referee.view(PUBLIC)
            assert shown.setdefault(view.seq, view.scoreboard) == view.scoreboard

        referee = mastered_battle(rules, rng, steps=50, watch=watch)

        told = (
            event for entry in standing_entries(referee.written) for event in (*entry.events, *entry.notes)
        )
        blows = [blow for event in told if PUBLIC in event.audience for blow in rules.blows_in(event)]
        rows = referee.view(PUBLIC).scoreboard.rows
        assert sum(row.attacks for row in rows) == len(
            [it for it in blows if it.attacker and it.lands is not None]
        )
        assert sum(row.taken for row in rows) == sum(sum(blow.harm.values()) for blow in blows)
        attacks += len(blows)
    assert attacks > 0
