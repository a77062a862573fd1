## The verbs of Frames, by action. One that is listed under several actions may mean any of them.

orders-verb-frames-place = (|по|вы)ставить, выставлять, разместить, размещать, вставать, встать
orders-verb-frames-deploy = (расставить|расставлять) (всё|всех|остальных|остальное), авто, авторасстановка
orders-verb-frames-attack = атаковать, атака, стрелять, выстрелить, огонь, (открывать|открыть|вести) огонь, бить, ударить, палить, лупить, выстрел, удар, залп, целиться, обстреливать, обстрелять, накрывать, накрыть, пускать, выпускать, выпустить, запускать, рубить, жахнуть, работать по
orders-verb-frames-demolish = атаковать, стрелять, бить, (|с)ломать, разбивать, разбить, сносить, снести, разрушать, разрушить, крушить
orders-verb-frames-activate = активировать, активация, без цели, без атаки, { -orders-walk }, { -orders-travel }
orders-verb-frames-pass = пас, пасовать, (передавать|передать|пропускать|пропустить|уступать|уступить|отдавать)(| ход| очередь)
orders-verb-frames-accept = принять, принимать, принято, как предложено, как есть, согласен, согласна, подтверждаю, конец хода
orders-answer-frames-accept = да, ок, окей, ага, хорошо, готово, конец, пойдёт, годится
orders-verb-frames-move = { -orders-walk }, { -orders-travel }
orders-verb-frames-stay = (стоять|стоит|оставаться|остаться)(| на месте), не (двигаться|идти|ходить), никуда не идти, держать позицию, без движения, стою, остаюсь, (стою|остаюсь) на месте
orders-verb-frames-fire = атаковать, атака, стрелять, выстрелить, огонь, (открывать|открыть|вести) огонь, бить, ударить, палить, лупить, выстрел
orders-verb-frames-spot = подсвечивать, подсветить, подсветка, помечать, пометить, наводить, навести, светить, метка
orders-verb-frames-die_defence = защита, кубик защиты, оборона
orders-verb-frames-die_move = движение, кубик движения
orders-verb-frames-die_attack = атаку, кубик атаки
orders-verb-frames-die_spot = подсветка, кубик подсветки
orders-verb-frames-lose = терять, потерять, снимать, снять, (|по)жертвовать, отдавать, отдать, сбрасывать, сбросить, списывать, списать, лишаться, минус
orders-verb-frames-suffer = (принимать|принять)(| урон| попадание), как предложено
orders-answer-frames-suffer = да, ок, ага, хорошо
orders-verb-frames-step = { -orders-walk }, { -orders-travel }, (уступать|сдавать) позицию
orders-verb-frames-hasten = (переводить|перевести|двигать|сдвинуть|крутить|убавлять|убавить|опускать|опустить|снижать|снизить)(| часы| стрелка), (приближать|приблизить)(| судный день), ускорять, ускорить
orders-answer-frames-hasten = да, ок, ага
orders-verb-frames-wait = ждать, пас, не (трогать|переводить|двигать)(| часы), (оставлять|оставить)(| часы| как есть), часы не (трогать|переводить|двигать)
orders-answer-frames-wait = нет, не, не надо, не буду
orders-answer-frames-pass = жду

## Orders for a round

orders-verb-frames-order = (лучший|старший) (кубик|куб), { orders-choice-frames-spot }
orders-verb-frames-follow = (выполнять|выполнить|исполнять|исполнить)(| приказ)
orders-answer-frames-follow = да, ок, ага, поехали
orders-verb-frames-recall = (отзывать|отозвать|отменять|отменить|отмена|снимать|снять) (|все |мой |свой )приказ, отмена, отзываю, отменяю, отбой
orders-choice-frames-free = по (обстановке|ситуации|готовности), на (|своё )усмотрение
orders-choice-frames-spot = лучший кубик (в|на) подсветку
orders-the-rest = (все |)остальные(| фреймы), все(| фреймы), (всем |)остальным, всем

## Standing answers

orders-verb-frames-attacked = если атакуют, (бить|стрелять) в ответ, ответный огонь, только защищаться
orders-choice-frames-return = (бить|стрелять) в ответ, ответный огонь
orders-choice-frames-best = (бить |)выгодную цель
orders-choice-frames-defend = только защищаться
orders-verb-frames-afterwards = после защиты
orders-choice-frames-advance = идти как предложено
orders-choice-frames-stay = держать позицию
orders-verb-frames-losses = при попадании, беречь, сохранять
orders-choice-frames-weapons = оружие
orders-verb-frames-doomsday = судный день
orders-light-frames-doomsday = переводить(| часы), часы
orders-choice-frames-ask = спрашивать
orders-choice-frames-leading = (когда|если) (веду|я веду|лидирую|впереди)
orders-choice-frames-always = всегда
orders-choice-frames-never = никогда

## Systems, ranges and dice

orders-choice-frames-defence = броня, щит, защита, бронеплита
orders-choice-frames-movement = ускоритель, ноги, движение, двигатель, движок
orders-choice-frames-spotting = сенсор, датчик, подсветка
orders-choice-frames-melee = ближний бой, врукопашную, рукопашная, вплотную, клинок, меч, в ближний бой
orders-choice-frames-direct = направленный(| атака), прямой (наводка|огонь), пушка, орудие
orders-choice-frames-artillery = артиллерия, арта, навесом
orders-choice-frames-rockets1 = (|один |1 )ракета
orders-choice-frames-rockets2 = (два|2|оба|пара) ракета
orders-choice-frames-rockets3 = (три|3) ракета, всеми ракетами
orders-choice-frames-none = ничего, никакой
orders-thing-frames-die-white = белый
orders-thing-frames-die-blue = синий
orders-thing-frames-die-green = зелёный
orders-thing-frames-die-red = красный
orders-thing-frames-die-yellow = жёлтый
orders-filler-frames-pieces = фрейм, мех, машина, база, баррикада, система, кубик, куб, вражеский, ставить, класть, положить

## The parts of an order that is shown as an example

orders-example-frames-place = ставлю на { $cell }
orders-example-frames-attack = { $unit } атакует { $target }
orders-example-frames-move = иду на { $cell }
orders-example-frames-suffer = принимаю урон
orders-example-frames-wait = не трогаю часы
