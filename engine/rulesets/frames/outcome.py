"""How a finished battle is summed up."""

from engine.protocol.events import Seat
from engine.protocol.scene import Outcome, Standing
from engine.protocol.text import phrase
from engine.rules.toolkit.sides import standing
from engine.rulesets.frames.scores import bases_held, ranking, score
from engine.rulesets.frames.state import State


def outcome_of(state: State) -> Outcome | None:
    position = state.position
    if not position.over:
        return None
    ranked = ranking(position)
    if position.clock:
        winner = next(seat for seat in ranked if position.living(seat))
        text = phrase("frames-outcome-last", name=position.companies[winner].name)
    else:
        winner, best = ranked[0], score(position, ranked[0])
        key = "frames-outcome-tie" if score(position, ranked[1]) == best else "frames-outcome-score"
        text = phrase(key, name=position.companies[winner].name, score=best)
    standings = sorted(standings_of(state), key=lambda row: row.seat != winner)
    return Outcome(winners=[winner], text=text, standings=standings)


def standings_of(state: State) -> list[Standing]:
    return [_standing(state, seat) for seat in ranking(state.position)]


def _standing(state: State, seat: Seat) -> Standing:
    position = state.position
    company = position.companies[seat]
    if company.left:
        return standing(company, company.kit, state.exits.get(seat) or phrase("frames-summary-left"))
    frames = len(position.living(seat))
    bases = bases_held(position, seat)
    summary = phrase("frames-summary", score=score(position, seat), frames=frames, bases=bases)
    if position.round and not frames:
        summary = phrase("frames-summary-destroyed", score=score(position, seat))
    return standing(company, company.kit, summary)
