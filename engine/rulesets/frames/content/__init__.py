"""The frames, companies, fields and numbers, read from the files in this folder and checked."""

import tomllib
from importlib.resources import files
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.board.field import BARRIER, FLOOR
from engine.rules.content import Flaw, Named, Strict
from engine.rulesets.frames.geometry import STRONGEST_BARRICADE
from engine.rulesets.frames.systems import (
    MOST_OF_A_TYPE,
    MOST_SYSTEMS,
    Loadout,
    System,
    is_legal,
    loadout_of,
)

MARKS = f"{FLOOR}{BARRIER}123"
MOST_SEATS = 5
MOST_ROCKETS = 3
FEWEST_FRAMES, MOST_FRAMES = 4, 6
SHORTEST_SIDE, LONGEST_SIDE = 24, 30
MOST_BARRICADES = 120


Portrait = Literal["mech", "mech_brawler", "mech_gunner", "mech_guard", "mech_scout"]


class Numbers(Strict, frozen=True):
    points: Annotated[int, Field(ge=3, le=20)]
    """For an asset, before the companies are compared."""
    rockets: Annotated[int, Field(ge=0, le=MOST_ROCKETS)]
    barricade: Annotated[int, Field(ge=1, le=STRONGEST_BARRICADE)]
    """The hit points of one that is drawn as "+"."""
    time_outs: Annotated[int, Field(ge=1, le=10)]


class Design(Named, frozen=True):
    systems: list[System]

    @property
    def loadout(self) -> Loadout:
        return loadout_of(self.systems)

    @model_validator(mode="after")
    def _is_legal(self) -> Self:
        if not is_legal(self.loadout):
            raise Flaw("frames-flaw-systems", most=MOST_SYSTEMS, alike=MOST_OF_A_TYPE)
        return self


class Kit(Named, frozen=True):
    frames: list[str]
    """Designs. With more than two players, the last stay behind."""
    icon: Portrait = "mech"

    @model_validator(mode="after")
    def _is_legal(self) -> Self:
        if not FEWEST_FRAMES <= len(self.frames) <= MOST_FRAMES:
            raise Flaw("frames-flaw-frames", fewest=FEWEST_FRAMES, most=MOST_FRAMES)
        return self


class Map(Named, frozen=True):
    seats: Annotated[int, Field(ge=2, le=MOST_SEATS)] = MOST_SEATS
    rows: list[str]

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        marks, widths = "".join(self.rows), {len(row) for row in self.rows}
        if len(widths) > 1:
            raise Flaw("frames-flaw-ragged")
        if unknown := set(marks) - set(MARKS):
            raise Flaw("frames-flaw-mark", mark=min(unknown))
        if not all(SHORTEST_SIDE <= side <= LONGEST_SIDE for side in (len(self.rows), *widths)):
            raise Flaw("frames-flaw-size", shortest=SHORTEST_SIDE, longest=LONGEST_SIDE)
        if len(marks) - marks.count(FLOOR) > MOST_BARRICADES:
            raise Flaw("frames-flaw-barricades", most=MOST_BARRICADES)
        return self


class Content(Strict, frozen=True):
    numbers: Numbers
    frames: Annotated[dict[str, Design], Field(min_length=1)]
    kits: Annotated[dict[str, Kit], Field(min_length=1)]
    maps: Annotated[dict[str, Map], Field(min_length=1)]

    @model_validator(mode="after")
    def _kits_are_usable(self) -> Self:
        for name, kit in self.kits.items():
            if unknown := set(kit.frames) - self.frames.keys():
                raise Flaw("frames-flaw-design", kit=name, frame=min(unknown))
        return self


def shipped_content() -> Content:
    folder = files(__name__)
    content = tomllib.loads((folder / "frames.toml").read_text("utf-8"))
    for name, entry in content["maps"].items():
        entry["rows"] = (folder / "maps" / f"{name}.txt").read_text("utf-8").split()
    return Content.model_validate(content)
