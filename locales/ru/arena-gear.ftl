## The set of kits “field”, and the maps with features

arena-kit_set-field = Полевое снаряжение
arena-kit-grenadier = Гренадер
arena-kit-grenadier-blurb = Винтовка и гранаты для тех, кто прячется за углом. Хороший выбор для первого боя.
arena-kit-medic = Медик
arena-kit-medic-blurb = Даёт очередь, уходит с линии огня и лечится. Держит команду на ногах.
arena-kit-sapper = Сапёр
arena-kit-sapper-blurb = Медленный, в тяжёлой броне. Минирует подходы, а прошедших встречает пулемётом.
arena-kit-hunter = Охотник
arena-kit-hunter-blurb = Находит противника сквозь стены. Дальше хватит одного хорошего выстрела.
arena-kit-stormer = Спецназовец
arena-kit-stormer-blurb = Слепит засаду вспышкой и входит следом с дробовиком.
arena-kit-ghost = Призрак
arena-kit-ghost-blurb = Пистолет, которого никто не слышит, лучший нож и стимулятор для последнего рывка.
arena-map-building = Здание
arena-map-building-blurb = 15×15. Комнаты и двери вокруг центрального зала. Никогда не знаешь, кто за следующей.
arena-map-marsh = Болото
arena-map-marsh-blurb = 15×15. Камыши и аномалии, причём видны не все. Смотрите под ноги.
arena-map-depot = Склад
arena-map-depot-blurb = 17×13. Ряды контейнеров и ящики со снаряжением для тех, кто успеет первым.
arena-house-goal = Победа
arena-house-goal-last_standing = остаться в живых
arena-house-goal-hold = удержать точку
arena-house-goal-extract = вынести артефакт

## Items and what they do

arena-item-grenade = Граната
arena-item-flash = Вспышка
arena-item-smoke = Дым
arena-item-mine = Мина
arena-item-medkit = Аптечка
arena-item-stimulant = Стимулятор
arena-item-detector = Детектор
arena-item-detail = { $how }: { $what }.
arena-aim =
    { $aim ->
        [worn] Действует постоянно
        [self] На себя
        [ally]
            На себя или союзника { $range ->
                [1] рядом
               *[other] не дальше { $range } кл.
            }
        [enemy]
            В противника { $range ->
                [1] рядом
               *[other] не дальше { $range } кл.
            }
        [lob]
            Навесом { $range ->
                [1] на соседнюю клетку
               *[other] до { $range } кл., через стены
            }
       *[cell]
            { $range ->
                [1] На соседнюю клетку
               *[other] По прямой до { $range } кл.
            }
    }
arena-aim-to-hit = попадание при { $roll } и больше
arena-aim-radius = радиус { $radius }
arena-effect-heal = +{ $amount } здоровья
arena-effect-ap = { $ap } ОД
arena-effect-armour = +{ $armour } брони
arena-effect-status =
    { $status } на { $turns ->
        [1] ход
        [few] { $turns } хода
       *[many] { $turns } ходов
    }
arena-effect-cure =
    { $status ->
        [bleeding] останавливает кровотечение
        [stunned] снимает оглушение
       *[blinded] возвращает зрение
    }
arena-effect-cured =
    { $status ->
        [bleeding] кровотечение остановлено
        [stunned] оглушение снято
       *[blinded] зрение вернулось
    }
arena-effect-smoke =
    дым на { $rounds ->
        [1] раунд
        [few] { $rounds } раунда
       *[many] { $rounds } раундов
    }
arena-effect-detect = находит противников, ловушки и аномалии в радиусе { $steps } кл.
arena-effect-trap = скрытая ловушка ({ $effects })
arena-affliction =
    { $status ->
        [bleeding] кровотечение
        [stunned] оглушение
       *[blinded] слепота
    }
arena-trait-burst = очередь по { $shots }
arena-trait-range = дальность { $range }
arena-trait-quiet = без шума

## The screen

arena-status-afflicted =
    { $status ->
        [bleeding] Кровотечение
        [stunned] Оглушение, половина ОД
       *[blinded] Слепота
    }: { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
       *[many] { $turns } ходов
    }
arena-status-bearer = Несёт артефакт: не больше { $ap } ОД
arena-marker-door_shut = Закрытая дверь
arena-marker-door_open = Открытая дверь
arena-marker-crate = Ящик
arena-marker-crate_empty = Пустой ящик
arena-marker-hazard = Аномалия
arena-marker-hidden_hazard = Скрытая аномалия
arena-marker-smoke = Дым
arena-marker-exit = Выход
arena-marker-objective = Точка
arena-marker-artefact = Артефакт
arena-marker-trap = Ловушка: { $item }
arena-marker-noise =
    { $kind ->
        [blast] Взрыв
       *[shot] Выстрел
    } { $bearing }
arena-overlay-smoke = Дым
arena-overlay-zone = Здесь дают очки
arena-overlay-blast = Накроет
arena-overlay-scatter = Может накрыть при промахе
arena-points = Очки

## Actions

arena-action-burst = Очередь
arena-action-open_door = Открыть дверь
arena-action-close_door = Закрыть дверь
arena-action-search = Обыскать
arena-action-take_item = Взять
arena-action-hand_over = Передать
arena-action-take_artefact = Артефакт
arena-param-item = Предмет
arena-param-door = Дверь
arena-hint-burst =
    { $shots ->
        [1] Один выстрел навскидку последним патроном
        [few] { $shots } выстрела навскидку по одной цели
       *[many] { $shots } выстрелов навскидку по одной цели
    }. Попадание при { $roll } и больше на двух кубиках, урон { $damage }.
arena-hint-open_door = Открыть соседнюю дверь и заглянуть за неё.
arena-hint-close_door = Закрыть соседнюю дверь. Сквозь неё не пройти, не увидеть и не выстрелить.
arena-hint-search = Забрать всё, что найдётся в ящике.
arena-hint-take_item = Взять один предмет со своей клетки.
arena-hint-hand_over = Отдать один предмет союзнику на соседней клетке.
arena-hint-take_artefact = Взять артефакт и закончить ход. Об этом узнают все, а у вас будет не больше { $ap } ОД за ход.
arena-effect-detour = В обход { $cell }: на { $ap } ОД дольше. Чтобы идти напрямик, добавьте эту клетку в путь.
arena-warning-friends = Заденет своих: { $names }.
arena-confirm-friends = Заденет своих: { $names }. Всё равно сделать?
arena-warning-stray = При промахе может задеть своих: { $names }.
arena-warning-hazard = Аномалия на { $cells } отнимет { $damage } здоровья.
arena-confirm-hazard = Аномалии на этом пути отнимут { $damage } здоровья, а у вас { $hp }. Всё равно идти?
arena-warning-wounded = Вы будете тяжело ранены: останется не больше { $ap } ОД.
arena-warning-trap = На { $cell } ловушка.
arena-confirm-trap = На { $cell } сработает ловушка. Всё равно идти?
arena-confirm-bleed = У вас кровотечение. Конец хода отнимет { $damage } здоровья, а у вас { $hp }. Всё равно сделать?

## Refusals

arena-refusal-not-carried = Такого предмета у вас нет: { $item }.
arena-refusal-out-of-reach = { $item }: дальность { $range }, и стены не должны мешать. Выберите цель поближе.
arena-refusal-out-of-lob = { $item }: дальность { $range }, и целиться в стену нельзя. Выберите другую цель.
arena-refusal-out-of-range = Дальность этого оружия — { $range }. Подойдите ближе или смените его.
arena-refusal-no-cell = Рядом нет подходящей клетки. Сначала перейдите на другое место.
arena-refusal-no-more-ap = Сейчас ОД не прибавить: это можно раз за ход, и не сверх предела для раненых или несущего артефакт.
arena-refusal-no-patient = Этому бойцу помощь не нужна. Выберите раненого.
arena-refusal-no-gear = Этот бой начат без снаряжения, поэтому предметов, состояний и дверей в нём не будет. Если они нужны, создайте следующий командой /battle гм снаряжение или на карте «Здание», «Болото» или «Склад»: там они доступны и с обычными комплектами.
arena-refusal-unhurt = Рядом никому не нужна помощь. Приберегите это на потом.
arena-refusal-no-burst = Оружие в руках не стреляет очередями. Стреляйте одиночными.
arena-refusal-no-item-here = Здесь нет предметов. Сначала встаньте на клетку с предметом.
arena-refusal-no-items = Вам нечего передать.
arena-refusal-no-ally-near = Рядом нет союзника. Сначала подойдите к нему.
arena-refusal-no-shut-door = Рядом нет закрытой двери. Сначала подойдите к ней.
arena-refusal-no-open-door = Рядом нет открытой двери со свободным проёмом. Сначала подойдите к ней.
arena-refusal-door-shut = Дверь на { $cell } закрыта. Подойдите и откройте её.
arena-refusal-no-crate = Здесь нечего обыскивать. Сначала встаньте на клетку с полным ящиком.
arena-refusal-no-artefact = Артефакта здесь нет. Сначала встаньте на его клетку.
arena-refusal-artefact-early = Артефакт можно взять с раунда { $round }. Пока охраняйте его.
arena-refusal-no-safe-way = На { $cell } не пройти, минуя аномалии и ловушки. Чтобы пойти напролом, укажите опасную клетку.

## The log

arena-log-use =
    { $name } применяет: { $item }{ $aim ->
        [self] { "" }
       *[other] , цель — { $at }
    }.{ $roll ->
        [hit] { " " }Точно в цель.
        [miss] { " " }Промах.
       *[none] { "" }
    }
arena-log-blast = { $item } на { $cell }, бросает { $name }. { $result }.
arena-log-trap = На { $cell } срабатывает ловушка: { $item } (владелец — { $name }). { $result }.
arena-log-gms-trap = На { $cell } срабатывает ловушка: { $item }. { $result }.
arena-log-item-attack = { $name } применяет: { $item }. { $result }.
arena-victim = { $name }: { $result }
arena-nobody-hurt = Никого не задело
arena-log-touched = { $item } — { $name }: { $result }.
arena-log-touched-you = { $item } действует на вас: { $result }.
arena-log-sprung = Ловушка на { $cell }: { $item }! В неё попадает { $name }.
arena-log-suffer-you =
    { $cause ->
        [bleeding] Кровотечение: вы теряете
       *[hazard] Аномалия на { $cell }! Вы теряете
    } { $damage } здоровья.
arena-log-suffer =
    { $name } { $cause ->
        [bleeding] истекает кровью
       *[hazard] попадает в аномалию на { $cell }
    } и теряет { $damage } здоровья.
arena-log-more-ap = Вы получаете { $ap } ОД.
arena-log-detected = В радиусе { $steps } кл. — противников: { $enemies }, ловушек: { $traps }, скрытых аномалий: { $hazards }.
arena-log-taken = Подобрано: { $item }.
arena-log-handed = { $name } передаёт предмет: { $item }. Его получает { $to }.
arena-log-searched =
    { $name } обыскивает ящик{ $count ->
        [0] , но там пусто
       *[other] . Внутри: { $items }
    }.
arena-log-door-opened = Вы открываете дверь на { $cell }.
arena-log-door-shut = Вы закрываете дверь на { $cell }.
arena-log-door-was-open = Дверь на { $cell } уже кто-то открыл.
arena-log-door-was-shut = Дверь на { $cell } уже кто-то закрыл.
arena-log-door-blocked = Дверь на { $cell } не закрывается: в проёме кто-то стоит.
arena-log-door-in-line = Вы поворачиваетесь и видите, что мешает закрытая дверь.
arena-log-way-shut = Путь преграждает закрытая дверь. Вы останавливаетесь на { $here }, в запасе { $ap } ОД.
arena-log-noise-you =
    Вы слышите { $kind ->
        [blast] взрыв
       *[shot] выстрел
    } { $bearing }.
arena-log-noise =
    { $name } слышит { $kind ->
        [blast] взрыв
       *[shot] выстрел
    } { $bearing }.
arena-bearing-n = на севере
arena-bearing-ne = на северо-востоке
arena-bearing-e = на востоке
arena-bearing-se = на юго-востоке
arena-bearing-s = на юге
arena-bearing-sw = на юго-западе
arena-bearing-w = на западе
arena-bearing-nw = на северо-западе
arena-log-goal-hold = Удержите точку { $cell }: если в конце раунда на ней или рядом только одна сторона, она получает очко. Очков для победы: { $points }.
arena-log-goal-extract = На { $cell } лежит артефакт. Возьмите его — это можно с раунда { $round } — и закончите ход на выходе.
arena-log-hold = Раунд { $round }. Очко за точку — { $names }: { $points } из { $of }.
arena-log-artefact = { $name } забирает артефакт!

## The result

arena-outcome-hold =
    Точка удержана. { $count ->
        [1] Побеждает { $names }
       *[other] Побеждает команда: { $names }
    }.
arena-outcome-extract =
    Артефакт вынесен. { $count ->
        [1] Побеждает { $names }
       *[other] Побеждает команда: { $names }
    }.
arena-outcome-nobody-left = Ничья: в живых не осталось никого.
arena-exit-item = Причина гибели: { $item }
arena-exit-item-of = Причина гибели: { $item } ({ $name })
arena-exit-suffered =
    { $cause ->
        [bleeding] Гибель от кровотечения
       *[hazard] Гибель в аномалии
    }

## Flaws in a group's own content

arena-flaw-no-item = В комплекте «{ $kit }» указан предмет, которого нет: «{ $item }». Опишите его в разделе items или выберите из этих: { $known }.
arena-flaw-no-loot = В списке loot указан предмет, которого нет: «{ $item }». Опишите его в разделе items или выберите из этих: { $known }.
arena-flaw-amount = «{ $value }» не годится для damage или heal. Нужно целое число или кубики вида "4d6+20", и чтобы всегда выходило от 1 до { $most }.
arena-flaw-dice = «{ $value }» бросить нельзя. Кубиков должно быть от 1 до { $dice }, а граней — от 2 до { $sides }.
arena-flaw-no-effect = Один из эффектов ничего не делает. Укажите в нём что-нибудь из этого: { $effects }.
arena-flaw-turns-alone = turns пишется вместе со status, в одних скобках: {"{"} status = "bleeding", turns = 2 {"}"}.
arena-flaw-effect-twice = У предмета дважды указан эффект { $effect }. Оставьте один.
arena-flaw-worn = Предмет без aim носят на себе, и он даёт только ap и armour. Добавьте aim: self, ally, enemy или cell.
arena-flaw-worn-only = Давать броню или отнимать ОД может только предмет, который носят. Уберите aim или этот эффект.
arena-flaw-ap-aim = ap прибавляет ОД тому, кто применяет предмет. Укажите aim = "self" или уберите aim, если предмет носят.
arena-flaw-trap-aim = Ловушку ставят на клетку. Укажите у предмета aim = "cell".
arena-flaw-trap-holds = В ловушке могут быть только damage, heal, status, cure, smoke и detect.
arena-flaw-objectives = Точка (O) на карте может быть только одна, а здесь их { $count }.
arena-flaw-features = Дверей, ящиков и аномалий на карте может быть не больше { $most }, а здесь их { $count }.
arena-flaw-objective-walled-in = Точка { $cell } замурована. Откройте к ней проход от точек старта или поставьте дверь.
