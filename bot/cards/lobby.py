"""A lobby's card: in its group, where everyone reads it, and in private, where kits are picked."""

from aiogram.types import InlineKeyboardButton as Button
from markupsafe import Markup

from bot.buttons import (
    MOST_IN_A_ROW,
    MOST_ROWS,
    ROW_CHARACTERS,
    Call,
    Row,
    Style,
    app_button,
    button,
    in_rows,
    link,
)
from bot.cards import Sheet
from bot.cards.kit_builder import kit_builder_card
from bot.cards.lesson import lesson_button
from bot.cards.parts import counted, master, seal, team_mark, time_left, title
from bot.cards.settings import SettingKeys
from bot.commentary import lines as commentary_lines
from bot.matchmaking.cards import strangers_row
from bot.post import Post, bold, italic, joined, length, lines, paragraphs, quote
from engine.lobby.kit_building import BUILD
from engine.protocol.catalogue import KitCard
from engine.protocol.text import Text
from engine.protocol.view import LobbyView
from engine.rules.computer import LEVELS

ROOM_FOR_KITS = 2800
COMPUTERS_PAGE = "computers"
PRACTICE_TERMS = ("rules", "level", "kit_set")
"""They have keys on a practice's card itself."""
CHIEF_TERMS = ("kit_set", "scene", "refereed", "carry_over", "teams", "pace")
"""The other settings are folded away with the seal."""


def group_lobby_card(sheet: Sheet, lobby: LobbyView, page: str) -> Post:
    say = sheet.speaker.say
    pick_kit = link(f"🎒 {say('option-choose-kit')}", sheet.links.invitation(sheet.view.id))
    rows: list[Row] = []
    if sheet.view.status == "preparing":
        rows = [[pick_kit]]
    elif sheet.view.status == "open":
        telegram_membership = [
            _command(sheet, "join", "option-join", "success"),
            _command(sheet, "leave", "option-leave"),
        ]
        switch = _command(sheet, "side", "option-switch-team") if lobby.teams else None
        rows = [
            telegram_membership,
            *(_settings_rows(sheet, lobby, page, above=1) or [[pick_kit, switch], _host_row(sheet)]),
        ]
    return Post.of(paragraphs(_summary(sheet, lobby), _small_print(sheet)), *rows)


def private_lobby_card(
    sheet: Sheet, lobby: LobbyView, page: str, hosting: bool, night: Text | None = None
) -> Post:
    """`night` says what the reader's is, if it will count."""
    view, say = sheet.view, sheet.speaker.say
    is_open, may_pick = view.status == "open", sheet.option("choose_kit") is not None
    if lobby.building and view.prompt:
        return kit_builder_card(sheet, view.prompt)
    invitation = sheet.links.invitation(view.id, view.invitation)
    may_set = hosting and (is_open or lobby.practice)
    text = paragraphs(
        _summary(sheet, lobby),
        _kits(sheet, lobby) if may_pick else None,
        lines(say("card-invite"), invitation) if is_open and hosting else None,
        f"🌙 {sheet.speaker(night)}" if night and view.status != "cancelled" else None,
        f"📺 {say('card-broadcast-command')}" if lobby.broadcast and view.role == "player" else None,
        _small_print(sheet),
    )
    if view.status == "cancelled":
        return Post.of(text, strangers_row(sheet))
    if may_set and (settings := _settings_rows(sheet, lobby, page)):
        return Post.of(text, *settings)
    share = link(f"📨 {say('button-invite')}", sheet.links.share(invitation, say("card-share-text")))
    lesser = [
        share if is_open and not view.strangers and (hosting or view.role in ("player", "gm")) else None,
        _command(sheet, "side", "option-switch-team") if sheet.option("switch_team") else None,
        _command(sheet, "leave", "option-leave") if sheet.option("leave") else None,
        button(f"🌙 {say('night-button')}", Call("night")) if night else None,
        app_button(say("button-open"), sheet.links.mini_app(view.id), None),
    ]
    above = [[lesson_button(sheet.speaker, view.ruleset)]] if lobby.offers_lesson else []
    beneath = [
        *([[_command(sheet, "join", "option-join", "success")]] if sheet.option("join") else []),
        *([_host_row(sheet)] if is_open and hosting else _practice_rows(sheet) if may_set else []),
        *in_rows(filter(None, lesser), 3),
    ]
    kits = _kit_rows(sheet, lobby, MOST_ROWS - len(above) - len(beneath)) if may_pick else []
    return Post.of(text, *above, *kits, *beneath)


def begun_card(sheet: Sheet) -> Post:
    """What is left of a private lobby card. The seal stays, to be compared with the seed at the end."""
    return Post.of(lines(title(sheet), sheet.speaker.say("card-begun"), seal(sheet)))


def _summary(sheet: Sheet, lobby: LobbyView) -> Markup:
    view, speaker = sheet.view, sheet.speaker
    count = (
        f"{len(lobby.seats)}/{lobby.map.max_seats}" if view.status == "open" and not view.strangers else None
    )
    seats = (
        joined(
            " ",
            "🤖" if seat.computer else "✅" if seat.ready else "⏳",
            team_mark(seat.side) if lobby.teams else None,
            bold(speaker.inline(seat.name)),
            italic(speaker.say("card-host"))
            if seat.host and not (view.tournament or lobby.practice)
            else None,
            None if seat.ready else f"· {speaker.say('card-no-kit')}",
        )
        for seat in lobby.seats
    )
    commentators = commentary_lines.with_standing(speaker, view.commentary)
    heading = lines(title(sheet), joined(" · ", speaker(view.headline), count), master(sheet))
    return heading if view.status == "cancelled" else paragraphs(heading, lines(*seats), commentators)


def _small_print(sheet: Sheet) -> Markup | None:
    view = sheet.view
    if view.status == "cancelled":
        return None
    keys = _keys(sheet)
    chief = (keys.reading(name) for name in keys.settings if name in CHIEF_TERMS)
    lesser = [
        keys.reading(name) for name in keys.settings if name not in ("rules", "map", "level", *CHIEF_TERMS)
    ]
    kits_end = "card-time-ends" if view.tournament else "card-kits-end"
    if view.lobby and view.lobby.needs_everyone:
        kits_end = "card-kits-needed"
    ending = time_left(sheet, view.clock, "card-lobby-ends" if view.status == "open" else kits_end)
    warning = f"📺 {sheet.speaker(view.lobby.broadcast)}" if view.lobby and view.lobby.broadcast else None
    return lines(
        *chief, warning, None if view.lobby and view.lobby.practice else ending, seal(sheet, *lesser)
    )


def _kits(sheet: Sheet, lobby: LobbyView) -> Markup:
    speaker = sheet.speaker
    chosen = next((kit for kit in lobby.kits if kit.id == lobby.my_kit), None)
    heading = lines(
        speaker.say("card-your-kit", kit=chosen.name) if chosen else None,
        speaker(sheet.view.prompt.title) if sheet.view.prompt else None,
    )
    described = [_kit(sheet, number, kit) for number, kit in enumerate(lobby.kits, 1)]
    if length(lines(*described)) > ROOM_FOR_KITS:
        described = [bold(f"{number}. {speaker(kit.name)}") for number, kit in enumerate(lobby.kits, 1)]
    return lines(bold(heading), quote(described, folded=chosen is not None))


def _kit(sheet: Sheet, number: int, kit: KitCard) -> Markup:
    speaker = sheet.speaker
    stats = " · ".join(f"{speaker(stat.label)} {stat.value}" for stat in kit.stats)
    items = ", ".join(counted(speaker, item) for item in kit.items)
    heading = joined(" — ", bold(f"{number}. {speaker(kit.name)}"), stats)
    return lines(heading, joined(" ", f"{items}.", italic(speaker(kit.blurb))))


def _kit_rows(sheet: Sheet, lobby: LobbyView, room: int) -> list[Row]:
    """Kits go by number and name, or else by name, or else by the number that the card's text gives them."""
    build = (
        [button(f"🛠 {sheet.speaker(BUILD.label)}", sheet.call("build"))] if sheet.option(BUILD.action) else []
    )

    def keys(form: str, chosen_form: str) -> list[Button]:
        return [
            button(
                (chosen_form if kit.id == lobby.my_kit else form).format(
                    number=number, name=sheet.speaker(kit.name)
                ),
                _kit_call(sheet, number, kit),
                "success" if kit.id == lobby.my_kit else None,
            )
            for number, kit in enumerate(lobby.kits, 1)
        ]

    if len(rows := in_rows([*keys("{number}. {name}", "✓ {name}"), *build], 2)) <= room:
        return rows
    are_short = all(3 * len(sheet.speaker(kit.name)) <= ROW_CHARACTERS for kit in lobby.kits)
    if are_short and len(rows := in_rows([*keys("{name}", "✓{name}"), *build], 3)) <= room:
        return rows
    icons = [key.model_copy(update={"text": "🛠"}) for key in build if room == 1]
    return [*in_rows([*keys("{number}", "✓{number}"), *icons], MOST_IN_A_ROW), [] if icons else build]


def _kit_call(sheet: Sheet, number: int, kit: KitCard) -> Call:
    """By its id if that fits, and cannot be taken for another kit's number."""
    call = sheet.call("kit", kit.id)
    return call if call.fits and not kit.id.isdecimal() else sheet.call("kit", str(number))


def _host_row(sheet: Sheet) -> Row:
    computers = button(f"🤖 {sheet.speaker.say('computer-button')}", sheet.call("terms", COMPUTERS_PAGE))
    return [_keys(sheet).opener(), computers, _command(sheet, "begin", "option-begin", "primary")]


def _practice_rows(sheet: Sheet) -> list[Row]:
    keys = _keys(sheet)
    kit_sets = keys.key("kit_set") if "kit_set" in keys.settings else None
    return [[keys.key("rules"), kit_sets], [keys.key("level"), keys.opener()]]


def _settings_rows(sheet: Sheet, lobby: LobbyView, page: str, above: int = 0) -> list[Row]:
    if page == COMPUTERS_PAGE:
        return _computer_rows(sheet, lobby)
    take = button(f"⚖️ {sheet.speaker.say('gm-chair-take')}", sheet.call("gm", "take"))
    commentators = None if sheet.view.campaign else commentary_lines.opener(sheet.speaker, sheet.view.id)
    back = "" if lobby.practice and page in PRACTICE_TERMS else None
    keys = _keys(sheet)
    return keys.rows(
        page,
        *(
            []
            if lobby.practice
            else [[None if sheet.view.gm else take, commentators], keys.telegram_membership()]
        ),
        back=back,
        above=above,
    )


def _computer_rows(sheet: Sheet, lobby: LobbyView) -> list[Row]:
    speaker = sheet.speaker
    adders = [
        button(f"+ {speaker.say(f'computer-level-{level}')}", sheet.call("bot", level)) for level in LEVELS
    ]
    removers = [
        button(f"− {speaker(seat.name)}", sheet.call("bot", str(number)))
        for number, seat in enumerate(lobby.seats)
        if seat.computer
    ]
    done = button(f"✓ {speaker.say('button-done')}", sheet.call("terms"), "primary")
    return [adders, *in_rows(removers, 2 if len(removers) <= 6 else 3), [done]]


def _keys(sheet: Sheet) -> SettingKeys:
    return SettingKeys(sheet.view.id, sheet.view.anytime, sheet.speaker)


def _command(sheet: Sheet, command: str, key: str, style: Style = None) -> Button:
    return button(sheet.speaker.say(key), sheet.call(command), style)
