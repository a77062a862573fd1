"""Puts a viewer's knowledge into the words that the front ends draw."""

from engine.protocol.scene import Figure, Gauge, Lot, Place, Scene, Track, Unit
from engine.protocol.text import Phrase, Text, phrase
from engine.rulesets.stack.fighter import Fighter
from engine.rulesets.stack.knowledge import Knowledge
from engine.rulesets.stack.lines import term_name
from engine.rulesets.stack.names import gear, kit_name, place_title, signed
from engine.rulesets.stack.previews import prompt_for
from engine.rulesets.stack.slates import doing, slates_of


def scene_of(known: Knowledge) -> Scene:
    position = known.position
    asked = position.question.seat if position.question else None
    order = [position.fighters[seat] for seat in position.round.order]
    return Scene(
        headline=_headline(known),
        units=[_unit(known, fighter) for fighter in order],
        order=[
            Place(seat=it.seat, name=it.name, side=it.side, active=it.seat == asked, out=it.out)
            for it in order
        ],
        tracks=[
            Track(
                id="round",
                label=phrase("stack-round"),
                value=position.round.number,
                max=position.terms.last_round,
            )
        ],
        slates=slates_of(position),
        lottery=[
            Lot(seat=it.seat, name=it.name, throws=it.throws, bonus=it.initiative_bonus)
            for it in sorted(order, key=lambda it: -it.initiative)
            if it.alias is None
        ],
        prompt=prompt_for(known),
    )


def _headline(known: Knowledge) -> Phrase:
    position, question = known.position, known.position.question
    if question is None:
        return phrase("stack-headline-over" if position.over else "stack-headline-empty")
    whose = "yours" if question.seat == known.viewer else "theirs"
    name = position.fighters[question.seat].name
    return phrase(f"stack-headline-{whose}", round=position.round.number, kind=question.kind, name=name)


def _unit(known: Knowledge, fighter: Fighter) -> Unit:
    position, question, health = known.position, known.position.question, known.health(fighter)
    most = max(health, fighter.max_hp)
    gauges = {"hp": Gauge(value=health, max=most, label=phrase("stack-hp"), low=3 * health <= most)}
    is_asked = question is not None and question.seat == fighter.seat
    if is_asked and (margin := known.margin):
        gauges["margin"] = Gauge(value=margin, max=margin, label=phrase("stack-margin"))
    return Unit(
        id=fighter.unit,
        name=fighter.name,
        seat=fighter.seat,
        side=fighter.side,
        mine=fighter.seat == known.viewer,
        friendly=known.viewer >= 0 and fighter.side == known.me.side,
        out=fighter.out,
        active=is_asked,
        spent=fighter.seat in position.round.declared and not is_asked,
        icon=fighter.kit.icon,
        place=place_title(position.terms, fighter.place),
        kit=kit_name(fighter.kit_id, fighter.kit),
        gauges=gauges,
        figures=[] if fighter.out else _figures(known, fighter),
        items=[] if fighter.out else gear(fighter.kit, fighter.weapon, in_hand=fighter.armed),
        statuses=[] if fighter.out else _statuses(known, fighter),
    )


def _figures(known: Knowledge, fighter: Fighter) -> list[Figure]:
    skills = [
        Figure(label=term_name(it), value=fighter.skill(it)) for it in ("attack", fighter.better_defence)
    ]
    if fighter.seat not in known.position.round.declared:
        return skills
    dice = known.rolls.get(fighter.seat, [])
    total = sum(die.value for die in dice) if dice else None
    return [Figure(label=phrase("stack-roll"), value=total, dice=dice), *skills]


def _statuses(known: Knowledge, fighter: Fighter) -> list[Text]:
    position, fighters = known.position, known.position.fighters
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
