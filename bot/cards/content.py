"""What the bot says of a group's own maps and kits: the list, a preview, and the samples to start from."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.buttons import Call, Row, button, in_rows, link
from bot.cards.fitting import Section, make_room, together
from bot.cards.parts import counted
from bot.pictures import draw_map
from bot.post import (
    MOST_CAPTION,
    MOST_TEXT,
    Post,
    bold,
    first_lines,
    italic,
    joined,
    length,
    lines,
    paragraphs,
    preformatted,
)
from engine.board.field import BARRIER, FLOOR, WALL
from engine.board.grid import Alphabet, column_label
from engine.board.map_format import START
from engine.protocol.catalogue import KitCard, MapCard
from engine.protocol.scene import Board, Marker
from engine.protocol.text import Series, verbatim
from engine.protocol.view import View
from engine.rules.content import GROUNDS, KITS
from engine.rules.content_overlay import extended
from engine.rulesets import RULESETS
from engine.services.people.group_content import MOST_KEPT, Upload
from engine.services.rooms.room import CATALOGUES
from engine.uploads.reading import Reading
from engine.uploads.writing import File
from locales.speaker import Speaker

KITS_SAMPLE = "*"
_ICONS = {START: "flag", "H": "herb", "?": "hazard_place"}
"""For the marks that a lobby's picture of a map leaves out."""


def group_content_card(speaker: Speaker, contents: Sequence[Upload] | None) -> Post:
    """`contents` is None in a private chat."""
    say = speaker.say
    kept = (
        button(
            f"🗑 {upload.name} · {say(f'content-kind-{upload.offers[0].setting}')}",
            Call("content_drop", upload.id),
        )
        for upload in contents or []
    )
    samples = (
        button(f"📄 {speaker(catalogue.name)}", Call("sample", args=rules))
        for rules, catalogue in CATALOGUES.items()
    )
    text = paragraphs(
        bold(say("content-title")),
        say("content-how-private" if contents is None else "content-how"),
        say("content-count", count=sum(upload.size for upload in contents), most=MOST_KEPT)
        if contents
        else None,
    )
    encounters = button(f"🎭 {say('encounter-list-title')}", Call("encounters"))
    editor = button(f"✏️ {say('app-editor-title')}", Call("editor"))
    managers = None if contents is None else button(f"🔑 {say('editor-chat-managers')}", Call("managers"))
    return Post.of(text, *in_rows(kept, 1), [editor, encounters], [managers], *in_rows(samples, 2))


def samples_card(speaker: Speaker, ruleset: str) -> Post:
    catalogue = CATALOGUES[ruleset]
    kits = button(f"🎒 {speaker.say('content-sample-kits')}", Call("sample", args=f"{ruleset} {KITS_SAMPLE}"))
    kit_sets = (
        button(f"🎒 {speaker(choice.label)}", Call("sample", args=f"{ruleset} {KITS_SAMPLE}{choice.value}"))
        for choice in catalogue.kit_sets
    )
    maps = (
        button(speaker(card.name), Call("sample", args=f"{ruleset} {card.id}")) for card in catalogue.maps
    )
    return Post.of(speaker.say("content-samples", rules=catalogue.name), [kits, *kit_sets], *in_rows(maps, 2))


def preview_card(
    speaker: Speaker, alphabet: Alphabet, reading: Reading, ending: str, rows: list[Row]
) -> Post:
    ruleset, sections = next(iter(reading.sections.items()))
    catalogue = extended(RULESETS[ruleset], sections).catalogue
    own = {key for section in GROUNDS for key in sections.get(section, {})}
    maps = [card for card in catalogue.maps if card.id in own]
    kits = [card for card in catalogue.kits if card.id in sections.get(KITS, {})]
    suits = Series(items=[CATALOGUES[ruleset].name for ruleset in reading.sections])
    heading = lines(bold(speaker.inline(reading.name)), speaker.say("content-preview-for", rules=suits))
    grounds = Section(lines(*(_map(speaker, card, named=not reading.rows) for card in maps)))
    described = Section(
        lines(*(_kit(speaker, card) for card in kits)), lines(*(bold(speaker(card.name)) for card in kits))
    )
    sections_shown = [Section(heading), grounds, described, Section(lines(ending))]
    make_room(MOST_TEXT, sections_shown, [described])
    text = together(sections_shown)
    if not reading.rows or length(text) > MOST_CAPTION:
        return Post.of(text, *rows)
    alphabet = reading.alphabet or alphabet
    in_letters = Post.of(paragraphs(preformatted("\n".join(reading.rows)), text), *rows)
    return Post.of(text, *rows).with_picture(
        draw_map(drawn_map(reading.name, reading.rows, maps[0], ruleset, alphabet), speaker), in_letters
    )


def sample_card(speaker: Speaker, file: File, private_chat: str) -> Post:
    """Where files are forbidden it comes as text, which can be pasted back if it is whole."""
    heading, text = speaker.say("content-sample-text"), file.text.strip()
    way: Row = []
    if length(paragraphs(heading, text)) > MOST_TEXT:
        heading = speaker.say("content-sample-cut")
        text = first_lines(text.split("\n"), MOST_TEXT - len(heading) - 2)
        way = [link(speaker.say("button-private-chat"), private_chat)]
    pasted = Post.of(paragraphs(heading, preformatted(text)), way)
    return Post.of(speaker.say("content-sample-caption")).with_file(file.name, file.text.encode(), pasted)


def _map(speaker: Speaker, card: MapCard, named: bool) -> Markup:
    size = None
    if card.rows:
        width, height = len(card.rows[0]), len(card.rows)
        size = speaker.say("content-preview-map", width=width, height=height, seats=card.max_seats)
    return joined(" — ", bold(speaker(card.name)) if named else None, size)


def _kit(speaker: Speaker, card: KitCard) -> Markup:
    stats = " · ".join(f"{speaker(stat.label)} {stat.value}" for stat in card.stats)
    items = ", ".join(counted(speaker, item) for item in card.items)
    return joined(" — ", bold(speaker(card.name)), stats, italic(items[:120]) if items else None)


def drawn_map(title: str, rows: list[str], card: MapCard, ruleset: str, alphabet: Alphabet) -> View:
    """The ground with nobody on it, and each mark that is not ground standing on its cell."""
    ground, width = (WALL, BARRIER, FLOOR), len(rows[0])
    board = Board(
        rows=["".join(mark if mark in ground else FLOOR for mark in row) for row in rows],
        visible=["1" * width] * len(rows),
        columns=[column_label(column, alphabet) for column in range(width)],
    )
    known = {marker.cell: marker for marker in card.markers}
    markers = [
        known.get((x, y))
        or Marker(
            cell=(x, y),
            icon=_ICONS.get(mark, "barricade"),
            label=verbatim(mark),
            value=int(mark) if mark.isdecimal() else None,
        )
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark not in ground
    ]
    name = verbatim(title)
    return View(
        id="",
        ruleset=ruleset,
        title=name,
        headline=name,
        seq=0,
        status="open",
        role="spectator",
        seat=None,
        alphabet=alphabet,
        commitment="",
        board=board,
        markers=markers,
    )
