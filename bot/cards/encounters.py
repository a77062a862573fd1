"""What the bot says of encounters. A group is shown only their names."""

from collections.abc import Sequence

from aiogram.types import InlineKeyboardButton as Button
from msgspec.structs import replace

from bot.buttons import Call, Row, button, in_rows, one_page
from bot.cards.content import drawn_map
from bot.cards.fitting import Section, make_room, together
from bot.pictures import draw_map
from bot.post import MOST_TEXT, Post, bold, italic, joined, lines, paragraphs, preformatted
from bot.shortening import shortened
from engine.board.grid import Alphabet
from engine.encounters import ground
from engine.encounters.model import PASSAGES, Encounter, Enemy
from engine.protocol.scene import Unit
from engine.protocol.text import CellName, Series, Text, phrase, verbatim
from engine.rules.content_overlay import extended
from engine.rules.contract import AnyRuleset
from engine.rulesets import RULESETS
from locales.speaker import Speaker

ON_A_PAGE = 8
LONGEST_EXCERPT = 200


def list_card(speaker: Speaker, about: str, buttons: Sequence[Button], page: int) -> Post:
    rows, following = one_page(in_rows(buttons, 1), page, ON_A_PAGE)
    more = button(f"⋯ {speaker.say('panel-more')}", Call("encounters", args=str(following)))
    return Post.of(
        paragraphs(bold(speaker.say("encounter-list-title")), about),
        *rows,
        [None if following is None else more],
    )


def preview_posts(
    speaker: Speaker, alphabet: Alphabet, encounter: Encounter, ending: str, rows: list[Row]
) -> list[Post]:
    """Its map with the enemies numbered on it, if it has one, and then the rest in words."""
    shipped = RULESETS[encounter.rules]
    rules = extended(shipped, ground.content_of(encounter, shipped))
    card = next(card for card in rules.catalogue.maps if card.id == ground.map_id_of(encounter, shipped))
    title = joined(" ", "🔒", bold(speaker.inline(encounter.title)))
    heading = lines(title, speaker.say("content-preview-for", rules=rules.catalogue.name))
    names = [verbatim(enemy.name) if enemy.name else rules.cast[enemy.kit] for enemy in encounter.enemies]
    numbered = [f"{number}. {speaker.inline(name)}" for number, name in enumerate(names, 1)]
    described = (
        f"{name} — {speaker(_particulars(enemy, rules))}"
        for name, enemy in zip(numbered, encounter.enemies, strict=True)
    )
    enemies = Section(lines(*described), lines(*numbered))
    piles = Section(
        lines(
            *(
                f"{speaker(CellName(pile.cell))} — {speaker(_thing(pile.item, pile.count, rules))}"
                for pile in encounter.loot
            )
        )
    )
    passages = (
        joined(
            " ",
            bold(speaker.say(f"encounter-passage-{which}")),
            italic(shortened(" ".join(speaker(text).split()), LONGEST_EXCERPT)),
        )
        for which in PASSAGES
        if (text := encounter.passage(which))
    )
    sections = [Section(heading), enemies, piles, Section(lines(*passages)), Section(lines(ending))]
    make_room(MOST_TEXT, sections, [piles, enemies])
    in_words = Post.of(together(sections), *rows)
    if not rules.marks:
        return [in_words]
    marks = rules.content.maps[card.id].rows
    units = [
        Unit(
            f"u{number}",
            verbatim(number),
            None,
            1,
            False,
            False,
            cell=enemy.cell,
            facing=enemy.facing,
            tag=str(number),
        )
        for number, enemy in enumerate(encounter.enemies, 1)
    ]
    picture = draw_map(
        replace(drawn_map(encounter.name, marks, card, rules.id, alphabet), units=units), speaker
    )
    in_letters = Post.of(lines(title, preformatted("\n".join(marks))))
    return [Post.of(title).with_picture(picture, in_letters), in_words]


def _particulars(enemy: Enemy, rules: AnyRuleset) -> Text:
    route = Series([*map(CellName, enemy.route)], " → ")
    parts: list[Text | None] = [
        CellName(enemy.cell) if enemy.cell else None,
        phrase("encounter-place", place=enemy.place) if enemy.place else None,
        phrase(f"grid-direction-{enemy.facing}") if enemy.facing else None,
        phrase("encounter-health", health=enemy.health) if enemy.health else None,
        phrase(f"encounter-conduct-{enemy.conduct}"),
        route if enemy.route else None,
        phrase("encounter-arrives", when=str(enemy.arrives)) if enemy.arrives != 1 else None,
        phrase("encounter-party", size=enemy.party) if enemy.party > 1 else None,
        *(_thing(item, count, rules) for item, count in enemy.loot.items()),
    ]
    return Series([*filter(None, parts)], " · ")


def _thing(item: str, count: int, rules: AnyRuleset) -> Text:
    kind = "weapon" if item in getattr(rules.content, "weapons", {}) else "item"
    name = getattr(rules.content, f"{kind}s")[item].called(f"{rules.id}-{kind}-{item}")
    return Series([name, verbatim(f"×{count}")], " ") if count > 1 else name
