"""Reads the content files that come with a ruleset."""

import tomllib
from importlib.resources import files
from typing import TypeVar

from engine.rules.content import Sections, Strict

ContentT = TypeVar("ContentT", bound=Strict)


def read_shipped(model: type[ContentT], file_name: str) -> ContentT:
    """From the folder of the package that defines the model. Each map's rows are in maps/ID.txt there."""
    folder, content = files(model.__module__), read_sections(model, file_name)
    for map_id, entry in content.get("maps", {}).items():
        entry["rows"] = (folder / "maps" / f"{map_id}.txt").read_text("utf-8").split()
    return model.model_validate(content)


def read_sections(model: type[Strict], file_name: str) -> Sections:
    """A file from that folder, unchecked."""
    return tomllib.loads((files(model.__module__) / file_name).read_text("utf-8"))
