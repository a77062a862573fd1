"""Writes a plan out as some player might, from word lists of its own rather than the parser's."""

from engine.board.grid import cell_label, column_label

VERBS = {
    "move": ("move to|go to|walk to|run to|→|", "иду на|идти на|пошёл на|пошла в|бегу к|перемещаюсь на|->|"),
    "draw": ("draw|take out|equip", "достаю|достать|взял в руки|взяла в руки"),
    "aimed_shot": (
        "aimed shot|aim|take an aimed shot",
        "стреляю прицельно|выстрелила прицельно|прицельный выстрел",
    ),
    "snap_shot": ("snap shot|snap|fire a snapshot", "стреляю навскидку|выстрелить навскидку|навскидку"),
    "knife": ("knife|stab", "бью ножом|ударил ножом|ударить ножом"),
    "reload": ("reload|reload my gun", "перезаряжаюсь|перезарядить оружие|перезарядилась"),
    "switch": ("switch|swap weapons", "сменить оружие|сменила оружие|меняю оружие"),
    "pick_up": ("pick up|loot", "поднять|поднял|подбираю"),
    "turn": ("turn|face|turn to the", "повернуться на|повернулся на|поворачиваюсь на"),
    "look_around": ("look around|scan", "осмотреться|осмотрелась|осматриваюсь"),
    "freeze": ("freeze|set an ambush", "замер|замерла|замереть"),
    "end_turn": ("end|end turn|done", "конец хода|закончить ход|завершаю ход"),
}
WORDS = {
    "at": ("at|", "в|по|"),
    "from": ("from", "с|c|из"),
    "to": ("to|->|→", "на|в|=>"),
    "facing": ("facing", "лицом на"),
    "player": ("player |#", "игрок|игрока |№"),
    "filler": ("I |now |please ||||", "я |теперь |ну ||||"),
    "then": (", |,|; |\n|. | and | then |, and then ", ", |,|; |\n|. | и | потом |, затем "),
}
LOOK_ALIKES = dict(zip("АВСЕНКМОРТХ", "ABCEHKMOPTX", strict=True))
LOOK_ALIKES |= {latin: cyrillic for cyrillic, latin in LOOK_ALIKES.items()}


class Writer:
    def __init__(self, rng, view, speak, preview):
        self.rng, self.view, self.speak, self.preview = rng, view, speak, preview
        self.tongue = ["en", "ru"].index(speak.language)

    def order(self, plan):
        text = ""
        for place, action in enumerate(plan):
            text += (
                (self._word("then") if place else "")
                + self._word("filler")
                + self._clause(action, plan[:place])
            )
        text = "".join(" " * self.rng.choice([1, 1, 1, 2]) if char == " " else char for char in text)
        return self.rng.choice([str, str.lower, str.upper, str.capitalize])(text) + self._one("|.|!|…| ")

    def _clause(self, action, before):
        verb, args = self._one(VERBS[action.action][self.tongue]), action.args
        verb = verb.replace("ё", self._one("е|ё"))
        if "path" in args:
            return self._walk(verb, args["path"], before)
        if "target" in args:
            return f"{verb} {self._word('at')} {self._target(args['target'])}"
        if "facing" in args:
            link = "" if action.action == "turn" else self._word("facing")
            return f"{verb} {link} {self.speak.say('grid-direction-' + args['facing'])}"
        if "weapon" in args:
            return f"{verb} {self.speak.say('arena-weapon-' + args['weapon'])}"
        return verb

    def _walk(self, verb, path, before):
        cells = self._one(", |,| | → | - ").join(map(self._cell, path))
        here = self._cell([self.view.units[self.view.seat].cell, *self.preview(before).path][-1])
        ways = [f"{self._word('from')} {here} {self._word('to')} {cells}"]
        # Without a verb, cells carry on the walk before them.
        if verb[:1].isalpha() or not before or before[-1].action != "move":
            ways += [f"{verb} {cells}", f"{verb} {here}, {cells}"]
        return self.rng.choice(ways)

    def _target(self, target):
        number, unit = next((place, it) for place, it in enumerate(self.view.units, 1) if it.id == target)
        ways = [self.speak(unit.name), self.speak(unit.name).split()[0], f"{self._word('player')}{number}"]
        return self.rng.choice([*ways, self._cell(unit.cell)] if unit.cell else ways)

    def _cell(self, cell):
        column = column_label(cell[0], self.view.alphabet)
        row = cell_label(cell, self.view.alphabet).removeprefix(column)
        if self.rng.random() < 0.3:
            column = LOOK_ALIKES.get(column, column)
        if self.rng.random() < 0.5:
            row = row.replace("3", "З").replace("0", "О")
        return column + self._one("||-|–|—| - | " if row.isdigit() else "||-|–") + row

    def _word(self, kind):
        return self._one(WORDS[kind][self.tongue])

    def _one(self, choices):
        return self.rng.choice(choices.split("|"))
