"""A finished battle's story, as a post for a forum."""

import re
from collections.abc import Iterable, Iterator, Sequence

from bot.sums import signed_terms
from engine.battle import prose
from engine.battle.effects import PROSE
from engine.battle.gm.undo import audit_of
from engine.battle.gm.whispers import without_whisper
from engine.battle.holders import credited, former_holders
from engine.battle.log import Entry, lines_for, substitutions_in
from engine.protocol.events import PUBLIC, Die, Line, Sum
from engine.protocol.text import OwnWords, Phrase, Text
from engine.protocol.view import Result, View
from engine.records.lazy import LazyList
from engine.records.pack import Pack
from locales.speaker import Speaker

# Forums do not agree on a way to escape a bracket, but none takes a full-width one for a tag.
_HARMLESS = str.maketrans("[]", "［］")
_INKS = {"red": "red", "blue": "blue", "green": "green", "yellow": "orange"}
"""Yellow would not show on a white page."""
_EMOTE = re.compile(r"(?<![\w*])\*([^*\s][^*\n]*)\*(?![\w*])")


def journal_post(pack: Pack, view: View, result: Result, speaker: Speaker) -> str:
    entries = LazyList(without_whisper, pack.log())

    def text(words: Text) -> str:
        return one_line(speaker.inline(words))

    def told(line: Line) -> str:
        match line.text:
            case Phrase(args={"name": Text() as name, "words": OwnWords() as words}):
                if speaker.has_forgotten(words.author):
                    return ""
                if line.tone == "story":
                    return tag("quote", f"{tag('b', text(name))}\n{_paragraphs(speaker(words))}")
        if line.tone == "narration":
            return tag("quote", _paragraphs(speaker(line.text)))
        said = tag("i", text(line.text)) if line.tone == "talk" else text(line.text)
        said = f"{said} ({faces(line.dice)})" if line.dice else said
        return "\n".join([said, *map(working, line.sums)])

    def faces(dice: Sequence[Die]) -> str:
        is_mixed = len({die.sides for die in dice}) > 1
        return ", ".join(_face(die, speaker) + (f" (d{die.sides})" if is_mixed else "") for die in dice)

    def working(reckoning: Sum) -> str:
        terms = signed_terms(reckoning, text)
        parts = " ".join([f"({faces(reckoning.dice)})" if reckoning.dice else "", *terms]).strip()
        total = tag("b", str(reckoning.total)) if reckoning.wins else str(reckoning.total)
        return f"▸ {text(reckoning.label)}: " + " = ".join(filter(None, [parts, total]))

    say = speaker.say
    standings = [
        f"{tag('b', text(standing.name))} · {text(standing.kit)} · {text(standing.summary)}"
        for standing in result.standings
    ]
    overrides = [text(summary) for summary in audit_of(entries)] if result.overrides else []
    proof = [
        say("export-seal", hash=view.commitment),
        say("export-seed", seed=result.seed),
        say("export-last-hash", hash=result.last_hash),
    ]
    sections = [
        tag("b", text(view.title)),
        "\n".join(filter(None, map(told, _story(entries, result)))),
        f"{tag('b', text(result.text))}\n{listed(standings)}".strip(),
        f"{tag('b', say('export-overrides'))}\n{listed(overrides)}" if overrides else "",
        tag("code", "\n".join(proof)),
    ]
    return "\n\n".join(filter(None, sections))


def _story(entries: Sequence[Entry], result: Result) -> Iterator[Line]:
    """The public journal, with each order's prose before what came of it, but for an enemy never met."""
    substitutions, taken_back = substitutions_in(entries), prose.taken_back(entries)
    met = {standing.seat for standing in result.standings}
    for entry in entries:
        if entry.action != PROSE or entry.seat not in met:
            yield from lines_for(PUBLIC, [entry], substitutions)
        elif entry.n not in taken_back:
            holders = former_holders(substitutions, entry.n)
            yield from (credited(line, holders) for line in prose.said_once(entry))


def _paragraphs(words: str) -> str:
    return _EMOTE.sub(lambda emote: tag("i", emote[1]), words.translate(_HARMLESS))


def one_line(text: str) -> str:
    """On one line, so that nobody's words can pass for the journal's own."""
    return " ".join(text.translate(_HARMLESS).split())


def tag(name: str, inner: str) -> str:
    return f"[{name}]{inner}[/{name}]"


def listed(items: Iterable[str]) -> str:
    entries = "".join(f"[*]{item}\n" for item in items)
    return tag("list", f"\n{entries}") if entries else ""


def _face(die: Die, speaker: Speaker) -> str:
    if die.mark == "gm":
        return speaker.say("export-fixed-die", value=die.value)
    if die.mark in _INKS:
        return f"[color={_INKS[die.mark]}]{die.value}[/color]"
    if die.mark == "exploded":
        return f"{die.value}!"
    return tag("s", str(die.value)) if die.mark == "dropped" else str(die.value)
