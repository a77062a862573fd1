"""Texts are dumped by hand, and their form is part of every log's hashes."""

from engine.protocol.codec import from_json, to_json, without_defaults
from engine.protocol.events import Line
from engine.protocol.text import CellName, PersonName, PlayerName, Series, phrase


def test_every_kind_of_text_is_dumped_without_its_defaults_and_reads_back():
    names = Series(items=[PlayerName(seat=0), PersonName(player=7)])
    places = Series(items=[CellName(cell=(1, 2)), phrase("nowhere")], separator="; ")
    line = Line(text=phrase("met", names=names, places=places, count=2, words="2"))

    assert without_defaults(line)["text"] == {
        "key": "met",
        "args": {
            "names": {"items": [{"seat": 0}, {"player": 7}]},
            "places": {"items": [{"cell": [1, 2]}, {"key": "nowhere"}], "separator": "; "},
            "count": 2,
            "words": "2",
        },
    }
    assert from_json(to_json(line), Line) == line
