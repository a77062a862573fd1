"""Random legal play under any ruleset, chosen from a view alone, and keen enough that battles end."""

from contextlib import suppress

from msgspec.structs import replace

from engine.battle import waits
from engine.battle.effects import UNDO
from engine.battle.gm import chronicle, overrides, rulings
from engine.battle.referee import Referee
from engine.protocol.codec import to_plain
from engine.protocol.events import GM
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.rules.dice import SeededDice
from engine.rules.setup import Entrant, Setup
from tests.support.traits import traits_of

PACE = 120
MOST_ACTIONS = 5000
GM_ID = 900

_TEXTS = {"gm_roll": ["6 6", "1", "6 6 6"], "gm_dice": ["2d6", "d20"]}
_KEENNESS = {"gm_undo": 3, "gm_spawn": 2, "gm_resume": 20, "gm_kick": 0.2, "gm_end": 0}


def random_action(view, rng):
    """A legal Action for a View that has a prompt."""
    return Action(
        **random_answer(to_plain({"prompt": view.prompt, "units": view.units, "board": view.board}), rng)
    )


def random_answer(view_json, rng):
    """A legal {"action", "args"} for a view, as the API gives it, that has a prompt."""
    prompt = view_json["prompt"]
    options = [option for option in prompt["options"] if option["enabled"]]
    [option] = rng.choices(options, [_appeal(option, prompt) for option in options])
    asked = [param for param in option["params"] if not param["optional"] or rng.random() < 0.3]
    return {"action": option["action"], "args": {it["name"]: _value(it, view_json, rng) for it in asked}}


def random_setup(rules, rng, seats=2, teams=False, on=None):
    """Any plain map that fits, any kits and any house rules."""
    catalogue = rules.catalogue
    on = on or rng.choice(
        [card.id for card in catalogue.maps if card.max_seats >= seats and not card.markers]
    )
    house_rules = [rule for rule in catalogue.house_rules if rule.applies(on)]
    return Setup(
        map=on,
        entrants=[
            Entrant(kit=rng.choice(catalogue.kits).id, side=seat % 2 if teams and catalogue.teams else seat)
            for seat in range(seats)
        ],
        house_rules={rule.id: rng.choice(rule.choices).value for rule in house_rules}
        | traits_of(rules.id).house_rules,
    )


def begin(rules, setup, rng, alphabet="latin", **terms):
    """The Referee of a new battle, at time 0. `terms` are `gm` and `refereed`."""
    dice = SeededDice(seed=rng.randbytes(32).hex(), salt="")
    return Referee.start(
        rules, setup, battle_id="b1", dice=dice, pace=PACE, alphabet=alphabet, now=0.0, **terms
    )


def next_move(referee, rng):
    """One of the seats that are asked, and a random action of theirs."""
    seat = rng.choice(sorted(referee.battle.clocks.running))
    return seat, random_action(referee.view(seat), rng)


def play_out(referee, rng, now=0.0):
    """Plays to the end, and returns how many actions that took."""
    for actions in range(MOST_ACTIONS):
        if referee.battle.over:
            return actions
        referee.act(*next_move(referee, rng), now)
    raise AssertionError(f"the battle did not end in {MOST_ACTIONS} actions")


def mastered_battle(rules, rng, seats=2, teams=False, *, scene=False, refereed=False, steps=40, watch=None):
    """The Referee of a finished battle, with its whole log in `.written`.

    It is `steps` of play, time-outs, overrides, undos and rulings, each followed by `watch(referee)`,
    and then plain play to the end. A scene, which has no end of its own, is ended by the GM.
    """
    setup = replace(random_setup(rules, rng, seats, teams), scene=scene)
    referee, now = begin(rules, setup, rng, gm="overseer", refereed=refereed), 0.0
    for step in range(steps):
        now = meddle(referee, rng, now + 1)
        if step == steps // 2 and all(entry.action != UNDO for entry in referee.written):
            with suppress(Refusal):
                overrides.command(referee, GM_ID, Action(action=UNDO), now, log=list(referee.written))
        if watch:
            watch(referee)
    if scene:
        overrides.command(referee, GM_ID, Action(action="gm_end"), now)
    for _ in range(MOST_ACTIONS):
        battle = referee.battle
        if battle.over:
            return referee
        if battle.clocks.running:
            # Past the GM, who would take as long again to approve each order.
            seat = rng.choice(sorted(battle.clocks.running))
            referee.act(seat if 0 <= seat < battle.seats else GM, random_action(referee.view(seat), rng), now)
        else:
            now = let_time_pass(referee)
    raise AssertionError(f"the battle did not end in {MOST_ACTIONS} actions")


def asked_in(battle):
    """GM is asked only when none of the GM's fighters is."""
    return sorted(battle.clocks.running.keys() - {GM}) or [GM]


def meddle(referee, rng, now):
    """Somebody does something at random, which may be refused. Returns the time afterwards."""
    battle, chance = referee.battle, rng.random()
    if chance < 0.04 and battle.closes_at is None:
        return let_time_pass(referee)
    with suppress(Refusal):
        if chance < 0.5 or not (battle.held or battle.clocks.running):
            command = random_command(referee.view(GM), rng)
            overrides.command(referee, GM_ID, command, now, log=list(referee.written))
        elif battle.held:
            overrides.command(referee, GM_ID, random_command(referee.view(GM), rng, ruling=True), now)
        else:
            seat = rng.choice(asked_in(battle))
            view = referee.view(seat)
            aside = [it for it in view.anytime if it.action != "resign"] if chance < 0.56 else []
            action = _any_use(rng.choice(aside), view, rng) if aside else random_action(view, rng)
            rulings.act(referee, seat if 0 <= seat < battle.seats else GM, action, now)
    return now


def chronicle_of(referee):
    """The GM's whole log of a battle that has always had a GM."""
    listed = [*filter(chronicle.is_listed, referee.written)]
    return chronicle.lines_of(referee.battle, listed, referee.names(), {})


def let_time_pass(referee):
    """Goes on to the battle's next alarm, and returns its time."""
    now = referee.battle.next_alarm()
    waits.tick(referee, now)
    return now


def random_command(view, rng, ruling=False):
    """Any open command of a GM's view but the end, or else a ruling. Its arguments may still be refused."""
    if ruling and view.prompt:
        return _any_use(rng.choices(view.prompt.options, [4, 1])[0], view, rng)
    options = [option for option in view.desk if option.enabled]
    return _any_use(rng.choices(options, [_KEENNESS.get(it.action, 1) for it in options])[0], view, rng)


def _any_use(option, view, rng):
    asked = [param for param in option.params if not param.optional or rng.random() < 0.4]
    return Action(action=option.action, args={it.name: _any_value(option, it, view, rng) for it in asked})


def _any_value(option, param, view, rng):
    if param.kind == "text":
        return rng.choice(_TEXTS[option.action] if param.name == "dice" else ["Smoke", "<b>Дым"])
    if param.relative:
        return rng.choice([0, 1, 5, 30, 150, "+2", "+60", "-1", "-70"])
    if param.kind == "number":
        return rng.randint(param.min, min(param.max, 4))
    if param.choices is None:
        return [rng.randrange(len(view.board.rows[0]) + 1), rng.randrange(len(view.board.rows))]
    return rng.choice(param.values() or [None])


def _appeal(option, prompt):
    if option["draft"]:
        return 0.5 + 30 * (option["odds"] or 0)
    if option["odds"] is not None:
        return 100 * option["odds"]
    if option["action"] == prompt["default"]["action"]:
        return 1
    if any(param["kind"] == "path" for param in option["params"]):
        return 8
    return 4 if option["primary"] else 0.5


def _value(param, view_json, rng):
    if param["kind"] == "number":
        return rng.randint(param["min"], param["max"])
    if param["choices"] is None:
        rows = view_json["board"]["rows"]
        return [rng.randrange(len(rows[0])), rng.randrange(len(rows))]
    values = [choice["value"] if isinstance(choice, dict) else choice for choice in param["choices"]]
    if param["kind"] != "path":
        return rng.choice(values)
    column, row = _quarry(view_json)
    few = rng.sample(values, min(len(values), 6))
    return [min(few, key=lambda cell: abs(cell[0] - column) + abs(cell[1] - row))]


def _quarry(view_json):
    """An enemy in sight, or else the centre, where everybody else is heading too."""
    rows = view_json["board"]["rows"]
    enemies = (
        unit["cell"] for unit in view_json["units"] if unit["cell"] and not (unit["friendly"] or unit["mine"])
    )
    return next(enemies, (len(rows[0]) // 2, len(rows) // 2))
