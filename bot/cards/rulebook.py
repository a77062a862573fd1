"""A rulebook as chat pages, one for each of its sections."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup

from bot.buttons import Call, button, in_rows
from bot.post import MOST_TEXT, Post, bold, code, italic, joined, length, lines, paragraphs
from engine.protocol.catalogue import Catalogue
from locales import Translator
from locales.speaker import Speaker

ALL_RULES = "*"


class Page(NamedTuple):
    heading: str
    text: Markup


def rulebooks(speaker: Speaker, catalogues: Mapping[str, Catalogue]) -> Post:
    names = {ruleset: speaker(catalogue.name) for ruleset, catalogue in catalogues.items()}
    about = (joined(" — ", bold(names[ruleset]), _gist(ruleset, speaker.language)) for ruleset in names)
    books = (button(name, Call("rules", args=f"{ruleset} 0")) for ruleset, name in names.items())
    return Post.of(paragraphs(speaker.say("panel-which-rules"), *about), *in_rows(books, 2))


def rulebook_page(ruleset: str, language: str, number: int, has_others: bool = False) -> Post:
    """Page 0 is the introduction, with the contents as buttons."""
    book, say = pages(ruleset, language), Translator(language).say
    number = number if 0 <= number < len(book) else 0

    def leads_to(page: int) -> Call:
        return Call("rules", args=f"{ruleset} {page}")

    if number == 0:
        contents = (button(page.heading, leads_to(n)) for n, page in enumerate(book) if n and page.heading)
        others = button(f"‹ {say('panel-other-rules')}", Call("rules", args=f"{ALL_RULES} 0"))
        return Post.of(book[0].text, *in_rows(contents, 2), [others if has_others else None])
    return Post.of(
        book[number].text,
        [
            button("‹", leads_to(number - 1)),
            button(say("button-contents"), leads_to(0)),
            button("›", leads_to(number + 1)) if number + 1 < len(book) else None,
        ],
    )


def _gist(ruleset: str, language: str) -> str:
    """The first sentence under the rulebook's title."""
    _, _, introduction = pages(ruleset, language)[0].text.partition("\n\n")
    return "".join(introduction.striptags().partition(". ")[:2]).strip()


@cache
def pages(ruleset: str, language: str) -> list[Page]:
    markdown = MarkdownIt("commonmark", {"html": False})
    book: list[Page] = []
    for block in SyntaxTreeNode(markdown.parse(Translator(language).rulebook(ruleset))).children:
        text = _html(block)
        if block.tag in ("h1", "h2"):
            book.append(Page(text.striptags(), text))
        elif book and length(longer := paragraphs(book[-1].text, text)) <= MOST_TEXT:
            book[-1] = Page(book[-1].heading, longer)
        else:
            book.append(Page("", text))
    return book


def _html(node: SyntaxTreeNode) -> Markup:
    parts = [_html(child) for child in node.children]
    match node.type:
        case "text":
            return Markup.escape(node.content)
        case "softbreak":
            return Markup(" ")
        case "code_inline" | "fence":
            return code(node.content.rstrip("\n"))
        case "heading" | "strong":
            return bold(joined("", *parts))
        case "em":
            return italic(joined("", *parts))
        case "bullet_list":
            return lines(*(joined(" ", "•", part) for part in parts))
        case "ordered_list":
            return lines(*(joined(" ", f"{n}.", part) for n, part in enumerate(parts, 1)))
    return joined("", *parts)
