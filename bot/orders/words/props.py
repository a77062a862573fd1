"""The items that a player carries and the things on their map, by the keys of their names."""

from bot.orders.words.choices import key_of, senses_of
from bot.orders.words.roles import NOTHING, Role, Senses
from engine.protocol.scene import Marker
from engine.protocol.view import View


def markers_of(view: View) -> list[Marker]:
    """Those that stand for something on their cell."""
    return [marker for marker in view.markers if not marker.bearing]


def markers_named(view: View, keys: frozenset[str]) -> list[Marker]:
    markers = markers_of(view) if keys else []
    return [marker for marker in markers if not keys.isdisjoint(senses_of(marker.label))]


def markers_for(view: View, actions: frozenset[str]) -> list[Marker]:
    """Those that one of these actions is done to."""
    return [marker for marker in view.markers if marker.action and marker.action.action in actions]


def is_a_key(action: str) -> bool:
    """Whether it is the key of an item's name, which `Props.using` has put in place of an action."""
    return not action.isidentifier()


class Props:
    def __init__(self, view: View, own_names: frozenset[str]) -> None:
        """`own_names` are those of all that a group has made up, be it a weapon or not."""
        items = [item for unit in view.units if unit.mine for item in unit.items]
        self._view = view
        self._uses = {key_of(item.name): item.action or None for item in items if item.count}
        self._weapons = {key_of(item.name) for item in items if not item.count}
        self._own_names = own_names
        self.friends = frozenset(unit.id for unit in view.units if unit.friendly and not unit.mine)
        self.actions = frozenset(filter(None, self._uses.values()))
        """Those that use up a carried item."""
        self.marked_actions = frozenset(marker.action.action for marker in view.markers if marker.action)
        self.are_about = bool(self._uses or self.marked_actions)

    def meant_by(self, senses: Senses) -> frozenset[str]:
        """Of several that a word may mean, those that are in view."""
        keys = senses.get(Role.PROP, NOTHING)
        if self.are_about and Role.THING in senses:
            own = senses[Role.THING] & self._own_names
            keys |= {key for key in own if key in self._uses or self.fetching(frozenset({key}))}
        in_view = frozenset(key for key in keys if key in self._uses or self.are_marked(frozenset({key})))
        return in_view or (NOTHING if senses.get(Role.THING, NOTHING) & self._weapons else keys)

    def are_carried(self, keys: frozenset[str]) -> bool:
        return any(self._uses.get(key) for key in keys)

    def are_marked(self, keys: frozenset[str]) -> bool:
        return bool(markers_named(self._view, keys))

    def using(self, keys: frozenset[str]) -> frozenset[str]:
        """An item that is not carried yet has no action that the view names, so its key stands for one."""
        return frozenset(self._uses.get(key) or key for key in keys)

    def fetching(self, keys: frozenset[str]) -> frozenset[str]:
        """What is done with the markers of these."""
        return frozenset(marker.action.action for marker in markers_named(self._view, keys) if marker.action)
