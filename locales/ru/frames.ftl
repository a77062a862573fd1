frames-name = Фреймы

## Companies

frames-kit-line = Линейная рота
frames-kit-line-blurb = Солдаты, которые умеют всего понемногу, и орудия у них за спиной. Хороший выбор для первого боя.
frames-kit-fist = Железный кулак
frames-kit-fist-blurb = Бежит на противника, перепрыгивает баррикады и решает дело врукопашную.
frames-kit-battery = Батарея
frames-kit-battery-blurb = Разведчик подсвечивает цель, а миномёты накрывают её с другого края поля.
frames-kit-veterans = Ветераны
frames-kit-veterans-blurb = Всего четыре фрейма, зато каждый дорого стоит. Ведут в счёте с самого начала — остаётся выстоять.
frames-kit-swarm = Рой
frames-kit-swarm-blurb = Шесть лёгких фреймов, которые успевают везде. Ни одна база не в безопасности.
frames-built = Своя рота
frames-built-blurb = Рота, которую вы собрали сами.
frames-gm-company = Рота ГМа
frames-stat-frames = Фреймы
frames-stat-systems = Системы
frames-model-soldier = Солдат
frames-model-lancer = Улан
frames-model-bulwark = Бастион
frames-model-brawler = Громила
frames-model-raider = Рейдер
frames-model-mortar = Миномётчик
frames-model-scout = Разведчик
frames-model-guard = Часовой
frames-unit = { $model } { $tag }
frames-owned = { $frame } ({ $name })

## Systems and dice

frames-system-defence = Броня
frames-system-movement = Ускорители
frames-system-spotting = Сенсоры
frames-system-melee = Клинок
frames-system-direct = Пушка
frames-system-artillery = Артиллерия
frames-twin = { $system } ×2
frames-no-systems = без систем
frames-detail-defence =
    { $number ->
        [1] синий кубик защиты
       *[2] два синих кубика; прикрывает других без урона
    }
frames-detail-movement =
    { $number ->
        [1] зелёный кубик; проходит через баррикады
       *[2] два зелёных кубика; проходит через баррикады
    }
frames-detail-spotting =
    { $number ->
        [1] жёлтый кубик; подсветка и в укрытии
       *[2] два жёлтых кубика; подсветка где угодно
    }
frames-detail-melee =
    { $number ->
        [1] два красных кубика вплотную
       *[2] два красных кубика и d8 вплотную
    }
frames-detail-direct =
    { $number ->
        [1] два красных кубика на 2–7 клеток
       *[2] два красных кубика и d8 на 2–7 клеток
    }
frames-detail-artillery =
    { $number ->
        [1] два красных кубика от 8 клеток
       *[2] два красных кубика и d8 от 8 клеток
    }
frames-range-melee = ближний бой
frames-range-direct = направленная атака
frames-range-artillery = артиллерия
frames-rockets-1 = с ракетой
frames-rockets-2 = с двумя ракетами
frames-rockets-3 = с тремя ракетами
frames-range-hint =
    { $range ->
        [melee] С соседней клетки. Может любой фрейм.
        [artillery] С 8 клеток и дальше. Нужна артиллерия.
       *[direct] С 2–7 клеток. { $rockets ->
            [0] Нужна пушка.
           *[other] Каждая ракета даёт красный d8, даже без пушки.
        }
    }
frames-slot-defence = Защита
frames-slot-move = Движение
frames-slot-attack = Атака
frames-slot-spot = Подсветка
frames-die-white = белый { $value }
frames-die-blue = синий { $value }
frames-die-green = зелёный { $value }
frames-die-red = красный { $value }
frames-die-yellow = жёлтый { $value }
frames-no-die = без кубика
frames-damage-dice = Кубики урона

## Fields and house rules

frames-map-crossroads = Перекрёсток
frames-map-crossroads-blurb = 24×24. Четыре опорных пункта вокруг открытой площади. Стрельба начинается сразу.
frames-map-depot = Склад
frames-map-depot-blurb = 26×26. Ряды прочных контейнеров и простреливаемые проходы между ними.
frames-map-ruins = Руины
frames-map-ruins-blurb = 30×30. Ветхие стены и пустыри, где хватит места пяти ротам.
frames-house-clock = Часы Судного дня
frames-house-clock-value = с { $clock }

## The screen

frames-when-stage = Расстановка { $stage }/4
frames-when-round = Раунд { $round }
frames-headline-yours = { $when } · Ваш ход
frames-headline-theirs =
    { $when } · { $name } { $kind ->
        [place] расставляется
        [pick] выбирает фрейм
        [aim] отвечает на атаку
        [guard] определяет защиту
        [wound] выбирает, что потерять
        [clock] решает, переводить ли часы
       *[dice] ходит
    }
frames-headline-over = Бой окончен
frames-headline-empty = Фреймов не осталось. Что дальше, решает ГМ
frames-round = Раунд
frames-clock = Судный день
frames-role-defender = Защищается
frames-role-attacker = Нападает
frames-place-note = не ходили: { $ready } · 🚀{ $rockets }
frames-hp = Прочность
frames-rocket = Ракета
frames-spotted = Подсвечен
frames-status-one-white = Остался один белый кубик
frames-base = База: { $name }
frames-base-free = Ничейная база
frames-barricade = Баррикада
frames-barricade-on = баррикада на { $cell }
frames-perimeter = Защитный периметр
frames-overlay-near = Ближний бой: 1
frames-overlay-far = Направленная атака: 2–7
frames-overlay-good = Отсюда можно атаковать цель
frames-line-open = Без укрытия: попадание на { $needs }+
frames-line-barricade = За баррикадой ({ $strength }): попадание на 6
frames-line-frame = Перед целью стоит { $frame }: попадание на 6
frames-slate-cascade = Боевой порядок
frames-cascade-aim = атакован, выбирает свою цель
frames-cascade-guard = определяет защиту
frames-cascade-dice = ходит
frames-cascade-move = завершает ход
frames-cascade-wound = выбирает, что потерять
frames-cascade-waiting = ждёт, пока ходит { $frame }
frames-cascade-done = ход сделан
frames-cascade-out = уничтожен

## Deployment

frames-prompt-base = Поставьте базу
frames-prompt-frame = Поставьте фрейм: { $frame }
frames-rule-base = Вы защищаетесь. Каждая база после первой ставится в 2–7 клетках от другой. Всё в пределах 7 клеток от них — ваш периметр.
frames-rule-sentry = Сейчас два ваших фрейма встают внутри периметра. Остальные — после нападающих.
frames-rule-point = Вы возглавляете нападение. Первый фрейм встаёт как можно ближе к защитникам и не рядом с баррикадой.
frames-rule-attacker = Вне периметра и не ближе 7 клеток к фреймам защитников.
frames-rule-outpost = Где угодно вне периметра. Противник захватит базу, если подойдёт к ней, когда рядом нет вашего фрейма.
frames-rule-reserve = Внутри периметра или рядом с баррикадой, но не рядом с чужой базой.
frames-action-place = Поставить
frames-hint-place = Выберите одну из выделенных клеток.
frames-action-deploy = Расставить всё
frames-hint-deploy = Остальные фреймы и базы встанут сами.

## A frame’s turn

frames-prompt-pick = Выберите фрейм и цель
frames-prompt-aim = { $frame } атакован: выберите ему цель
frames-rule-called = Сейчас он бросит кубики и определит защиту, а пойдёт и атакует, когда закончит атакующий.
frames-slate-targets = Цели и шанс нанести урон
frames-tap-attack =
    { $way ->
        [melee] ⚔
        [artillery] 💥
        [rocket] 🚀
       *[direct] 🎯
    } { $tag } · { $odds }%
frames-action-attack = Атаковать…
frames-hint-attack = Выбрать любой фрейм и любую цель.
frames-action-activate = Без цели
frames-hint-activate = Фрейм только защищается, движется и подсвечивает.
frames-action-demolish = Разбить баррикаду
frames-hint-demolish = Каждый кубик с 4, 5 или 6 снимает единицу прочности.
frames-action-pass = Передать ход
frames-hint-pass = Пусть сначала сходят другие.
frames-prompt-guard = { $frame }: определите защиту
frames-prompt-dice = { $frame }: примите кубики и ходите
frames-prompt-move = { $frame }: теперь движение
frames-danger =
    { $frame } атакует с силой { $attack }{ $spot ->
        [0] { "" }
       *[other] { " " }и подсветкой { $spot }
    }. Каждая единица защиты убирает один кубик урона.
frames-slate-dice = Кубики
frames-note-attack = { $target }, { $range }
frames-note-no-target = цели нет
frames-note-out-of-range = не та дистанция
frames-note-nobody = подсветить некого
frames-action-accept = Принять
frames-accept-guard = Принять защиту { $defence }
frames-accept-here = Принять и стоять
frames-accept-move = Принять, идти на { $cell }
frames-hint-accept = Оставить кубики как есть и пойти, куда предложено. Атака — до движения или после, как выгоднее.
frames-hint-guard = Остальные кубики потом можно переложить.
frames-action-move = Идти
frames-hint-move = Сначала движение, потом атака. Если после движения цель не достать, атака будет первой.
frames-action-stay = Стоять
frames-hint-stay = Закончить ход на этой клетке и атаковать с неё, если ещё можно.
frames-action-fire = Сначала атака
frames-hint-fire = Атаковать отсюда, а куда идти — решить по результату.
frames-action-spot = Кого подсветить
frames-hint-spot = Ваш кубик подсветки усилит следующую атаку на этот фрейм. Если его не видно, подсветится другой.
frames-action-die_defence = Кубик защиты
frames-hint-die_defence = Вычитается из каждой атаки на этот фрейм до конца раунда.
frames-action-die_move = Кубик движения
frames-hint-die_move = Столько клеток может пройти фрейм.
frames-action-die_attack = Кубик атаки
frames-hint-die_attack = Атака плюс подсветка минус защита цели — столько будет кубиков урона.
frames-action-die_spot = Кубик подсветки
frames-hint-die_spot = Помечает противника и прибавляется к следующей атаке на него в этом раунде.
frames-effect-attack = Шанс урона { $odds }%. { $line }.
frames-effect-attack-first = Атака до движения: шанс урона { $odds }%. { $line }.
frames-effect-takes = Захват базы на { $cell }.
frames-effect-loses = База на { $cell } будет потеряна.
frames-warning-attack-lost = Атака пропадёт.
frames-warning-hopeless = Эта атака не может нанести урон.
frames-warning-no-attack = без атаки
frames-warning-no-damage = без урона
frames-warning-behind = вы отстаёте
frames-confirm-hopeless = Эта атака не нанесёт урона ни при каком броске. Всё равно атаковать?
frames-confirm-wasted = Атака пропадёт, хотя с другой клетки или другим кубиком цель ({ $target }) можно повредить. Всё равно продолжить?
frames-confirm-last = Это последний ход в бою, и пока побеждает { $name }. Всё равно сделать?
frames-note-other-move = нужна другая клетка
frames-line-none = отсюда не попасть
frames-with-rockets = { $title } · 🚀{ $rockets }
frames-param-way = Дистанция (осталось ракет: { $rockets })
frames-param-range = Дистанция
frames-rockets-left = Осталось ракет: { $rockets }.
frames-param-frame = Фрейм
frames-param-target = Цель
frames-param-barricade = Баррикада
frames-param-cell = Клетка
frames-param-goal = Куда
frames-param-path = Путь
frames-param-die = Кубик
frames-param-system = Система
frames-param-answer = Ответ

## Orders, and standing answers to an attack

frames-action-order = Приказ фрейму
frames-hint-order = Тайный приказ на его следующий ход. Дайте приказ каждому фрейму, и раунд пройдёт без вас.
frames-action-recall = Отозвать приказы
frames-hint-recall = Приказ одного фрейма или все сразу.
frames-the-rest = все остальные
frames-all-orders = все приказы
frames-action-follow = Выполнить приказы
frames-hint-follow = Фреймы действуют в том порядке, в каком получили приказы.
frames-slate-orders = Ваши приказы
frames-param-dice = Лучший кубик
frames-best-die-defence = в защиту
frames-best-die-move = в движение
frames-best-die-attack = в атаку
frames-best-die-spot = в подсветку
frames-range-free = по обстановке
frames-range-free-hint = По названной цели, если ей можно навредить, иначе по самой выгодной. Без ракет.
frames-order-target = по { $tag }
frames-order-goal = к { $cell }
frames-order-best-die = 🎲 { $slot }
frames-order-next-round = след. раунд: { $order }
frames-order-dropped = отменён: { $why }
frames-dropped-target = цель уничтожена
frames-dropped-rockets = не хватает ракет
frames-dropped-hopeless = цели не навредить
frames-action-attacked = Если атакуют
frames-hint-attacked = Во что целится фрейм, который ещё не ходил. Защиту он ставит сам, а ракет не тратит.
frames-attacked-ask = спрашивать
frames-attacked-return = бить в ответ
frames-attacked-best = бить выгодную цель
frames-attacked-defend = только защищаться
frames-action-afterwards = После защиты
frames-hint-afterwards = Как этот фрейм завершает ход, когда атакующий закончил.
frames-afterwards-ask = спрашивать
frames-afterwards-advance = идти как предложено
frames-afterwards-stay = держать позицию

## Hits

frames-prompt-wound =
    { $frame }: { $hits ->
        [one] { $hits } попадание
        [few] { $hits } попадания
       *[many] { $hits } попаданий
    }
frames-slate-losses = Потерять систему
frames-action-suffer = Принять урон
frames-suffer-systems = Потерять: { $systems }
frames-suffer-step = Уцелеть: отойти на { $cell }
frames-hint-suffer = Фрейм теряет то, что ему нужно меньше всего.
frames-action-lose = Потерять систему
frames-hint-lose = По системе за попадание, потом белые кубики.
frames-action-step = Отступить
frames-hint-step = Шаг прочь от своей базы отменяет одно попадание.
frames-action-losses = При попадании
frames-hint-losses = Какие системы фрейм теряет последними.
frames-losses-ask = спрашивать
frames-losses-weapons = беречь оружие
frames-losses-defence = беречь броню
frames-losses-movement = беречь ускорители

## The clock

frames-prompt-clock = На часах Судного дня { $clock }. Приблизить его?
frames-clock-ahead = Вы ведёте. Если при таком счёте часы дойдут до нуля, победа ваша.
frames-clock-behind = { $name } ведёт и победит, если при таком счёте часы дойдут до нуля.
frames-action-hasten = Перевести часы
frames-hasten-to = Перевести на { $clock }
frames-hint-hasten = На нуле побеждает тот, у кого больше счёт.
frames-action-wait = Не трогать
frames-hint-wait = Часы останутся как есть.
frames-warning-defeat = поражение
frames-confirm-defeat = Бой закончится, и победит { $name }. Перевести часы?
frames-action-doomsday = Переводить часы
frames-hint-doomsday = Приближать ли Судный день в конце раунда.
frames-hastening-ask = спрашивать
frames-hastening-leading = когда веду
frames-hastening-always = всегда
frames-hastening-never = никогда

## Standing answers, as their options word them

frames-habit-ask = { frames-hastening-ask }
frames-habit-ask-hint = Вас спрашивают каждый раз.
frames-habit-weapons = { frames-losses-weapons }
frames-habit-weapons-hint = Оружие теряется последним.
frames-habit-defence = { frames-losses-defence }
frames-habit-defence-hint = Броня теряется последней.
frames-habit-movement = { frames-losses-movement }
frames-habit-movement-hint = Ускорители теряются последними.
frames-habit-leading = { frames-hastening-leading }
frames-habit-leading-hint = Только пока вы ведёте в счёте.
frames-habit-always = { frames-hastening-always }
frames-habit-always-hint = После каждого раунда, даже если вы отстаёте.
frames-habit-never = { frames-hastening-never }
frames-habit-never-hint = Часы остаются как есть.
frames-habit-best = { frames-attacked-best }
frames-habit-best-hint = По противнику, которому можно навредить сильнее всего.
frames-habit-defend = { frames-attacked-defend }
frames-habit-defend-hint = Без атаки, лучший кубик — в защиту.
frames-habit-advance = { frames-afterwards-advance }
frames-habit-advance-hint = То же движение, что по кнопке «Принять».
frames-habit-stay = { frames-afterwards-stay }
frames-habit-stay-hint = Фрейм атакует с места.
frames-habit-return = { frames-attacked-return }
frames-habit-return-hint = По атакующему, а если его не достать — по другому.

## Refusals

frames-refusal-only-you = В этом раунде не ходили только ваши фреймы. Выберите один из них.
frames-refusal-all-passed = Все остальные только что передали ход, так что вам нельзя. Выберите фрейм.
frames-refusal-no-enemies = На поле нет противников. Просто двигайтесь.
frames-refusal-out-of-reach = В этот ход ни до кого не достать. Просто переместитесь.
frames-refusal-no-barricades = Баррикад не осталось. Выберите целью фрейм.
frames-refusal-no-target = У этой атаки нет цели. Назовите её или выберите «по обстановке».
frames-refusal-stuck = У фрейма нет кубика движения или ему некуда идти. Положите кубик на движение или стойте.
frames-refusal-no-shot = Отсюда не атаковать: нужны кубик атаки и цель на заявленной дистанции. Идите или переложите кубики.
frames-refusal-off-the-map = Эта клетка за краем поля. Выберите клетку на поле.
frames-refusal-taken = Клетка { $cell } занята. Выберите свободную.
frames-refusal-no-way = К { $cell } не пройти. Выберите другую клетку.
frames-refusal-already-there = Фрейм уже там. Выберите другую клетку или стойте.
frames-refusal-too-far = Клеток на этом пути { $cells }, а пройти можно { $move }. Выберите клетку поближе.
frames-refusal-no-systems = Систем не осталось. Примите урон или отступите.
frames-refusal-no-retreat = Отступить можно раз за атаку — от своей базы на свободную клетку. Выберите, какую систему потерять.
frames-refusal-turn-over = К этому моменту ход будет уже не ваш. Остальное оставьте на потом.

## The log

frames-log-company =
    { $name } { $role ->
        [defender] защищается
        [main] возглавляет нападение
       *[attacker] нападает
    }: { $kit }, счёт { $score } (по { $points } за фрейм и базу).
frames-log-base-placed = { $name } ставит базу на { $cell }.
frames-log-placed = { $frame } встаёт на { $cell }.
frames-log-round = Начинается раунд { $round }.
frames-log-round-over = Раунд { $round } окончен. На часах Судного дня { $clock }.
frames-log-pass = { $name } передаёт ход.
frames-log-acts = { $frame } ходит без цели.
frames-log-aims = { $frame } выбирает цель: { $target } ({ $range }).
frames-log-combat = Боевой порядок: { $frame } ждёт, пока { $target } определит защиту.
frames-log-guard = { $frame } определяет защиту: { $defence }.
frames-log-move = { $frame } идёт на { $cell }.
frames-log-attack = { $frame } атакует, цель — { $target }: { $result }.
frames-result-blocked = защита не пробита
frames-result-hits =
    { $hits ->
        [0] без попаданий
        [one] { $hits } попадание
        [few] { $hits } попадания
       *[many] { $hits } попаданий
    }
frames-log-attack-lost = { $frame } остаётся без атаки.
frames-log-barricade =
    Баррикада на { $cell } { $left ->
        [0] разрушена
       *[other] повреждена, прочность { $left }
    }.
frames-log-screen-hit =
    { $frame } прикрывает цель и получает { $hits ->
        [one] { $hits } попадание
        [few] { $hits } попадания
       *[many] { $hits } попаданий
    }.
frames-log-screen-holds =
    { $frame } прикрывает цель, и его броня выдерживает { $hits ->
        [one] { $hits } попадание
        [few] { $hits } попадания
       *[many] { $hits } попаданий
    }.
frames-log-loses = { $frame } теряет: { $systems }.
frames-log-plating = { $frame } принимает удар на обшивку. Поглощено попаданий: { $hits }, выдержит ещё { $left }.
frames-log-loses-white = { $frame } теряет белый кубик. Ещё одно попадание его уничтожит.
frames-log-gives-ground = { $frame } отступает на { $cell } и избегает одного попадания.
frames-log-destroyed = { $frame } уничтожен.
frames-log-spot = { $frame } подсвечивает цель: { $target }, +{ $spot } к следующей атаке.
frames-log-captured = { $name } захватывает базу на { $cell }.
frames-log-contested = У базы на { $cell } сошлись соперники: теперь она ничейная.
frames-log-hastens = { $name } переводит часы на { $clock }.
frames-log-waits = { $name } не трогает часы.
frames-log-habit-losses = Ваш автоответ при попадании: { $answer }.
frames-log-habit-clock = Ваш автоответ, переводить ли часы: { $answer }.
frames-log-habit-attacked = Ваш автоответ, если атакуют: { $answer }.
frames-log-habit-afterwards = Ваш автоответ после защиты: { $answer }.
frames-log-order = Приказ отдан — { $frame }: { $order }.
frames-log-all-ordered = У всех фреймов уже есть приказы. Выберите тот, чей приказ нужно изменить.
frames-log-recalled = Приказы отозваны: { $frames }.
frames-log-order-dropped = { $frame } не выполнит приказ: { $why }.
frames-log-order-asks = { $frame }: при предложенном ходе атака пропадёт, так что решать вам.
frames-log-answer-asks = { $frame }: с вашим автоответом пропадёт атака или будет проигран бой, так что решать вам.
frames-log-resign = { $name } сдаётся.
frames-log-forfeit = { $name } снова не успевает сделать ход и выбывает.
frames-log-time-out =
    Время вышло, за вас сделан обычный ход. { $left ->
        [1] Не успеете и в следующий раз — выбудете из боя.
        [few] Ещё { $left } раза подряд — и вы выбудете из боя.
       *[many] Ещё { $left } раз подряд — и вы выбудете из боя.
    }

## The result

frames-outcome-score = Судный день. { $name } побеждает со счётом { $score }.
frames-outcome-tie = Судный день. Счёт равный, по { $score }, но при равенстве побеждает { $name }.
frames-outcome-last = { $name } побеждает: больше ни у кого не осталось фреймов.
frames-summary-left = Вне боя
frames-summary-destroyed = Все фреймы уничтожены · счёт { $score }
frames-summary =
    Счёт { $score } · { $frames ->
        [one] { $frames } фрейм
        [few] { $frames } фрейма
       *[many] { $frames } фреймов
    } · { $bases ->
        [one] { $bases } база
        [few] { $bases } базы
       *[many] { $bases } баз
    }

## Building a company

frames-bench-title = В строю фреймов: { $frames }, систем: { $systems }
frames-bench-score = Когда игроков { $players }, ваш начальный счёт — от { $low } до { $high }. Чем меньше у вас фреймов и систем по сравнению с соперниками, тем он выше.
frames-bench-frame = { $number }. { $model }
frames-bench-reserve = { $systems } (при таком числе игроков остаётся в тылу)
frames-bench-systems = Системы фрейма { $number }: не больше 4
frames-bench-fit = + { $system }
frames-bench-strip = − { $system }
frames-bench-rivals = Ваш начальный счёт против готовых рот
frames-bench-rival =
    у них { $score }: { $role ->
        [defender] вы защищаетесь
        [attacker] вы нападаете
       *[tie] кто защищается, решит жребий
    }
frames-action-choose = Выбрать фрейм
frames-hint-choose = Показывает его системы, чтобы их поменять.
frames-action-fit = Поставить систему
frames-hint-fit = У фрейма до 4 систем, одинаковых — не больше двух.
frames-action-strip = Снять систему
frames-hint-strip = Рота, у которой меньше всего систем, получает больше очков.
frames-action-add = Добавить фрейм
frames-hint-add = Копия этого фрейма встанет в конец списка.
frames-action-scrap = Убрать этот фрейм
frames-hint-scrap = Рота, у которой меньше всего фреймов, получает больше очков.
frames-action-promote = Поднять в списке
frames-hint-promote = Когда игроков трое и больше, последние фреймы остаются в тылу.
frames-refusal-full = У этого фрейма уже четыре системы. Сначала снимите одну.
frames-refusal-bare = У этого фрейма нет систем. Сначала поставьте какую-нибудь.
frames-refusal-first = Этот фрейм и так первый. Выберите другой.

## A group’s own files

frames-flaw-systems = Систем у фрейма — не больше { $most }, одинаковых — не больше { $alike }.
frames-flaw-frames = В роте от { $fewest } до { $most } фреймов.
frames-flaw-design = В роте «{ $kit }» указан «{ $frame }», а такого фрейма нет.
frames-flaw-ragged = Ряды на карте разной длины.
frames-flaw-mark = Знака «{ $mark }» в этой игре нет. Точка — свободная клетка, а 1, 2, 3 или + — баррикада.
frames-flaw-size = Сторона поля — от { $shortest } до { $columns } клеток.
frames-flaw-barricades = Баррикад на поле — не больше { $most }.
