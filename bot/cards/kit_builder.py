"""The private lobby card while its reader builds a kit of their own."""

from markupsafe import Markup

from bot.buttons import Row, button, in_rows
from bot.cards import Sheet
from bot.cards.parts import time_left
from bot.post import Post, bold, italic, joined, lines, paragraphs
from engine.protocol.prompt import Prompt
from engine.protocol.slate import Slate, Tap


def taps_of(builder: Prompt) -> list[Tap]:
    """All that can be done, in the order of the card's buttons, which name a tap by its place here."""
    slated = [tap for slate in builder.slates for row in slate.rows for tap in row.taps]
    tapped = {tap.action for tap in slated}
    plain = [
        option
        for option in builder.options
        if option.enabled and not option.params and option.action not in tapped
    ]
    return [*slated, *(Tap(label=option.label, action=option.action) for option in plain)]


def kit_builder_card(sheet: Sheet, builder: Prompt) -> Post:
    speaker = sheet.speaker
    keys = [
        button(
            speaker(tap.label),
            sheet.call("build", f"{sheet.view.seq} {place}"),
            "success" if tap.chosen else "primary" if tap.action == builder.default.action else None,
        )
        for place, tap in enumerate(taps_of(builder))
    ]
    rows: list[Row] = []
    for slate in builder.slates:
        counts = [len(row.taps) for row in slate.rows if row.taps]
        # Rows with one tap each are a list to pick from, and so may share a line.
        for count in [sum(counts)] if set(counts) == {1} else counts:
            own, keys = keys[:count], keys[count:]
            rows += in_rows(own, 2)
    text = paragraphs(
        lines(bold(f"🛠 {speaker.say('bench-title')}"), speaker(builder.title)),
        lines(*(speaker(line.text) for line in builder.detail)),
        # On a phone only the end of the card is in sight, so what the keys change comes last.
        *(_slate(sheet, slate) for slate in sorted(builder.slates, key=_has_taps)),
        time_left(sheet, sheet.view.clock, "card-time-ends") if sheet.view.status == "preparing" else None,
    )
    return Post.of(text, *rows, *in_rows(keys, 2))


def _has_taps(slate: Slate) -> bool:
    return any(row.taps for row in slate.rows)


def _slate(sheet: Sheet, slate: Slate) -> Markup:
    speaker = sheet.speaker
    rows = (
        joined(
            " · ",
            bold(f"▸ {speaker(row.name)}") if row.state == "active" else speaker(row.name),
            None if row.value is None else bold(str(row.value)),
            italic(speaker(row.note)) if row.note else None,
        )
        for row in slate.rows
    )
    return lines(bold(speaker(slate.title)), *rows)
