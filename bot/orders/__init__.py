"""Reads a typed message into an order, from nothing but its author's view and previews.

| From | To | In |
|---|---|---|
| A view | What each word may mean | `words` |
| Text | Words, cells, names and numbers | `scanning` |
| Those | Phrases and their clauses, each more or less sure to be a deed | `syntax` |
| All the clauses | A script, with each deed once | `deeds` |
| A clause | The actions that it may mean | `actions` |
| Those | Whole legal plans | `planning` |

`message` goes as far as the script, and `reading` decides whether to run a plan or to ask. `rounds` cuts a
message that orders several units into parts, and has each read in that way.
"""

from bot.orders.answers import Again, Ambiguous, Illegal, Malformed, Question, Reading, Step
from bot.orders.hint import example
from bot.orders.reading import read_order, read_value
from bot.orders.rounds import read_round, unit_order

__all__ = [
    "Again",
    "Ambiguous",
    "Illegal",
    "Malformed",
    "Question",
    "Reading",
    "Step",
    "example",
    "read_order",
    "read_round",
    "read_value",
    "unit_order",
]
