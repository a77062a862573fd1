"""Registers rulesets, and refuses one whose action or edit has the name of somebody else's command.

Requests and stored logs call everything by a bare name, so such an action would never reach its rules.
"""

from engine.protocol.order import GENERAL_ACTIONS
from engine.rules.contract import REST, AnyRuleset

_LOBBY = {
    "join",
    "leave",
    "begin",
    "cancel",
    "switch_team",
    "add_computer",
    "remove_computer",
    "remove_player",
}
_LOBBY |= {"revoke_invitation", "choose_kit", "build_kit", "keep_kit", "drop_kit", "hide_hints"}
_LOBBY |= {"add_commentator", "remove_commentator", "accept_commentators", "decline_commentators"}
_REFEREE = {"start", "resign", "time_out", "attempt", "ping", "talk", "hold", "ruled", "chair", "substitute"}
_REFEREE |= {"extend", "close", "notice", "abandon", "prose", "withdraw_order", REST, *GENERAL_ACTIONS}
_PREFIXES = ("gm_", "set_", "bench_")
"""Of the GM's commands, a lobby's settings and the kit builder's changes."""

_GM = {"roll", "dice", "publish", "skip", "pause", "resume", "undo", "kick", "replace", "keep", "say", "end"}
_GM |= {"approve", "refuse", "take", "pass", "computer", "view", "sees", "log"}
_GM |= {"rest", "loot", "xp", "revive", "sheet", "title", "audit", "finish"}
"""The words after /gm, among which a ruleset's edits stand."""


def register(*rulesets: AnyRuleset) -> dict[str, AnyRuleset]:
    """The rulesets by their ids. Raises ValueError if one uses a reserved name."""
    for rules in rulesets:
        for name in rules.action_names:
            if name in _LOBBY or name in _REFEREE or name.startswith(_PREFIXES):
                raise ValueError(f"{rules.id} cannot have an action named {name!r}: the name is reserved")
        for name in rules.edit_names:
            if name in _GM:
                raise ValueError(f"{rules.id} cannot have an edit named {name!r}: the name is reserved")
    return {rules.id: rules for rules in rulesets}
