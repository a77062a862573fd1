"""Parses Telegram's subset of HTML into plain text and entities."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from app.demo.telegram.entities import utf16_length
from app.demo.telegram.errors import BadRequest
from app.demo.telegram.models import Entity, User

TYPES = {
    "a": "text_link",
    "b": "bold",
    "blockquote": "blockquote",
    "code": "code",
    "del": "strikethrough",
    "em": "italic",
    "i": "italic",
    "ins": "underline",
    "pre": "pre",
    "s": "strikethrough",
    "span": "spoiler",
    "strike": "strikethrough",
    "strong": "bold",
    "tg-emoji": "custom_emoji",
    "tg-spoiler": "spoiler",
    "tg-time": "date_time",
    "u": "underline",
}
NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
ESCAPE = re.compile(r"&(?:(lt|gt|amp|quot)(?![A-Za-z])|#([0-9]{1,7})|#x([0-9A-Fa-f]{1,6}));?")
TAG_NAME = re.compile(r"<(/?)([^\s>]*)")
ATTRIBUTE = re.compile(r"""\s+([^\s=>/"']+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([A-Za-z0-9.-]+)))?""")
TAG_END = re.compile(r"\s*>")
TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")
MENTION = re.compile(r"tg://user\?id=([0-9]{1,19})")
LINK = re.compile(r"(?:https?|tg)://\S+")


class BadMarkup(BadRequest):
    def __init__(self, reason: str) -> None:
        super().__init__(f"can't parse entities: {reason}")


@dataclass(frozen=True)
class OpenTag:
    name: str
    attributes: dict[str, str]
    offset: int


def parse_html(source: str, users: Mapping[int, User]) -> tuple[str, list[Entity]]:
    text, position = "", 0
    entities: list[Entity] = []
    stack: list[OpenTag] = []
    while tag := TAG_NAME.search(source, position):
        text += _unescape(source[position : tag.start()])
        closing, name = bool(tag[1]), tag[2].lower()
        where = f"at byte offset {len(source[: tag.start()].encode())}"
        if not closing and name not in TYPES:
            raise BadMarkup(f'Unsupported start tag "{name}" {where}')
        attributes, position = ({}, tag.end()) if closing else _attributes(source, tag.end())
        if not (end := TAG_END.match(source, position)):
            raise BadMarkup(f"Unclosed {'end' if closing else 'start'} tag {where}")
        position = end.end()
        if not closing:
            _check(name, attributes, where)
            stack.append(OpenTag(name, attributes, utf16_length(text)))
        elif not stack:
            raise BadMarkup(f"Unexpected end tag {where}")
        elif name and name != stack[-1].name:
            raise BadMarkup(f'Unmatched end tag {where}, expected "</{stack[-1].name}>", found "</{name}>"')
        else:
            _close(stack, utf16_length(text), entities, users)
    if stack:
        raise BadMarkup(f'Can\'t find end tag corresponding to start tag "{stack[-1].name}"')
    # Tags close from the inside out, and the outer of two equal stretches must come first.
    return text + _unescape(source[position:]), entities[::-1]


def _unescape(text: str) -> str:
    def character(match: re.Match[str]) -> str:
        if match[1]:
            return NAMED[match[1]]
        code = int(match[2]) if match[2] else int(match[3], 16)
        return chr(code) if 0 < code < 0x10FFFF and not 0xD800 <= code <= 0xDFFF else match[0]

    return ESCAPE.sub(character, text)


def _attributes(source: str, position: int) -> tuple[dict[str, str], int]:
    attributes = {}
    while match := ATTRIBUTE.match(source, position):
        attributes[match[1].lower()] = _unescape(match[2] or match[3] or match[4] or "")
        position = match.end()
    return attributes, position


def _check(name: str, attributes: dict[str, str], where: str) -> None:
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise BadMarkup(f'Tag "span" must have class "tg-spoiler" {where}')
    if name == "tg-emoji" and not attributes.get("emoji-id", "").isdecimal():
        raise BadMarkup("Invalid custom emoji identifier specified")
    if name == "tg-time" and not re.fullmatch(r"[0-9]{1,10}", attributes.get("unix", "")):
        raise BadMarkup(f"Invalid Unix time specified {where}")
    if name == "tg-time" and not TIME_FORMAT.fullmatch(attributes.get("format", "")):
        raise BadMarkup(f"Invalid date format used {where}")


def _close(stack: list[OpenTag], end: int, entities: list[Entity], users: Mapping[int, User]) -> None:
    tag = stack.pop()
    if tag.name == "code" and stack and stack[-1].name == "pre":
        stack[-1].attributes.update(tag.attributes)
    elif (details := _details(tag, users)) is not None:
        stretch = {"type": TYPES[tag.name], "offset": tag.offset, "length": end - tag.offset}
        entities.append(Entity.model_validate(stretch | details))


def _details(tag: OpenTag, users: Mapping[int, User]) -> dict[str, object] | None:
    """What a tag adds to its entity, or None for a link that Telegram would quietly drop."""
    attributes = tag.attributes
    match tag.name:
        case "a":
            url = attributes.get("href", "")
            if mention := MENTION.fullmatch(url):
                user = users.get(int(mention[1]))
                return {"type": "text_mention", "user": user} if user else None
            return {"url": url} if LINK.fullmatch(url) else None
        case "blockquote" if "expandable" in attributes:
            return {"type": "expandable_blockquote"}
        case "pre":
            return {"language": attributes.get("class", "").removeprefix("language-") or None}
        case "tg-emoji":
            return {"custom_emoji_id": attributes["emoji-id"]}
        case "tg-time":
            return {"unix_time": attributes["unix"], "date_time_format": attributes.get("format", "")}
    return {}
