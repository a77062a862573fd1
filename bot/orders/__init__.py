"""Reads a typed message into an order, from nothing but its author's view and previews.

| From | To | In |
|---|---|---|
| Text | Words, cells, names and numbers | `scanner`, with `vocabulary`, `lexicon`, `morphology` and `figures` |
| Those | Phrases: story, speech, asides, questions and conditions | `phrases`, `speech`, `conditions` |
| A phrase | Clauses, each more or less sure to be a deed | `grammar`, `certainty` |
| All the clauses | Each deed once, corrected and summed up | `script`, `retelling` |
| A clause | The actions that it may mean | `meanings`, with `fitting`, `targets`, `values`, `ways` and `hands` |
| Those | Whole legal plans | `search`, `plans`, `branches` |

`message` runs the first four stages, and `reading` decides whether to run a plan or to ask.
"""

from bot.orders.answers import Ambiguous, Illegal, Malformed, Question, Reading, Step
from bot.orders.hint import example
from bot.orders.reading import read_order, read_value

__all__ = [
    "Ambiguous",
    "Illegal",
    "Malformed",
    "Question",
    "Reading",
    "Step",
    "example",
    "read_order",
    "read_value",
]
