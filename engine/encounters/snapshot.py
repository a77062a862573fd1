"""Makes an encounter of a scene as it stands."""

from engine.board.field import FLOOR, WALL
from engine.board.map_format import START
from engine.encounters.model import LAST_ARRIVAL, MOST_COUNTED, MOST_LOOT, ON_CALL, Encounter, Enemy, Loot
from engine.protocol.scene import Scene
from engine.protocol.text import Phrase, verbatim
from engine.rules import encounter as plain
from engine.rules.content import GROUNDS, Sections
from engine.rules.contract import AnyRuleset
from engine.rules.toolkit.params import LONGEST_NAME


def as_it_stands(
    blank: Encounter, rules: AnyRuleset, map_id: str, standing: plain.Encounter, scene: Scene
) -> Encounter:
    """`blank` has the name, the words and the content. `rules` and `scene` are the battle's, and its GM's."""
    enemies = [_enemy(enemy) for enemy in standing.enemies]
    if not rules.marks:
        return blank.model_copy(update={"map": map_id, "enemies": enemies})
    rows = _with_walls_moved(rules.content.maps[map_id].rows, scene.board.rows if scene.board else [], rules)
    starts = [*dict.fromkeys((x, y) for x, y in standing.starts if rows[y][x] in FLOOR + START)]
    starts = [cell for cell in starts if all(enemy.cell != cell for enemy in enemies)]
    rows = [row.replace(START, FLOOR) for row in rows] if starts else rows
    loot = [
        Loot(cell=pile.cell, item=pile.item, count=min(pile.count, MOST_COUNTED)) for pile in standing.loot
    ]
    return blank.model_copy(
        update={"rows": rows, "starts": starts, "enemies": enemies, "loot": loot[:MOST_LOOT]}
    )


def own_part(content: Sections, kit_set: Sections, map_id: str) -> Sections:
    """What a lobby's content has beyond a shipped set of kits, with no map, and no scene but its own."""
    own: Sections = {}
    for name, section in content.items():
        shipped = kit_set.get(name, {})
        if name in GROUNDS:
            own[name] = {
                key: entry for key, entry in section.items() if key == map_id and "rows" not in entry
            }
        elif isinstance(section, dict):
            own[name] = {key: entry for key, entry in section.items() if entry != shipped.get(key)}
        elif section != shipped:
            own[name] = section
    return {name: section for name, section in own.items() if section != {}}


def _with_walls_moved(drawn: list[str], present: list[str], rules: AnyRuleset) -> list[str]:
    """As the GM has put them up or taken them down."""
    assert rules.map_format
    if WALL not in rules.marks:
        return drawn
    ground = rules.map_format.ground_of(drawn).split()
    return [
        "".join(mark if was == now else now for mark, was, now in zip(*row, strict=True))
        for row in zip(drawn, ground, present, strict=True)
    ]


def _enemy(enemy: plain.Enemy) -> Enemy:
    is_given = isinstance(enemy.name, Phrase) and enemy.name.key == verbatim("").key
    is_idle_patrol = enemy.conduct == "patrol" and enemy.cell and not enemy.route
    return Enemy(
        kit=enemy.kit,
        name=str(enemy.name.args["text"])[:LONGEST_NAME]
        if is_given and isinstance(enemy.name, Phrase)
        else None,
        cell=enemy.cell,
        place=enemy.place,
        facing=enemy.facing,
        health=enemy.health,
        loot=enemy.loot,
        arrives=min(enemy.arrives, LAST_ARRIVAL) if enemy.arrives else ON_CALL,
        conduct="guard" if is_idle_patrol else enemy.conduct or "gm",
        route=enemy.route,
    )
