arena-name = Арена

## Kits and weapons

arena-kit-rifleman = Стрелок
arena-kit-rifleman-blurb = Надёжная броня и винтовка на все случаи. Хороший выбор для первого боя.
arena-kit-scout = Разведчик
arena-kit-scout-blurb = Самый быстрый: первым находит противника и чаще всех стреляет, но почти без брони.
arena-kit-gunner = Пулемётчик
arena-kit-gunner-blurb = Самая тяжёлая броня и длинная лента. Чуть медленнее прочих, в голову не попадает.
arena-kit-sniper = Снайпер
arena-kit-sniper-blurb = Один почти смертельный выстрел — и перезарядка. Особенно опасен в засаде.
arena-kit-breacher = Штурмовик
arena-kit-breacher-blurb = Два сокрушительных заряда и револьвер для тех, кто устоял.
arena-kit-stalker = Диверсант
arena-kit-stalker-blurb = Быстрые ноги и лучший нож на арене. Заходите со спины.
arena-weapon-rifle = Винтовка
arena-weapon-smg = Автомат
arena-weapon-machine_gun = Пулемёт
arena-weapon-sniper_rifle = Снайперская винтовка
arena-weapon-shotgun = Дробовик
arena-weapon-silenced_pistol = Бесшумный пистолет
arena-weapon-pistol = Пистолет
arena-weapon-revolver = Револьвер
arena-weapon-sawn_off = Обрез
arena-knife = Нож
arena-damage = урон { $damage }
arena-damage-or-head = урон { $damage }, бьёт в голову
arena-rounds = Патроны
arena-stat-armour = Броня
arena-stat-damage = Урон

## Maps

arena-map-yard = Двор
arena-map-yard-blurb = 12×12. Сараи вокруг огороженной площадки: быстрый бой для любой компании.
arena-map-duel = Дуэль
arena-map-duel-blurb = 9×9. Противник всегда за ближайшим углом.
arena-map-corridors = Коридоры
arena-map-corridors-blurb = 15×15. Узкие проходы и слепые повороты — раздолье для засад.
arena-map-factory = Завод
arena-map-factory-blurb = 21×31. Цеха, конвейеры и длинные прострелы: места хватит восьмерым.

## House rules

arena-house-hit-points = Здоровье
arena-house-hit-points-value = { $hp }
arena-house-first-round = Первый раунд
arena-house-first-round-truce = без атак
arena-house-first-round-attacks = с атаками
arena-house-exact-roll = Ровно 7 или 9
arena-house-exact-roll-hits = попадание
arena-house-exact-roll-misses = промах
arena-house-ring = Сужение арены
arena-house-ring-on = есть
arena-house-ring-off = нет

## The screen

arena-headline-yours = Ход { $turn } · Ходите вы
arena-headline-theirs = Ход { $turn } · Ходит { $name }
arena-headline-over = Бой окончен
arena-round = Раунд
arena-hp = Здоровье
arena-ap = ОД
arena-seen-on = ход { $turn }
arena-status-frozen = В засаде
arena-status-unarmed = Оружие не в руках
arena-status-wounded = Тяжёлое ранение: { $ap } ОД за ход
arena-status-in-ring = В опасной зоне
arena-overlay-cone = Ваш обзор
arena-overlay-good = Хватит ОД на выстрел
arena-overlay-warning = Опасно со следующего раунда
arena-overlay-danger = Опасная зона
arena-warning-ring = Это опасная зона: закончив здесь ход, вы потеряете { $damage } здоровья.

## Actions

arena-prompt = Ваш ход: { $ap } ОД
arena-prompt-wounded = Ваш ход: тяжёлое ранение, { $ap } ОД
arena-action-move = Идти
arena-action-draw = Достать
arena-action-aimed_shot = Прицельно
arena-action-snap_shot = Навскидку
arena-action-knife = Нож
arena-action-reload = Зарядить
arena-action-switch = Сменить
arena-action-pick_up = Поднять
arena-action-turn = Поворот
arena-action-look_around = Осмотреться
arena-action-freeze = Замереть
arena-action-end_turn = Конец хода
arena-param-path = Путь
arena-param-target = Цель
arena-param-weapon = Оружие
arena-param-facing = Направление
arena-hint-move = 1 ОД за клетку. Заметив противника, вы сразу остановитесь.
arena-hint-draw = Взять оружие в руки. Без этого атаковать нельзя.
arena-hint-attack = Попадание при { $roll } и больше на двух кубиках, урон { $damage }.
arena-hint-attack-head = Попадание при { $roll } и больше на двух кубиках, урон { $damage }. Одно из шести — в голову, урон { $headshot }.
arena-hint-reload = Перезарядить оружие. Запас патронов не кончается.
arena-hint-switch = Взять в руки другое оружие: { $weapon }.
arena-hint-pick-up = Поднять оружие со своей клетки. Взамен на ней останется { $weapon }.
arena-hint-turn = Повернуться, не сходя с места.
arena-hint-look_around = Весь ход: оглядеться на 360° и повернуться к ближайшему противнику.
arena-hint-freeze = Весь ход: выстрелить навскидку в первого, кто сделает шаг у вас на виду.
arena-hint-end_turn = Оставшиеся ОД сгорают.
arena-confirm-end = Закончить ход и потерять { $ap } ОД?
arena-confirm-end-in-ring = Закончить ход в опасной зоне? Вы потеряете { $damage } здоровья и { $ap } ОД.
arena-warning-fall = Вы погибнете
arena-confirm-fall = Ход закончится в опасной зоне. Она отнимет { $damage } здоровья, а у вас { $hp }. Всё равно сделать?

## Refusals

arena-refusal-no-ap = Нужно { $cost } ОД, а у вас { $ap }. Выберите действие подешевле или закончите ход.
arena-refusal-unarmed = Сначала достаньте оружие.
arena-refusal-drawn = Оружие уже в руках. Чтобы взять другое, выберите «Сменить».
arena-refusal-empty = Патроны кончились. Перезарядите или смените оружие.
arena-refusal-full = Магазин полон. Потратьте ОД на что-нибудь другое.
arena-refusal-truce = В первом раунде атаковать нельзя. Достаньте оружие и займите позицию.
arena-refusal-no-target = В этот ход вы никого не видели. Пройдите дальше или повернитесь.
arena-refusal-no-line = Мешает стена. Выйдите на линию огня.
arena-refusal-not-adjacent = Нож достаёт только до соседней клетки. Подойдите вплотную.
arena-refusal-nothing-here = Здесь нечего поднять. Сначала встаньте на клетку с оружием.
arena-refusal-whole-turn = Это действие занимает весь ход. Начните с него следующий.
arena-refusal-turn-over = К этому моменту ход уже закончится. Оставьте остальное на следующий.
arena-refusal-hemmed-in = Шагнуть некуда. Выберите другое действие или закончите ход.
arena-refusal-off-the-map = Такой клетки на карте нет. Выберите другую.
arena-refusal-obstacle = На { $cell } преграда. Выберите свободную клетку.
arena-refusal-taken = На { $cell } кто-то стоит. Выберите свободную клетку.
arena-refusal-no-way = Путь на { $cell } перекрыт. Выберите другую клетку.
arena-refusal-already-there = Вы уже здесь. Выберите другую клетку.
arena-refusal-too-far = На этот путь нужно { $cost } ОД, а у вас { $ap }. Выберите клетку поближе.

## The log

arena-journal = Ход { $turn }. { $text }
arena-log-order = Жребий брошен. Очерёдность: { $names }.
arena-log-start = Ваша точка старта — { $cell }. Достаньте оружие и найдите противника.
arena-log-in-hand = В руках: { $weapon }.
arena-log-pick-up =
    Трофей: { $weapon }, { $rounds ->
        [0] магазин пуст
        [one] { $rounds } патрон
        [few] { $rounds } патрона
       *[many] { $rounds } патронов
    }.
arena-log-reload =
    Оружие перезаряжено: { $rounds ->
        [one] { $rounds } патрон
        [few] { $rounds } патрона
       *[many] { $rounds } патронов
    }.
arena-log-freeze = Вы замираете в засаде до своего следующего хода.
arena-log-nobody-around = Вы осматриваетесь: противника не видно.
arena-log-spotted = В поле зрения: { $enemy } на { $cell }.
arena-log-contact = Контакт! Вы останавливаетесь на { $here }, { $enemy } — на { $cell }. В запасе { $ap } ОД.
arena-log-bump = На { $cell } вы на кого-то натыкаетесь.
arena-log-attack =
    { $kind ->
        [aimed_shot] { $attacker } стреляет прицельно
        [maul] { $attacker } нападает
        [knife] { $attacker } бьёт ножом
        [burst] { $attacker } бьёт очередью
        [ambush] { $attacker } стреляет из засады по точке { $cell }
       *[snap_shot] { $attacker } стреляет навскидку
    }, цель — { $target }: { $result }.
arena-log-attack-by-you =
    { $kind ->
        [aimed_shot] Вы стреляете прицельно
        [maul] Вы нападаете
        [knife] Вы бьёте ножом
        [burst] Вы бьёте очередью
        [ambush] Вы стреляете из засады по точке { $cell }
       *[snap_shot] Вы стреляете навскидку
    }, цель — { $target }: { $result }.
arena-log-attack-on-you =
    { $kind ->
        [aimed_shot] { $attacker } стреляет в вас прицельно
        [maul] { $attacker } набрасывается на вас
        [knife] { $attacker } бьёт вас ножом
        [burst] { $attacker } бьёт по вам очередью
        [ambush] Засада на { $cell }! { $attacker } стреляет в вас
       *[snap_shot] { $attacker } стреляет в вас навскидку
    }: { $result }.
arena-result-miss = промах
arena-result-hit = попадание, урон { $damage }
arena-result-headshot = попадание в голову, урон { $damage }
arena-log-fall = { $name } погибает.
arena-log-sees-nobody = { $name } никого не видит.
arena-log-sees-somebody = { $name } видит противника.
arena-log-resign = { $name } сдаётся.
arena-log-forfeit = { $name } снова не успевает сделать ход и выбывает.
arena-log-time-out =
    Время на ход вышло. { $left ->
        [1] Не успеете и в следующий раз — выбудете из боя.
        [few] Ещё { $left } раза подряд — и вы выбудете из боя.
       *[many] Ещё { $left } раз подряд — и вы выбудете из боя.
    }
arena-log-ring-comes = Раунд { $round }. Со следующего раунда край арены — опасная зона.
arena-log-ring-tightens = Раунд { $round }. В следующем раунде опасная зона продвинется ещё на клетку.
arena-log-ring-hurts-you = Вы заканчиваете ход в опасной зоне и теряете { $damage } здоровья.
arena-log-ring-hurts = { $name } заканчивает ход в опасной зоне и теряет { $damage } здоровья.
arena-log-last-round = Раунд { $round } — последний. Если никто не победит, будет ничья.

## The result

arena-outcome-win = Побеждает { $names }.
arena-outcome-team-win = Побеждает команда: { $names }.
arena-outcome-draw = Ничья: к концу раунда { $round } победителя нет.
arena-fate-standing = Здоровье: { $hp }
arena-fate-out = Вне боя с хода { $turn }
arena-exit-shot = Смертельный выстрел: { $name }
arena-exit-knifed = Смертельный удар ножом: { $name }
arena-exit-ring = Гибель в опасной зоне
arena-summary =
    { $fate } · урон: { $damage }{ $kills ->
        [0] { "" }
       *[other] { " " }· фраги: { $kills }
    }

## Flaws in a group's own content

arena-flaw-no-weapon = В комплекте «{ $kit }» указано оружие, которого нет: «{ $weapon }». Опишите его в разделе weapons или выберите из этих: { $known }.
arena-flaw-same-weapons = В комплекте «{ $kit }» оружие «{ $weapon }» указано и основным, и запасным. Нужны два разных.
arena-flaw-ap = У комплекта «{ $kit }» выходит { $ap } ОД за ход. Измените ap так, чтобы получилось от 1 до { $most }.
arena-flaw-ragged = Длина ряда { $row } на карте — { $cells }, а первого — { $width }. Сделайте все ряды одной длины.
arena-flaw-mark = В ряду { $row } на карте неизвестный знак: «{ $mark }». Допустимы только { $marks }
arena-flaw-size = Размер карты — { $size }, а нужен от { $shortest }×{ $shortest } до { $columns }×{ $rows }.
arena-flaw-starts = Точек старта (S) на карте должно быть от { $fewest } до { $most }, а здесь их { $count }.
arena-flaw-walled-in = Точка старта { $cell } в ряду { $row } замурована. Откройте от неё проход к остальным.
