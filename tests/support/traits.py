"""What the suites that run on every ruleset must be told of each, in `rulesets/<id>.py`."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import NamedTuple


class Secrets(NamedTuple):
    """What one ruleset hides."""

    resample: Callable
    """(rules, state, viewer, rng): draws anew, in place, all that the viewer does not know, if anything."""
    goes_unnoticed: Callable
    """(before, entry, after, viewer): whether the viewer has no way to tell that a log entry happened."""
    finds_out: Callable
    """(before, action, after, seat): whether a seat's own action rightly showed them something new."""


class Traits(NamedTuple):
    assert_sound: Callable
    """(state): asserts what must hold at every moment."""
    secrets: Secrets | None
    """None if nothing is hidden once the battle has begun."""
    tables: Sequence[tuple]
    """For each recorded battle, its number of seats, whether they form teams, and perhaps its map."""
    succeeds: Callable
    """(rules, state, seat, action, context): carries an action that has odds out, in place, against the best
    resistance, and says whether it came off. None if it never came to a roll."""
    is_down: Callable
    """(state, seat): whether the seat can fight no more."""
    idle_actions: Sequence[str] = ()
    """The answers with which a player harms nobody."""
    pays: Callable | None = None
    """(before, after, key): checks a cost that no gauge shows, and says whether there was one."""
    hides_dice: bool = False
    """Some dice are thrown before everybody may see them."""
    hides_actions: bool = True
    """Some actions go wholly unnoticed by some viewer."""
    secret_deeds: Sequence[str] = ()
    """What a player can do in their first turn that no enemy can notice."""
    house_rules: dict = {}
    """Those that random battles are always played by, to keep them short."""


def traits_of(ruleset):
    return import_module(f"tests.support.rulesets.{ruleset}").TRAITS
