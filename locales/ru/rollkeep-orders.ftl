## Defences

orders-verb-rollkeep-parry = парировать, парирование, блокировать, блок, защищаться (парированием|шпагой|клинком)
orders-verb-rollkeep-footwork = уклоняться, уклониться, уклонение, уворачиваться, увернуться, уворот, работа ног, защищаться уклонением, уклон
orders-verb-rollkeep-split = (делить|разделять|разделить|поделить) защита, обе защиты, парирую и уклоняюсь, делить, разделять, разделить
orders-verb-rollkeep-all_out = без защиты, (отказ|отказываться|отказаться) от защиты, не защищаться, ва-банк, (всё|все кубики) в атаку

## The parts of an attack, and what ends a turn

orders-verb-rollkeep-strike =
    атаковать, бить, ударять, ударить, (|у)колоть, рубить, рубануть, протыкать, проткнуть, нападать, напасть,
    тычу, тычет, ткнуть, кольнуть, полоснуть, пронзать, пронзить, врезать
orders-deed-rollkeep-strike = удар, выпад, укол, атака
orders-verb-rollkeep-beat = батман, сбивать, сбить, отбивать, отбить
orders-verb-rollkeep-bind = захват, захватывать, захватить, связывать, связать, сковывать, сковать
orders-verb-rollkeep-disarm = выбивать, выбить, выбивание, обезоруживать, обезоружить, обезоруживание, разоружать, разоружить
orders-verb-rollkeep-trip = подсечка, подсекать, подсечь, подножка, (сбивать|сбить) с ног
orders-verb-rollkeep-roll = бросать, бросить, бросок, кидать
orders-verb-rollkeep-pick_up = подбирать, подобрать, поднимать, поднять
orders-verb-rollkeep-pass = пас, пасовать, (пропускать|пропустить)(| ход), конец хода
orders-verb-rollkeep-charge = натиск, (бруты|отряд) (атакуют|атакует|бьют|бьёт), атаковать, атака, бить
orders-answer-rollkeep-roll = готово, всё
orders-answer-rollkeep-pass = жду

orders-param-rollkeep-dice = кубик, куб, кость, дайс
orders-param-rollkeep-raises = подъём, рейз
orders-param-rollkeep-share = (куб|кубик|кость) (в|на) парирование
orders-filler-rollkeep-weapon = оружие, клинок, шпага, рапира, меч, кинжал, секира, кулак, наносить, нанести, проводить, провести, ставить, выбирать, выбрать, брать, защита, защищаться, (|на )весь (куб|кубик|кость|дайс),
    (остальное|остальные|остаток) (в|на) уклонение
orders-thing-rollkeep-squad-rabble = сброд, брут, сквад
orders-thing-rollkeep-squad-thugs = громила, брут, сквад
orders-thing-rollkeep-squad-guards = стража, стражник, брут, сквад
orders-thing-rollkeep-squad-elite = гвардия, гвардеец, брут, сквад

## The standing answer

orders-choice-rollkeep-parry = парирование
orders-choice-rollkeep-footwork = уклонение, всегда уворачиваться
orders-choice-rollkeep-better = всегда лучшая защита

## The parts of an order that is shown as an example

orders-example-rollkeep-parry = парирую
orders-example-rollkeep-attack = { $target } — моя цель, атакую с подъёмом
orders-example-rollkeep-strike = { $target } — моя цель, атакую с подъёмом
orders-example-rollkeep-roll = бросаю
orders-example-rollkeep-charge = { $target } — наша цель, атакуем
