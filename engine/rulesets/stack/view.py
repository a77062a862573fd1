"""Puts a viewer's knowledge into the words that the front ends draw."""

from msgspec.structs import replace

from engine.protocol.events import PUBLIC
from engine.protocol.scene import Figure, Gauge, Lot, Scene, Unit
from engine.protocol.text import Phrase, Text, phrase
from engine.rules.toolkit.scenes import place_of, round_track, seen_by, unit_of
from engine.rules.value_cache import cached_by_value
from engine.rulesets.stack.actions import prompt_of
from engine.rulesets.stack.actions.standing import STANDING
from engine.rulesets.stack.decisions import Decision
from engine.rulesets.stack.fighter import Fighter
from engine.rulesets.stack.knowledge import Knowledge
from engine.rulesets.stack.lines import term_name
from engine.rulesets.stack.names import gear, kit_name, place_title, signed
from engine.rulesets.stack.slates import doing, slates_of


def scene_of(known: Knowledge) -> Scene:
    scene = _unseated_scene(replace(known, viewer=PUBLIC, habits={}))
    if known.viewer < 0:
        return scene
    return replace(
        scene,
        headline=_headline(known),
        units=seen_by(known.viewer, known.me.side, scene.units),
        prompt=known.question and prompt_of(Decision(known, known.question)),
        anytime=[rule.offer(known.habits) for rule in STANDING.values()],
    )


@cached_by_value(16)
def _unseated_scene(known: Knowledge) -> Scene:
    """What is the same for all who know the same rolls."""
    position = known.position
    asked = known.asked.seat if known.asked else None
    order = [position.fighters[seat] for seat in position.round.order]
    return Scene(
        headline=_headline(known),
        units=[_unit(known, fighter, is_asked=fighter.seat == asked) for fighter in order],
        order=[place_of(fighter, fighter.seat == asked, fighter.out) for fighter in order],
        tracks=[round_track("stack", position.round.number, position.terms.last_round)],
        slates=slates_of(position),
        lottery=[
            Lot(fighter.seat, fighter.name, [*fighter.throws], bonus=fighter.initiative_bonus)
            for fighter in sorted(order, key=lambda fighter: -fighter.initiative)
            if fighter.alias is None
        ],
    )


def _headline(known: Knowledge) -> Phrase:
    position = known.position
    if known.asked is None:
        return phrase("stack-headline-over" if position.over else "stack-headline-empty")
    whose = "yours" if known.question else "theirs"
    name = position.fighters[known.asked.seat].name
    return phrase(f"stack-headline-{whose}", round=position.round.number, kind=known.asked.kind, name=name)


def _unit(known: Knowledge, fighter: Fighter, is_asked: bool) -> Unit:
    health = known.health(fighter)
    most = max(health, fighter.max_hp)
    gauges = {"hp": Gauge(value=health, max=most, label=phrase("stack-hp"), low=3 * health <= most)}
    if is_asked and (margin := known.margin):
        gauges["margin"] = Gauge(value=margin, max=margin, label=phrase("stack-margin"))
    return replace(
        _card(fighter),
        active=is_asked,
        spent=fighter.seat in known.position.round.declared and not is_asked,
        place=place_title(known.position.terms, fighter.place),
        gauges=gauges,
        figures=[] if fighter.out else _figures(known, fighter),
        statuses=[] if fighter.out else _statuses(known, fighter),
    )


@cached_by_value(2048)
def _card(fighter: Fighter) -> Unit:
    """The part of a unit that most actions leave as it was."""
    items = [] if fighter.out else gear(fighter.kit, fighter.weapon, in_hand=fighter.armed)
    kit = kit_name(fighter.kit_id, fighter.kit)
    return unit_of(fighter, out=fighter.out, icon=fighter.kit.icon, kit=kit, items=items)


def _figures(known: Knowledge, fighter: Fighter) -> list[Figure]:
    skills = [
        Figure(label=term_name(skill), value=fighter.skill(skill))
        for skill in ("attack", fighter.better_defence)
    ]
    if fighter.seat not in known.position.round.declared:
        return skills
    dice = known.rolls.get(fighter.seat, [])
    total = sum(die.value for die in dice) if dice else None
    return [Figure(label=phrase("stack-roll"), value=total, dice=dice), *skills]


def _statuses(known: Knowledge, fighter: Fighter) -> list[Text]:
    position = known.position
    fighters = known.position.fighters
    penalty = position.terms.numbers.knockdown_penalty
    statuses: list[Text] = [deed] if (deed := doing(position, fighter)) else []
    if known.may_be_wounded(fighter):
        statuses.append(phrase("stack-status-unseen-wound"))
    if fighter.down:
        statuses.append(phrase("stack-status-down", penalty=penalty))
    if fighter.falling:
        statuses.append(phrase("stack-status-falling", penalty=penalty))
    if fighter.held_by is not None:
        statuses.append(phrase("stack-status-held", name=fighters[fighter.held_by].name))
    if fighter.disarmed:
        statuses.append(phrase("stack-status-disarmed"))
    if fighter.modifier:
        statuses.append(phrase("stack-status-modifier", modifier=signed(fighter.modifier)))
    met = [clash for clash in position.round.fought if fighter.seat in clash.pair]
    for seat, margin in fighter.carried.items():
        if not fighters[seat].out and all(seat not in clash.pair for clash in met):
            statuses.append(phrase("stack-status-carried", margin=margin, name=fighters[seat].name))
    for clash in met:
        if clash.winner == fighter.seat and clash.spent_on == "carry" and known.reckoning(clash):
            statuses.append(phrase("stack-status-carrying", name=fighters[clash.other(fighter.seat)].name))
    return statuses
