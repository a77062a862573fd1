"""The shape of single and double elimination: which match feeds which, and the place that each gives."""

from collections import Counter

from engine.tournaments.formats.draw import Draw, Match, Part, Seed, Source


def lay_out(draw: Draw, third_place: bool) -> None:
    """Fills an empty draw. A single elimination's last match is its "final" part, as a double's is."""
    main = [_openers(draw)]
    while len(main[-1]) > 1:
        main.append(_column(draw, "main", len(main), _neighbours(_winners(main[-1]))))
    if draw.format == "double":
        _column(draw, "final", 0, [(_winners(main[-1])[0], _losers_bracket(draw, main))])
    else:
        main[-1][0].part, main[-1][0].column = "final", 0
        if third_place and draw.entrants >= 4:
            _column(draw, "third", 0, _neighbours(_losers(main[-2])))
    _number_by_round(draw)


def final(draw: Draw) -> Match:
    return next(match for match in reversed(draw.matches) if match.part == "final")


def decider(draw: Draw) -> Match:
    return draw.matches[-1] if draw.matches[-1].part == "reset" else final(draw)


def keep_reset(draw: Draw) -> None:
    """The reset is in the draw only while the final stands as its loser's first defeat."""
    first = final(draw)
    needed = first.loser is not None and first.loser == first.seats[0]
    if needed and decider(draw) is first and first.loser not in draw.gone:
        _column(draw, "reset", 0, [(Source(first.number, "loser"), Source(first.number, "winner"))])
    elif not needed and decider(draw) is not first:
        draw.matches.pop()
    draw.rounds = draw.matches[-1].round


def places(draw: Draw) -> tuple[dict[Seed, int], set[Seed]]:
    """Each entrant's place, and who is out. It depends only on where they went out, so is known at once."""
    latest = {seed: match for match in draw.matches for seed in match.players}
    drops = {
        source.match: match
        for match in draw.matches
        for source in match.sources
        if source and source.takes == "loser"
    }
    last_chances = Counter(
        match.round
        for match in draw.matches
        if match.part == "final" or (match.part in ("main", "losers") and _eliminates(draw, match))
    )

    def place_of_loser(match: Match) -> int:
        match = drops.get(match.number, match)
        if match.part == "third":
            return 4
        outlasting = sum(count for later, count in last_chances.items() if later > match.round)
        return min(2 + outlasting, draw.entrants)

    placed, out = {}, set()
    for seed, match in latest.items():
        beaten = seed in draw.gone if match.result is None else seed != match.winner
        if beaten or seed in draw.gone or (match.part == "third" and match.result):
            out.add(seed)
        if match.part == "third" and not beaten:
            placed[seed] = 3
        else:
            placed[seed] = place_of_loser(match) if seed in out else 1
    return placed, out


def _eliminates(draw: Draw, match: Match) -> bool:
    return draw.format == "single" or match.part == "losers"


def _openers(draw: Draw) -> list[Match]:
    """The best meet as late as can be, and the places that nobody fills are the best seeds' byes."""
    line: list[Seed] = [0]
    while len(line) < draw.entrants:
        line = [seed for high in line for seed in (high, 2 * len(line) - 1 - high)]
    for number, (high, low) in enumerate(zip(line[::2], line[1::2], strict=True), 1):
        seats = (high, low if low < draw.entrants else None)
        draw.matches.append(Match(number=number, round=1, column=0, seats=seats))
    return list(draw.matches)


def _losers_bracket(draw: Draw, main: list[list[Match]]) -> Source:
    """Its survivors play each other, then those who have just dropped, and so on until one is left."""
    alive = _losers(main[0])
    for wave, matches in enumerate(main[1:]):
        alive = _winners(_column(draw, "losers", 2 * wave, _neighbours(alive)))
        meetings = list(zip(_crossed(_losers(matches), wave), alive, strict=True))
        alive = _winners(_column(draw, "losers", 2 * wave + 1, meetings))
    return alive[0]


def _crossed(dropped: list[Source], wave: int) -> list[Source]:
    """Each wave drops in another order, which keeps people away from those they have just met."""
    half = len(dropped) // 2
    swapped = dropped[half:] + dropped[:half]
    return (dropped[::-1], swapped[::-1], swapped, dropped)[wave % 4]


def _column(draw: Draw, part: Part, column: int, meetings: list[tuple[Source, Source]]) -> list[Match]:
    matches = [
        Match(
            number=number,
            round=1 + max(draw.match(source.match).round for source in sources),
            part=part,
            column=column,
            sources=sources,
        )
        for number, sources in enumerate(meetings, len(draw.matches) + 1)
    ]
    draw.matches += matches
    return matches


def _number_by_round(draw: Draw) -> None:
    draw.matches.sort(key=lambda match: (match.round, match.part == "final"))
    numbers = {match.number: number for number, match in enumerate(draw.matches, 1)}
    for match in draw.matches:
        match.number = numbers[match.number]
        first, second = (source and Source(numbers[source.match], source.takes) for source in match.sources)
        match.sources = (first, second)
    draw.rounds = draw.matches[-1].round


def _winners(matches: list[Match]) -> list[Source]:
    return [Source(match.number, "winner") for match in matches]


def _losers(matches: list[Match]) -> list[Source]:
    return [Source(match.number, "loser") for match in matches]


def _neighbours(sources: list[Source]) -> list[tuple[Source, Source]]:
    return list(zip(sources[::2], sources[1::2], strict=True))
