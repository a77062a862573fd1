"""Building a company: a frame at a time, with the starting score in sight."""

from engine.protocol.catalogue import KitCard
from engine.protocol.events import Line
from engine.protocol.prompt import Action, Option, Param, Prompt
from engine.protocol.slate import Row, Slate, Tap
from engine.protocol.text import Phrase, Text, phrase
from engine.rules.kit_builder import KitBuilder
from engine.rules.toolkit import params
from engine.rules.toolkit.actions import phrase_if
from engine.rulesets.frames.actions.base import Rule
from engine.rulesets.frames.catalogue import described, kit_card
from engine.rulesets.frames.content import FEWEST_FRAMES, MOST_FRAMES, MOST_SEATS, Content
from engine.rulesets.frames.names import SYSTEM_NAMES, fitted_names
from engine.rulesets.frames.roster import BASES, Blueprint, decoded, encoded, fielded, roster_of, size_of
from engine.rulesets.frames.scores import points_per_asset
from engine.rulesets.frames.systems import MOST_SYSTEMS, SYSTEMS, Loadout, System, count, is_legal, refitted

RIVALS_SHOWN = 6


class CompanyBuilder(KitBuilder):
    """A draft is the place of the frame that is being fitted, a dot, and the company's code."""

    def __init__(self, content: Content) -> None:
        self._content = content

    def draft(self, kit: str | None) -> str:
        if kit is None or not (kit in self._content.kits or decoded(kit)):
            kit = next(iter(self._content.kits))
        return _draft(0, [frame.loadout for frame in roster_of(self._content, kit).frames])

    def builder(self, draft: str, seats: int) -> Prompt:
        chosen = int(draft[0])
        seats = min(max(seats, 2), MOST_SEATS)
        frames = roster_of(self._content, self.code(draft)).frames
        loadout = frames[chosen].loadout
        present = fielded(frames, seats)
        number, systems = size_of(present)
        possible = self._possible_scores(present, seats)
        scores = phrase("frames-bench-score", players=seats, low=min(possible), high=max(possible))
        rows = [_frame_row(n, frame, n == chosen, n < number) for n, frame in enumerate(frames)]
        fittings = [_system_row(loadout, system) for system in SYSTEMS]
        return Prompt(
            title=phrase("frames-bench-title", frames=number, systems=systems),
            default=Action("choose", {"frame": str(chosen)}),
            options=_options(frames, chosen),
            detail=[Line(scores)],
            slates=[
                Slate(id="company", title=phrase("frames-stat-frames"), rows=rows),
                Slate(id="systems", title=phrase("frames-bench-systems", number=chosen + 1), rows=fittings),
                Slate(id="scores", title=phrase("frames-bench-rivals"), rows=self._rivals(present, seats)),
            ],
        )

    def rework(self, draft: str, action: Action) -> str:
        chosen = int(draft[0])
        loadouts = decoded(self.code(draft))
        match action.action:
            case "choose":
                chosen = int(action.args["frame"])
            case "fit":
                loadouts[chosen] = refitted(loadouts[chosen], action.args["system"], 1)
            case "strip":
                loadouts[chosen] = refitted(loadouts[chosen], action.args["system"], -1)
            case "add":
                loadouts, chosen = [*loadouts, loadouts[chosen]], len(loadouts)
            case "scrap":
                del loadouts[chosen]
                chosen = min(chosen, len(loadouts) - 1)
            case "promote":
                loadouts.insert(chosen - 1, loadouts.pop(chosen))
                chosen -= 1
        return _draft(chosen, loadouts)

    def code(self, draft: str) -> str:
        return draft.partition(".")[2]

    def card(self, code: str) -> KitCard | None:
        return kit_card(self._content, code) if decoded(code) else None

    def _scores(self, own: tuple[int, int], rival: tuple[int, int], seats: int) -> list[int]:
        points = points_per_asset([own, rival], self._content.numbers.points)
        return [(own[0] + BASES[seats]) * points[0], (rival[0] + BASES[seats]) * points[1]]

    def _possible_scores(self, own: list[Blueprint], seats: int) -> list[int]:
        """Against companies of every size, bare and fully fitted."""
        sizes = [len(fielded(own[:1] * listed, seats)) for listed in range(FEWEST_FRAMES, MOST_FRAMES + 1)]
        rivals = [(frames, frames * each) for frames in sizes for each in (0, MOST_SYSTEMS)]
        return [self._scores(size_of(own), rival, seats)[0] for rival in rivals]

    def _rivals(self, own: list[Blueprint], seats: int) -> list[Row]:
        """The starting scores if every other player brought the same ready company."""
        rows = []
        for kit in list(self._content.kits)[:RIVALS_SHOWN]:
            roster = roster_of(self._content, kit)
            ours, theirs = self._scores(size_of(own), size_of(fielded(roster.frames, seats)), seats)
            role = "tie" if ours == theirs else "defender" if ours > theirs else "attacker"
            note = phrase("frames-bench-rival", score=theirs, role=role)
            rows.append(Row(roster.name, value=ours, note=note))
        return rows


def _draft(chosen: int, loadouts: list[Loadout]) -> str:
    return f"{chosen}.{encoded(loadouts)}"


def _numbered(place: int, frame: Blueprint) -> Text:
    return phrase("frames-bench-frame", number=place + 1, model=frame.make.text)


def _options(frames: list[Blueprint], chosen: int) -> list[Option]:
    loadout = frames[chosen].loadout
    places = {place: _numbered(place, frame) for place, frame in enumerate(frames)}
    spare = {system: name for system, name in SYSTEM_NAMES.items() if is_legal(refitted(loadout, system, 1))}
    size = phrase("frames-flaw-frames", fewest=FEWEST_FRAMES, most=MOST_FRAMES)
    return [
        _option("choose", "mech", None, params.choice("frame", "frames-param-frame", places)),
        _refitting("fit", spare, "frames-refusal-full"),
        _refitting("strip", fitted_names(loadout), "frames-refusal-bare"),
        _option("add", "mech", size if len(frames) == MOST_FRAMES else None, primary=True),
        _option("scrap", "wrench", size if len(frames) == FEWEST_FRAMES else None, primary=True),
        _option("promote", "move", phrase_if(not chosen, "frames-refusal-first")),
    ]


def _option(name: str, icon: str, why_not: Phrase | None, *asked: Param, primary: bool = False) -> Option:
    return Rule(name, icon, primary).option(*asked, why_not=why_not)


def _refitting(name: str, systems: dict[System, Text], if_none: str) -> Option:
    system = params.choice("system", "frames-param-system", systems)
    return _option(name, "wrench", phrase_if(not systems, if_none), system)


def _frame_row(place: int, frame: Blueprint, is_chosen: bool, takes_field: bool) -> Row:
    note = described(frame.loadout)
    name = _numbered(place, frame)
    return Row(
        name=name,
        note=note if takes_field else phrase("frames-bench-reserve", systems=note),
        state="active" if is_chosen else "plain",
        taps=[Tap(name, "choose", {"frame": str(place)}, face="✎", chosen=is_chosen)],
    )


def _system_row(loadout: Loadout, system: System) -> Row:
    name = SYSTEM_NAMES[system]
    number = count(loadout, system)
    args = {"system": system}
    strip = Tap(label=phrase("frames-bench-strip", system=name), action="strip", args=args, face="−")
    fit = Tap(label=phrase("frames-bench-fit", system=name), action="fit", args=args, face="+")
    return Row(
        name=name,
        note=phrase(f"frames-detail-{system}", number=max(number, 1)),
        value=number,
        taps=[*([strip] if number else []), *([fit] if is_legal(refitted(loadout, system, 1)) else [])],
    )
