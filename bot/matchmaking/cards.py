"""The card of a search, the buttons that lead to one, and the alert of a group's lobby."""

from aiogram.types import InlineKeyboardButton as Button

from bot.buttons import Call, Row, Style, app_button, button, in_rows, link
from bot.cards import Sheet
from bot.cards.parts import title
from bot.links import Links
from bot.post import Post, bold, countdown, italic, joined, lines, paragraphs
from engine.lobby.settings import pace_name
from engine.matchmaking.state import Wish
from engine.matchmaking.view import SearchView
from engine.services.people.groups import Group
from engine.services.rooms.room import CATALOGUES
from engine.timing.paces import PACES
from locales.speaker import Speaker

HERE, STOP, COMPUTER, PICK = "here", "stop", "computer", "pick"
"""What the buttons of a search's card ask for."""
IN_APP = "queue"
OFF = "off"


def find_button(speaker: Speaker, wish: Wish | None = None, style: Style = None) -> Button:
    return button(f"🔎 {speaker.say('queue-find')}", Call("play", args=_words(wish) if wish else ""), style)


def strangers_row(sheet: Sheet) -> Row:
    """Beneath the end of a battle or a lobby that the queue found."""
    if not (sheet.view.strangers and sheet.view.role == "player"):
        return []
    say = sheet.speaker.say
    return [
        button(f"🔎 {say('queue-find-another')}", Call("play")),
        button(f"🚫 {say('queue-refuse')}", sheet.call("refuse")),
    ]


def search_card(view: SearchView, speaker: Speaker, links: Links) -> Post:
    say, wish = speaker.say, Wish(view.ruleset, view.pace)
    heading = lines(joined(" ", "🔎", bold(speaker(view.headline))), wish_name(speaker, wish))
    change = button(f"⚙️ {say('queue-change')}", Call("search", args=f"{PICK} {_words(wish)}"))
    computer = button(f"🤖 {say('queue-computer')}", Call("search", args=COMPUTER))
    stop = button(say("queue-stop"), Call("search", args=STOP))
    ending = joined(" ", "⏱", say("queue-ends"), countdown(view.deadline)) if view.deadline else None
    if view.stage == "asked":
        here = button(say("queue-here"), Call("search", args=HERE), "success")
        return Post.of(paragraphs(heading, say("queue-about-asked"), ending), [here, stop])
    if view.stage != "waiting":
        practice = button(say("practice-button"), Call("practice", args=wish.ruleset))
        return Post.of(heading, [find_button(speaker, wish, "primary")], [change], [practice])
    others = [Wish(pool.ruleset, pool.pace) for pool in view.elsewhere]
    text = paragraphs(
        heading,
        say("queue-about"),
        lines(ending, italic(say("queue-elsewhere")) if others else None),
    )
    return Post.of(
        text,
        *([button(f"👥 {wish_name(speaker, other)}", Call("play", args=_words(other)))] for other in others),
        [computer],
        [change],
        [stop, app_button(say("button-open"), links.mini_app(IN_APP), None)],
    )


def wish_picker(speaker: Speaker, wish: Wish) -> Post:
    """Nothing changes until its last button is tapped."""

    def choice(label: str, then: Wish) -> Button:
        call = Call("search", args=f"{PICK} {_words(then)} again")
        return button(f"✓ {label}", call, "success") if then == wish else button(label, call)

    rules = (choice(speaker(card.name), Wish(ruleset, wish.pace)) for ruleset, card in CATALOGUES.items())
    paces = (choice(speaker(pace_name(pace)), Wish(wish.ruleset, pace)) for pace in PACES)
    text = lines(speaker.say("queue-pick"), bold(wish_name(speaker, wish)))
    return Post.of(text, *in_rows(rules, 2), *in_rows(paces, 4), [find_button(speaker, wish, "primary")])


def wish_name(speaker: Speaker, wish: Wish) -> str:
    return speaker.say("queue-wish", rules=CATALOGUES[wish.ruleset].name, pace=pace_name(wish.pace))


def lobby_alert(sheet: Sheet, group: Group, pace: int) -> Post:
    """It names nobody, as it is never drawn again."""
    say = sheet.speaker.say
    text = lines(
        joined(" ", "🔔", say("alert-opened", group=group.title)),
        title(sheet),
        joined(": ", say("setting-pace"), sheet.speaker(pace_name(pace))),
    )
    join = link(say("option-join"), sheet.links.invitation(sheet.view.id), "success")
    return Post.of(text, [join], [stop_alerts_button(say("alert-stop"), group)])


def stop_alerts_button(label: str, group: Group) -> Button:
    return button(f"🔕 {label}", Call("notify", group.id, OFF))


def _words(wish: Wish) -> str:
    return f"{wish.ruleset} {wish.pace}"
