## The verbs of Frames, by action. One that is listed under several actions may mean any of them.

orders-verb-frames-place = (|по|вы)став(лю|ить|ь|им), выставля(ю|ем), вста(ю|ёт|ть)
orders-verb-frames-deploy = расстав(ить|ь|ляю) (всё|всех|остальных|остальное), авто(|расстановка)
orders-verb-frames-attack = атак(а|ую|ует|уем|овать), стреля(ю|ет|ем|ть), огонь, выстрел, бь(ю|ёт), бить, удар, цел(юсь|ится), обстрелива(ю|ет), пуска(ю|ет)
orders-verb-frames-demolish = атак(ую|ует|уем|овать), стреля(ю|ет|ем|ть), бь(ю|ёт), лома(ю|ет|ть), разбива(ю|ет), разбить, сно(шу|сит)
orders-verb-frames-activate = активир(ую|овать), хо(жу|дит), без цели, ид(у|ёт|ём|ти), бе(гу|жит), дви(гаюсь|жется|гается), отхо(жу|дит), наступа(ю|ет)
orders-verb-frames-pass = пас(|ую), переда(ю|ть)(| ход), пропуска(ю|ем)(| ход), жду
orders-verb-frames-accept = приня(ть|то), принимаю, как предложено, готово, конец(| хода)
orders-answer-frames-accept = да, ок, ага, хорошо
orders-verb-frames-move = ид(у|ёт|ём|ти), бе(гу|жит), дви(гаюсь|жется|гается), отхо(жу|дит), наступа(ю|ет), перехо(жу|дит)
orders-verb-frames-stay = сто(ю|ит|ять)(| на месте), оста(юсь|ётся)(| на месте), не дви(гаюсь|гается)
orders-verb-frames-fire = (|сначала )атак(а|ую|ует|овать), (|сначала )стреля(ю|ет|ть), огонь, бь(ю|ёт)
orders-verb-frames-spot = подсве(чиваю|чивает|тить), помеча(ю|ет), наво(жу|дит)
orders-verb-frames-die_defence = защит(а|у), кубик защиты
orders-verb-frames-die_move = движение, кубик движения
orders-verb-frames-die_attack = атаку, кубик атаки
orders-verb-frames-die_spot = подсветк(а|у), кубик подсветки
orders-verb-frames-lose = теря(ю|ет), потерять, снима(ю|ет), жертвую, отда(ю|ть), сбрасываю
orders-verb-frames-suffer = (принимаю|принять)(| урон| попадания| попадание), как предложено
orders-answer-frames-suffer = да, ок, ага, хорошо
orders-verb-frames-step = отступ(аю|ает|ить), отхо(жу|дит), шаг
orders-verb-frames-hasten = перев(ожу|ести|одим)(| часы), приближаю(| судный день), убавляю(| часы), ускоряю
orders-answer-frames-hasten = да, ок, ага
orders-verb-frames-wait = жду, пас, не (трогаю|трогать|перевожу|переводить)(| часы), оставляю(| часы)
orders-answer-frames-wait = нет, не надо

## Standing answers

orders-verb-frames-losses = при попадании, бере(чь|гу|ги), сохраня(ть|ю)
orders-choice-frames-weapons = оружие
orders-verb-frames-doomsday = перев(ожу|одить|оди)(| часы), часы, судный день
orders-choice-frames-ask = спрашива(ть|й)
orders-choice-frames-leading = (когда|если) (веду|я веду|лидирую|впереди)
orders-choice-frames-always = всегда
orders-choice-frames-never = никогда

## Systems, ranges and dice

orders-choice-frames-defence = брон(я|ю|ёй), щит(|ом), защит(а|у|ой)
orders-choice-frames-movement = ускорител(ь|и|ем|ями), ноги, движение(|м)
orders-choice-frames-spotting = сенсор(|ы|ом|ами), подсветк(а|у|ой)
orders-choice-frames-melee = ближн(ий бой|ем бою), врукопашную, вплотную, клин(ок|ком), меч(|ом)
orders-choice-frames-direct = направленн(ая|ой)(| атака| атакой), прямой наводкой, пушк(а|у|и|ой)
orders-choice-frames-artillery = артиллери(я|ю|и|ей), арт(а|у|ой), навесом
orders-choice-frames-rockets1 = (|одной |одну |1 )ракет(а|у|ой)
orders-choice-frames-rockets2 = (две|двумя|2) ракет(ы|ами)
orders-choice-frames-rockets3 = (три|тремя|всеми|3) ракет(ы|ами)
orders-choice-frames-none = ничего, никакой
orders-thing-frames-die-white = бел(ый|ым|ую)
orders-thing-frames-die-blue = син(ий|им|юю)
orders-thing-frames-die-green = зелён(ый|ым|ую)
orders-thing-frames-die-red = красн(ый|ым|ую)
orders-thing-frames-die-yellow = жёлт(ый|ым|ую)
orders-filler-frames-pieces = фрейм(|а|у|ом|ы), баз(а|у|ы|е), баррикад(а|у|е), систем(а|у|ой), кубик(|и|ом)

## The parts of an order that is shown as an example

orders-example-frames-place = ставлю на { $cell }
orders-example-frames-attack = { $unit } атакует { $target }
orders-example-frames-move = иду на { $cell }
orders-example-frames-suffer = принимаю урон
orders-example-frames-wait = не трогаю часы
