"""The campaign that comes with the bot. Its encounters are files like anybody's, with their words apart."""

from functools import cached_property
from importlib.resources import files

from engine import encounters
from engine.encounters.model import Encounter
from engine.protocol.text import phrase
from engine.rules.content import MONSTERS
from engine.rulesets import RULESETS
from engine.uploads.encounters import read_encounter


class Story:
    name = phrase("story-name")
    ids = ("causeway", "pumphouse", "mast")

    @cached_property
    def encounters(self) -> list[Encounter]:
        """In the order in which they are played."""
        return [_read(encounter_id) for encounter_id in self.ids]

    @property
    def ruleset(self) -> str:
        return self.encounters[0].rules

    @property
    def kit_set(self) -> str:
        return self.encounters[0].kit_set

    def encounter(self, encounter_id: str) -> Encounter | None:
        return self.encounters[self.ids.index(encounter_id)] if encounter_id in self.ids else None


def _read(encounter_id: str) -> Encounter:
    text = (files(encounters) / "shipped" / f"{encounter_id}.toml").read_text("utf-8")
    encounter = read_encounter(text, encounter_id, RULESETS, "")
    for monster in encounter.content[MONSTERS].values():
        del monster["name"]  # The reader has given it its id, but the locales have its name.
    return encounter.model_copy(update={"shipped": encounter_id})


STORY = Story()
