"""Reads a typed message into an order, from nothing but its author's view and previews.

| From | To | In |
|---|---|---|
| Text | Words, cells, names and numbers | `scanner`, `vocabulary`, `morphology`, `figures` |
| Those | Phrases of story, speech, asides and questions | `phrases`, `conditions`, `context` |
| A phrase | Clauses, each more or less sure to be a deed | `grammar`, `certainty` |
| All the clauses | A script, with each deed once | `assembly`, `amendments`, `retelling`, `summaries` |
| A clause | The actions that it may mean | `meanings`, `fitting`, `targets`, `values`, `ways` |
| Those | Whole legal plans | `search`, `plans`, `branches` |

`message` runs the first four stages, and `reading` decides whether to run a plan or to ask. `rounds` cuts a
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
