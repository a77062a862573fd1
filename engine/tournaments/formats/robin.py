"""The round robin's schedule, by Berger's tables."""

from engine.tournaments.formats.draw import Draw, Pair


def lay_out(draw: Draw) -> None:
    """With an odd number, whoever would meet the missing last entrant rests, and has no match."""
    last = draw.rounds = draw.entrants - 1 + draw.entrants % 2
    boards = (last + 1) // 2
    for lap in range(last):
        pivot = lap * boards % last
        pairs: list[Pair] = [((pivot + step) % last, (pivot - step) % last) for step in range(1, boards)]
        if last < draw.entrants:
            pairs.insert(0, (last, pivot) if lap % 2 else (pivot, last))
        draw.add_league_round(pairs)
