"""The units of a view, as lines of text in more or less detail."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from markupsafe import Markup

from bot.cards import Sheet
from bot.cards.dice import thrown
from bot.cards.parts import counted, team_mark
from bot.post import bold, italic, joined, lines, struck
from engine.protocol.scene import Figure, Gauge, Item, Unit
from engine.protocol.text import CellName

K = TypeVar("K")


def rosters(sheet: Sheet) -> list[Markup]:
    """Four forms, each briefer than the last."""
    units = sheet.view.units
    if sheet.view.board is None:
        own = _by_place(sheet, _line, only_mine=True)
        return [_by_place(sheet, _card), _by_place(sheet, _line), lines(own, _at_a_glance(sheet)), own]
    mine, others = (
        [unit for unit in units if unit.mine],
        [unit for unit in units if not unit.mine and not unit.out],
    )
    seen = lines(*(_other(sheet, unit) for unit in others if not unit.tag), _companies(sheet, others))
    if len(mine) == 1 and not mine[0].tag:
        own = _own(sheet, mine[0])
        return [lines(own, seen), lines(own, _at_a_glance(sheet)), own, own.split("\n")[0]]
    in_play = [unit for unit in mine if not unit.out]
    aimed_at = {cell for ray in sheet.view.rays for cell in (ray.origin, ray.to)}
    engaged = lines(
        *(
            _member(sheet, unit, True)
            for unit in others
            if unit.tag and (unit.active or unit.cell in aimed_at)
        )
    )
    is_choosing = not any(unit.active for unit in units)
    company = (_member(sheet, unit, unit.active or (is_choosing and not unit.spent)) for unit in in_play)
    acting = lines(*(_member(sheet, unit, True) for unit in mine if unit.active))
    plain = lines(*(_member(sheet, unit, unit.active) for unit in in_play))
    fire = lines(*(f"🎯 {sheet.speaker(ray.label)}" for ray in sheet.view.rays if ray.label))
    return [lines(*company, engaged, seen, fire), lines(plain, fire), acting, acting]


def _at_a_glance(sheet: Sheet) -> Markup:
    """The others who are in sight, in one paragraph, with where they stand and their health."""
    speaker, told = sheet.speaker, []
    for unit in sheet.view.units:
        if not (unit.mine or unit.out) and (unit.cell or not sheet.view.board):
            mark = ("🤝" if unit.friendly else "👁") if unit.cell else team_mark(unit.side)
            where = bold(speaker(CellName(cell=unit.cell))) if unit.cell else None
            health = f"♥{unit.gauges['hp'].value}" if "hp" in unit.gauges else None
            told.append(joined(" ", mark, speaker.inline(unit.name), where, health))
    return joined(", ", *told)


def dossiers(sheet: Sheet) -> Markup:
    """The small print of the items of units that have no map to stand on."""
    speaker, told = sheet.speaker, []
    for unit in sorted(sheet.view.units, key=lambda unit: not unit.mine):
        details = [f"{speaker(item.name)}: {speaker(item.detail)}" for item in unit.items if item.detail]
        if details and not unit.out and not sheet.view.board:
            told.append(joined(" ", bold(f"{speaker.inline(unit.name)}."), "; ".join(details)))
    return lines(*told)


def _by_place(sheet: Sheet, show: Callable[[Sheet, Unit], Markup], only_mine: bool = False) -> Markup:
    units = [unit for unit in sheet.view.units if unit.mine or not (only_mine or unit.out)]
    out = [struck(sheet.speaker.inline(unit.name)) for unit in sheet.view.units if unit.out and not unit.mine]
    places = _grouped(units, lambda unit: sheet.speaker(unit.place) if unit.place and not unit.out else "")
    return lines(
        *(
            lines(
                italic(f"📍 {place}") if place else None,
                *(show(sheet, unit) for unit in _under_leaders(there)),
            )
            for place, there in sorted(places.items(), key=lambda pair: not pair[0])
        ),
        joined(" ", "☠️", joined(", ", *out)) if out and not only_mine else None,
    )


def _under_leaders(units: Sequence[Unit]) -> list[Unit]:
    places = {unit.id: place for place, unit in enumerate(units)}
    return sorted(
        units, key=lambda unit: (places.get(unit.leader or "", places[unit.id]), unit.leader in places)
    )


def _line(sheet: Sheet, unit: Unit) -> Markup:
    speaker, name = sheet.speaker, sheet.speaker.inline(unit.name)
    if unit.out:
        return joined(
            " ", "☠️", speaker.say("card-you-are-out") if unit.mine and not unit.tag else struck(name)
        )
    is_me = unit.mine and not unit.tag and sheet.view.role == "player"
    title = speaker.say("panel-you", name=name) if is_me else name
    return joined(
        " · ",
        joined(
            " ", "↳" if unit.leader else None, "▶️" if unit.active else None, team_mark(unit.side), bold(title)
        ),
        *(_gauge(sheet, gauge) for gauge in unit.gauges.values()),
        *(_figure(sheet, figure) for figure in unit.figures),
    )


def _card(sheet: Sheet, unit: Unit) -> Markup:
    items = (_item(sheet, item, plain=True) for item in unit.items if item.in_hand or not item.detail)
    more = None if unit.out else joined(" · ", *items, _statuses(sheet, unit))
    return lines(_line(sheet, unit), more and joined("", "\N{NO-BREAK SPACE}" * 6, more))


def _own(sheet: Sheet, unit: Unit) -> Markup:
    speaker = sheet.speaker
    if unit.out:
        return joined(" ", "☠️", speaker.say("card-you-are-out"))
    where = f"📍 {speaker(CellName(cell=unit.cell))}" if unit.cell else None
    figures = (_figure(sheet, figure) for figure in unit.figures)
    belt = joined(" · ", *(_item(sheet, item) for item in unit.items if item.count))
    return lines(
        joined(" · ", where, *(_gauge(sheet, gauge) for gauge in unit.gauges.values()), *figures),
        joined(" · ", *(_item(sheet, item) for item in unit.items if not item.count)),
        belt and joined(" ", "🎒", belt),
        _statuses(sheet, unit),
    )


def _other(sheet: Sheet, unit: Unit) -> Markup | None:
    speaker, name = sheet.speaker, sheet.speaker.inline(unit.name)
    if unit.cell:
        return joined(
            " · ",
            f"{'🤝' if unit.friendly else '👁'} {name}",
            bold(speaker(CellName(cell=unit.cell))),
            *(
                f"{speaker(gauge.label)} {gauge.value}"
                for gauge in unit.gauges.values()
                if gauge.style == "bar"
            ),
            *(_figure(sheet, figure) for figure in unit.figures),
            *(speaker(item.name) for item in unit.items if item.in_hand),
            _statuses(sheet, unit),
        )
    if seen := unit.last_seen:
        return joined(" · ", f"👣 {name}", speaker(CellName(cell=seen.cell)), speaker(seen.when))
    return None


def _member(sheet: Sheet, unit: Unit, with_items: bool) -> Markup:
    """One of a seat's several units."""
    mark = team_mark(unit.side) + ("▶️" if unit.active else "✔️" if unit.spent else "")
    return joined(
        " · ",
        joined(" ", mark, bold(called(sheet, unit))),
        sheet.speaker(CellName(cell=unit.cell)) if unit.cell else None,
        *(_gauge(sheet, gauge) for gauge in unit.gauges.values() if gauge.value < gauge.max),
        *(_figure(sheet, figure) for figure in unit.figures),
        *(_item(sheet, item, plain=True) for item in unit.items if with_items),
        _statuses(sheet, unit),
    )


def _companies(sheet: Sheet, units: Iterable[Unit]) -> Markup:
    """A line a side, for the map shows the rest."""

    def placed(unit: Unit) -> Markup:
        where = sheet.speaker(CellName(cell=unit.cell)) if unit.cell else None
        return joined("\N{NO-BREAK SPACE}", bold(unit.tag or ""), where, "✓" if unit.spent else None)

    sides = _grouped((unit for unit in units if unit.tag and unit.cell), lambda unit: unit.side)
    return lines(
        *(joined(" ", team_mark(side), joined(", ", *map(placed, own))) for side, own in sides.items())
    )


def called(sheet: Sheet, unit: Unit) -> str:
    """Its name, with its tag unless that is in it."""
    name = sheet.speaker.inline(unit.name)
    return f"{unit.tag} {name}" if unit.tag and unit.tag not in name.replace("·", " ").split() else name


def _gauge(sheet: Sheet, gauge: Gauge) -> Markup:
    return joined(" ", sheet.speaker(gauge.label), bold(f"{gauge.value}/{gauge.max}"))


def _figure(sheet: Sheet, figure: Figure) -> Markup:
    value = "?" if figure.value is None else str(figure.value)
    dice = thrown(figure.dice) if len(figure.dice) > 1 else None
    return joined(" ", sheet.speaker(figure.label), struck(value) if figure.spoiled else bold(value), dice)


def _item(sheet: Sheet, item: Item, plain: bool = False) -> str:
    text = counted(sheet.speaker, item) + (
        f" {item.charges.value}/{item.charges.max}" if item.charges else ""
    )
    return bold(f"✋ {text}") if item.in_hand and not plain else text


def _statuses(sheet: Sheet, unit: Unit) -> Markup | None:
    return italic(" · ".join(map(sheet.speaker, unit.statuses))) if unit.statuses else None


def _grouped(units: Iterable[Unit], key: Callable[[Unit], K]) -> dict[K, list[Unit]]:
    groups: dict[K, list[Unit]] = {}
    for unit in units:
        groups.setdefault(key(unit), []).append(unit)
    return groups
