"""Random commands, with questions left open and answered late, change only what was named."""

import random
from collections import Counter

import pytest

from engine.protocol.codec import deep_copy
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal, Stale
from engine.protocol.text import PersonName, Phrase, Series
from engine.services.rooms.room import CATALOGUES
from engine.tournaments import course, entry, formats, naming, officials, questions
from engine.tournaments.questions import NeedsConsent
from engine.tournaments.state import Entrant, Tournament

ORGANISER = 1


def begun(kind, dice):
    tournament = Tournament(
        organiser=ORGANISER,
        plan=entry.usual_plan(kind, "arena", CATALOGUES["arena"]),
        seed=dice.randbytes(32).hex(),
        deadline=0,
        entrants=[Entrant(player=100 + n, joined_at=0) for n in range(dice.randint(3, 7))],
    )
    course.begin(tournament, dict.fromkeys(tournament.players, 0))
    move_on(tournament)
    return tournament


def move_on(tournament):
    tournament.revision += 1
    course.move_on(tournament, 0)


def play(tournament, dice):
    if formats.needs_pairing(tournament.draw):
        formats.add_round(tournament.draw, formats.pair(tournament.draw))
    elif live := [game for game in tournament.games if game.live]:
        came = dice.choice([(True, True)] * 4 + [(True, False), (False, False)])
        course.report(tournament, dice.choice(live).id, came, dice.randrange(2) if all(came) else None)
    move_on(tournament)


def random_command(tournament, dice):
    """Who gives it, the action, and the newcomer that it names."""
    match, seed = dice.choice(tournament.draw.matches), dice.randrange(len(tournament.entrants))
    winner = str(dice.choice([*match.players, "draw"]))
    player, name, args = dice.choice(
        [
            (ORGANISER, "gm_result", {"match": match.number, "winner": winner}),
            (ORGANISER, "gm_replay", {"match": match.number}),
            (ORGANISER, "gm_disqualify", {"entrant": str(seed)}),
            (ORGANISER, "gm_replace", {"entrant": str(seed), "to": "@"}),
            (tournament.players[seed], "leave", {}),
        ]
    )
    return player, Action(action=name, args=args | {"ask": True}), dice.randrange(1000, 10**6)


def give(tournament, player, action, newcomer):
    if action.action == "leave":
        entry.act(tournament, CATALOGUES, player, action, 0, {})
    else:
        action, consent = questions.split_consent(action)
        officials.command(
            tournament, naming.title(tournament, CATALOGUES), player, action, consent, 0, newcomer
        )
    move_on(tournament)


def named_in(text):
    """The people and the numbers of the matches."""
    match text:
        case PersonName():
            return {text}
        case Series():
            return set().union(*map(named_in, text.items))
        case Phrase():
            numbers = {text.args["match"]} if isinstance(text.args.get("match"), int) else set()
            return numbers.union(*map(named_in, text.args.values()))
    return set()


def check_only_named_changed(before, after, named):
    for seed, (old, new) in enumerate(zip(before.players, after.players, strict=True)):
        if old != new or (seed in before.draw.gone) != (seed in after.draw.gone):
            assert {PersonName(player=old), PersonName(player=new)} <= named
    for old, new in zip(before.games, after.games, strict=False):
        if new.void and not old.void:
            is_theirs = old.live and any(PersonName(player=player) in named for player in old.players)
            assert old.match in named or is_theirs
    results = {match.number: match.result for match in after.draw.matches}
    for match in before.draw.matches:
        if match.result and None not in match.seats and results.get(match.number) != match.result:
            assert match.number in named


@pytest.mark.parametrize("kind", entry.FORMATS)
def test_commands_and_late_answers_change_only_what_the_question_or_the_reply_named(kind):
    seen = Counter()
    for seed in range(40):
        dice = random.Random(seed)
        tournament, left_open = begun(kind, dice), []
        for _ in range(50):
            if dice.random() < 0.3:
                play(tournament, dice)
                continue
            if left_open and dice.random() < 0.4:
                player, action, newcomer, question = left_open.pop(dice.randrange(len(left_open)))
            else:
                player, action, newcomer, question = *random_command(tournament, dice), None
            before = deep_copy(tournament)
            try:
                give(tournament, player, action, newcomer)
            except Refusal as refusal:
                assert tournament == before, seed
                if isinstance(refusal, NeedsConsent):
                    answer = Action(action=action.action, args=action.args | refusal.consent)
                    left_open.append((player, answer, newcomer, refusal.reason))
                seen["stale" if isinstance(refusal, Stale) else "refused"] += 1
                continue
            assert question or before.status != "over", seed
            reply = None if question else officials.audit_line(tournament.audit[-1])
            check_only_named_changed(before, tournament, named_in(question or reply))
            seen["answered" if question else "unasked"] += 1
    assert min(seen[outcome] for outcome in ("stale", "answered", "unasked")) >= 20, seen
