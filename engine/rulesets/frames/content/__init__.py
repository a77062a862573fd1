"""The frames, companies, fields and numbers, read from the files in this folder and checked."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.board.field import BARRIER, FLOOR
from engine.board.map_format import MapFormat, MarkLimit
from engine.rules.content import Flaw, Named, Strict
from engine.rules.toolkit.maps import OwnAlphabet, check_map
from engine.rules.toolkit.time_outs import TimeOutLimit
from engine.rulesets.frames.geometry import STRONGEST_BARRICADE
from engine.rulesets.frames.systems import MOST_ROCKETS, Loadout, System, check_legal, loadout_of

MOST_SEATS = 5
FEWEST_FRAMES, MOST_FRAMES = 4, 6
_BARRICADES = BARRIER + "123"
MAP_FORMAT = MapFormat(
    terrain=FLOOR + _BARRICADES,
    shortest_side=24,
    most_columns=30,
    most_rows=30,
    limits=[MarkLimit(_BARRICADES, "frames-flaw-barricades", most=120)],
)

Portrait = Literal["mech", "mech_brawler", "mech_gunner", "mech_guard", "mech_scout"]


class Numbers(Strict, frozen=True):
    points: Annotated[int, Field(ge=3, le=20)]
    """For an asset, before the companies are compared."""
    rockets: Annotated[int, Field(ge=0, le=MOST_ROCKETS)]
    barricade: Annotated[int, Field(ge=1, le=STRONGEST_BARRICADE)]
    """The hit points of one that is drawn as "+"."""
    time_outs: TimeOutLimit


class Design(Named, frozen=True):
    systems: list[System]

    @property
    def loadout(self) -> Loadout:
        return loadout_of(self.systems)

    @model_validator(mode="after")
    def _is_legal(self) -> Self:
        check_legal(self.loadout, Flaw)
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
    alphabet: OwnAlphabet = None

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        check_map("frames", MAP_FORMAT, self.rows)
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
