"""A replay is what each side was shown, and needs no rules once it is filmed."""

import random
from unittest.mock import patch

import pytest

from engine.battle.log import lines_for
from engine.protocol.codec import to_plain
from engine.protocol.events import GM, PUBLIC
from engine.protocol.patches import change_between, patched
from engine.protocol.prompt import Action
from engine.records import record_file
from engine.records.filming import film_of
from engine.records.pack import Pack, packed
from engine.records.replay import SHOWN
from engine.rulesets import RULESETS
from tests.support.playing import begin, next_move, random_setup
from tests.support.records import finished, record_of


@pytest.fixture(params=RULESETS)
def rules(request):
    return RULESETS[request.param]


def pack_of(referee):
    film = film_of(referee.rules, referee.battle, referee.written)
    return Pack(packed(record_of(referee), {}, film))


def replay_of(pack, seen_as):
    replay = pack.replay(seen_as)
    return replay._replace(frames=list(replay.frames))


def shown(scene):
    return to_plain({name: getattr(scene, name) for name in SHOWN})


def lines(replay):
    return [line for frame in replay.frames for line in frame.log]


def test_a_sides_replay_is_what_that_side_was_shown(rules):
    rng, teams = random.Random(3), rules.catalogue.teams
    referee = begin(rules, random_setup(rules, rng, 4 if teams else 2, teams), rng, "cyrillic")
    views = {viewer: [referee.view(viewer)] for viewer in (0, 1, PUBLIC)}
    while not referee.battle.over:
        if len(referee.written) >= 16:
            seat = next(seat for seat in range(referee.battle.seats) if referee.view(seat).anytime)
            referee.act(seat, Action(action="resign"), 0)
        else:
            referee.act(*next_move(referee, rng), 0)
        for viewer, seen in views.items():
            seen.append(referee.view(viewer))
    pack = pack_of(referee)

    for viewer, seen in views.items():
        replay = replay_of(pack, "public" if viewer == PUBLIC else str(viewer))
        frames, scene, log, cues = {frame.n: frame for frame in replay.frames}, {}, [], []
        for n, view in enumerate(seen):
            if frame := frames.get(n):
                news = {name: it for name, it in shown(frame.scene).items() if scene.get(name, ...) != it}
                assert set(news) == frame.changed
                assert news or frame.log or frame.events
                scene, log, cues = scene | news, log + frame.log, cues + frame.events
            assert scene == shown(view)
            assert (log[-12:], cues[-16:]) == (view.log, view.events)
    assert [it.value for it in replay.viewpoints] == ["all", "0", "1", "public"]
    assert replay_of(pack, str(referee.battle.seats - 1)).viewpoint == "1"


@pytest.mark.parametrize("kind", ["refereed", "scene"])
def test_with_no_fog_every_override_is_told_once_with_its_details(rules, kind):
    referee = finished(rules.id, kind)
    pack = pack_of(referee)
    frames = {frame.n: frame for frame in replay_of(pack, "all").frames}

    overrides = {entry.n: entry.override.summary() for entry in referee.written if entry.override}
    assert overrides
    assert all([line.text for line in frames[n].log].count(audit) == 1 for n, audit in overrides.items())
    assert pack.film.broke_off is None
    assert frames[max(frames)].scene.units == rules.scene(referee.state, GM).units
    assert lines(replay_of(pack, "0")) == lines_for(0, pack.log())
    assert [*pack.record().entries] == [entry.plain() for entry in referee.written]


def test_with_no_fog_every_order_is_told_though_there_was_no_gm(rules):
    referee = finished(rules.id, "duel")

    frames = replay_of(pack_of(referee), "all").frames

    assert [frame.log[0].text.key for frame in frames[1:]] == ["gm-order"] * (len(referee.written) - 1)


@pytest.mark.parametrize("change", ["fails", "tells", "cannot start"])
def test_when_the_rules_changed_in_mid_battle_the_journal_and_the_end_are_kept(rules, change):
    referee, act, calls = finished(rules.id, "duel"), rules.act, iter(range(1, 10_000))

    def changed_act(state, seat, action, table):
        act(state, seat, action, table)
        if next(calls) == 5:
            table.tell([seat] if change == "tells" else None)

    broken = patch.object(rules, "start", side_effect=KeyError("no such map"))
    with broken if change == "cannot start" else patch.object(rules, "act", changed_act):
        pack = pack_of(referee)

    replay, told = replay_of(pack, "0"), [line.text for line in lines_for(0, referee.written)]
    kept = [line.text for line in lines(replay)]
    assert pack.film.broke_off == (0 if change == "cannot start" else 5)
    assert [text.key for text in kept if text not in told] == ["replay-broke-off"]
    assert len(kept) == len(told) + 1
    assert shown(replay.frames[0].scene)["units"]
    assert shown(replay.frames[-1].scene) == shown(referee.view(0))


def test_a_hash_that_is_wrong_is_packed_as_it_is(rules):
    referee = finished(rules.id, "duel")
    record = record_of(referee)
    record.entries[2]["hash"] = "0" * 64

    pack = Pack(packed(record, {}, film_of(rules, referee.battle, referee.written)))

    assert record_file.written(pack.record()) == record_file.written(record)


@pytest.mark.parametrize("old", [None, [], {"a": [{"b": 1}, {"b": 2}]}, {"a": [{"b": 1}], "c": [[1]]}])
@pytest.mark.parametrize("new", [None, {}, {"a": [{"b": 1}, {"b": None}]}, {"a": [None], "c": [[2]]}])
def test_a_change_leads_from_one_value_to_the_other(old, new):
    assert patched(old, change_between(old, new)) == new
