"""How long it takes to read an order of the greatest length, be it a story or made to be slow."""

import gc
import time
from contextlib import suppress
from random import Random
from statistics import quantiles

from bot.orders import read_order, read_round
from bot.orders.reading import MOST_CHARACTERS
from bot.orders.words.morphology import analysed
from engine.protocol.refusal import Refusal
from tests.bot.orders.scoring import LABELLED, rows_of, untouched
from tests.bot.orders.situations import NAMES

LETTERS = "абвгдежзиклмнопрстуфхцчшщыэюя"
REPEATED = (
    "а ", "и 2 ", "Ж1 ", "стреляю, ", "иду на Б6, отхожу ", "не ", "если увижу, ", "(4 ОД) ",
    "«а! ", "— а, ", "*", "((", ")", "?",
    "1. ", "9", "ой, нет, ", "Бориса ",
    "shoot ", "hit him and ", "going to ", "вслух: ", "👩‍🚀", "я", "\n",
)  # fmt: skip


async def measure(size, report):
    """Each text is read once, with no word of it remembered from an earlier one."""
    rng = Random(0)
    rows = [row for path in sorted(LABELLED.glob("*.tsv")) for row in rows_of(path)]
    for row in rows:
        _time(row, row.text)
    _time_a_round(rng, rows)
    gc.freeze()  # As a worker does. A collection that walked this whole process would be timed too.
    figures = {}
    for kind, write in (
        ("story", _story),
        ("jumble", _jumble),
        ("gibberish", _gibberish),
        ("repeats", _repeats),
    ):
        sample = rng.choices(rows, k=size.long_orders)
        figures[kind] = [_time(row, write(rng, row, rows)[-MOST_CHARACTERS:]) for row in sample]
    figures["round"] = [_time_a_round(rng, rows) for _ in range(size.long_orders // 5)]
    figures["all"] = [taken for times in figures.values() for taken in times]
    figures["as_labelled"] = [_time(row, row.text) for row in rows]
    report(order_reading_ms={kind: _summary(times) for kind, times in figures.items()})


def _time(row, text):
    view, preview = untouched(row.situation, row.alphabet)
    analysed.cache_clear()
    began = time.thread_time()
    with suppress(Refusal):
        read_order(text, view, NAMES[row.player], preview)
    return 1000 * (time.thread_time() - began)


def _time_a_round(rng, rows):
    """Orders for every frame, each with a story of its own."""
    prose = [
        row.text
        for row in rows
        if row.kind == "chatter" and "?" not in row.text and row.alphabet == "cyrillic"
    ]
    parts = (
        f"«{' '.join(rng.choices(prose, k=10))}.» {unit} атакует {rng.randint(21, 25)}."
        for unit in range(11, 16)
    )
    text, (view, _) = "\n".join(parts)[-MOST_CHARACTERS:], untouched("fr_pick", "cyrillic")
    analysed.cache_clear()
    began = time.thread_time()
    with suppress(Refusal):
        read_round(text, view, NAMES["Анна"], {}, least=2)
    return 1000 * (time.thread_time() - began)


def _summary(times):
    cuts = quantiles(times, n=100, method="inclusive")
    return {"p50": round(cuts[49], 1), "p99": round(cuts[98], 1)}


def _story(rng, row, rows):
    """Other people's prose and chatter, and then the order as its summary."""
    told = [
        other.text for other in rows if other.kind in ("prose", "chatter") and other.alphabet == row.alphabet
    ]
    return " ".join(rng.choices(told, k=60)) + rng.choice(["\nИтог: ", "\n", " "]) + row.text


def _jumble(rng, row, rows):
    words = [word for other in rng.choices(rows, k=100) for word in other.text.split()]
    return " ".join(rng.sample(words, len(words)))


def _gibberish(rng, row, rows):
    longest = rng.choice([3, 6, 12, 30])
    return (
        " ".join("".join(rng.choices(LETTERS, k=rng.randint(2, longest))) for _ in range(700))
        + f". {row.text}"
    )


def _repeats(rng, row, rows):
    return "".join(rng.choices(rng.sample(REPEATED, rng.randint(1, 3)), k=MOST_CHARACTERS)) + f" {row.text}"
