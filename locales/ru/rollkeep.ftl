rollkeep-name = Брось и оставь

## Герои, оружие и бруты

rollkeep-kit-fencer = Дуэлянт
rollkeep-kit-fencer-blurb = Больше всех кубиков в атаке и надёжное парирование. Хорош для первого боя.
rollkeep-kit-bruiser = Силач
rollkeep-kit-bruiser-blurb = Открыт для ударов, зато легко терпит раны и бьёт тяжело.
rollkeep-kit-acrobat = Акробат
rollkeep-kit-acrobat-blurb = Обычно ходит первым и уклоняется, не боясь приёмов клинка. При нём кинжал да ловкая подсечка.
rollkeep-kit-maestro = Маэстро
rollkeep-kit-maestro-blurb = Захватывает или выбивает чужой клинок, а потом колет не спеша.
rollkeep-kit-veteran = Ветеран
rollkeep-kit-veteran-blurb = Падает лишь от шестой раны и знает приём против любой защиты.
rollkeep-weapon-sword = Шпага
rollkeep-weapon-dagger = Кинжал
rollkeep-weapon-heavy = Секира
rollkeep-squad-rabble = Сброд
rollkeep-squad-thugs = Громилы
rollkeep-squad-guards = Стража
rollkeep-squad-elite = Гвардия
rollkeep-squad-name = { $kind } { $number }
rollkeep-threat = Бруты, угроза { $threat }
rollkeep-traits = Черты
rollkeep-trait-brawn = Сила
rollkeep-trait-finesse = Ловкость
rollkeep-trait-wits = Смекалка
rollkeep-trait-resolve = Воля
rollkeep-trait-panache = Кураж
rollkeep-skills = Умения
rollkeep-skill-attack = Атака
rollkeep-skill-parry = Парирование
rollkeep-skill-footwork = Уклонение
rollkeep-skill-beat = Батман
rollkeep-skill-bind = Захват
rollkeep-skill-disarm = Выбивание
rollkeep-skill-trip = Подсечка
rollkeep-rank = { $what } { $rank }

## Сцены и домашние правила

rollkeep-scene-duel = Дуэль
rollkeep-scene-duel-blurb = Клинок против клинка: один на один, командами или каждый за себя.
rollkeep-scene-tavern = Драка в таверне
rollkeep-scene-tavern-blurb = Герои вместе бьются с отрядами брутов. Побеждает тот, кто уложит больше.
rollkeep-scene-ambush = Засада
rollkeep-scene-ambush-blurb = Кто сидит в засаде, решает жребий. Остальные ничего не видят, пока не заметят бой или не попадут под удар.
rollkeep-scene-boarding = Абордаж
rollkeep-scene-boarding-blurb = У каждого героя свой отряд брутов, который бьёт сразу за командиром.
rollkeep-house-ending = Бой
rollkeep-house-ending-finish = до конца
rollkeep-house-ending-first_blood = до первой крови
rollkeep-flaw-weapon = В комплекте «{ $kit }» указано оружие «{ $weapon }», которого нет в списке.
rollkeep-flaw-squad = В сцене «{ $scene }» указан отряд «{ $squad }», которого нет в списке.

## Кубики

rollkeep-pool = { $rolled }к{ $kept }
rollkeep-sum = { $what } { $pool }
rollkeep-sum-against = { $what } { $pool }, TN { $tn }
rollkeep-term-past-ten = кубики сверх десяти
rollkeep-term-dropped = не в счёт
rollkeep-damage = Урон
rollkeep-initiative = Инициатива
rollkeep-initiative-is = инициатива { $total }

## Экран

rollkeep-headline-yours = Раунд { $round } · Ваш ход
rollkeep-headline-theirs = Раунд { $round } · Ход: { $name }
rollkeep-headline-muster = Раунд { $round } · Выбор защиты
rollkeep-headline-quiet = Всё спокойно
rollkeep-headline-idle = Никто не сражается. Что дальше, решает ГМ
rollkeep-headline-over = Бой окончен
rollkeep-round = Раунд
rollkeep-tally = Счёт: { $names }
rollkeep-tallies = Счёт
rollkeep-hp = Здоровье
rollkeep-flesh-wounds = Лёгкие раны
rollkeep-brutes = Бруты
rollkeep-dice = Кубики
rollkeep-tn = TN
rollkeep-tn-is = TN { $tn }
rollkeep-tn-of-parry = TN парирования
rollkeep-tn-of-footwork = TN уклонения
rollkeep-flesh =
    { $count ->
        [one] { $count } лёгкая рана
        [few] { $count } лёгкие раны
       *[many] { $count } лёгких ран
    }
rollkeep-status-crippled = Увечье
rollkeep-status-all_out = Без защиты
rollkeep-status-bound = Клинок в захвате
rollkeep-status-disarmed = Без оружия
rollkeep-status-wary = Крепкая хватка
rollkeep-awareness-unaware = Не знает о бое
rollkeep-awareness-alerted = Вступит со следующего раунда
rollkeep-awareness-fighting = В бою
rollkeep-gait-standing = Стоит
rollkeep-gait-walking = Идёт
rollkeep-gait-running = Бежит
rollkeep-gait-sprinting = Мчится

## Действия

rollkeep-prompt-first-defence = Выберите защиту: её бросок станет вашим TN
rollkeep-prompt-defence = Ваш ход: сначала защита
rollkeep-prompt-attack = Бейте или делите кубики
rollkeep-prompt-draft = Разделите кубики и бросайте
rollkeep-prompt-charge = { $name }: выберите цель
rollkeep-slate = Роздано кубиков: { $shared } из { $dice }
rollkeep-part = { $skill } → { $foe }
rollkeep-part-number = Часть { $number }
rollkeep-terms = { $pool } против TN { $tn }
rollkeep-terms-spoilable = { $pool } против TN { $tn }, после приёма — { $lowest }
rollkeep-raises =
    { $count ->
        [one] { $count } подъём
        [few] { $count } подъёма
       *[many] { $count } подъёмов
    }
rollkeep-effect = { $part }: { $terms }
rollkeep-split = Парирование { $parry } + уклонение { $footwork }
rollkeep-split-hint = TN около { $best }: парирование { $parry }, уклонение { $footwork }.
rollkeep-action-parry = Парировать
rollkeep-action-footwork = Уклоняться
rollkeep-action-split = Обе защиты
rollkeep-action-all_out = Без защиты
rollkeep-action-attack = Атаковать
rollkeep-action-roll = Бросить
rollkeep-action-pick_up = Подобрать
rollkeep-action-pass = Пропустить
rollkeep-action-charge = Натиск
rollkeep-action-strike = Удар
rollkeep-action-beat = Батман
rollkeep-action-bind = Захват
rollkeep-action-disarm = Выбивание
rollkeep-action-trip = Подсечка
rollkeep-action-add_strike = + Удар
rollkeep-action-add_beat = + Батман
rollkeep-action-add_bind = + Захват
rollkeep-action-add_disarm = + Выбивание
rollkeep-action-add_trip = + Подсечка
rollkeep-action-add_raise = + Подъём
rollkeep-two-blows = 2 удара
rollkeep-action-fewer = На кубик меньше
rollkeep-action-more = На кубик больше
rollkeep-action-lower = Снять подъём
rollkeep-action-raise = Подъём
rollkeep-action-remove = Убрать
rollkeep-action-earlier = Раньше
rollkeep-action-later = Позже
rollkeep-action-select = Изменить
rollkeep-action-even = Поровну
rollkeep-word-die = кубик
rollkeep-word-raise = подъём
rollkeep-word-earlier = раньше
rollkeep-word-later = позже
rollkeep-word-remove = убрать
rollkeep-word-select = менять
rollkeep-param-target = Цель
rollkeep-param-dice = Кубики
rollkeep-param-raises = Подъёмы
rollkeep-param-part = Часть
rollkeep-param-share = Как разделить
rollkeep-hint-parry = Даёт TN около { $mean }. Его портят приёмы клинка.
rollkeep-hint-footwork = Даёт TN около { $mean }. Его портит только подсечка.
rollkeep-hint-split = Кубики делятся между двумя защитами, а в счёт идёт лучшая.
rollkeep-hint-all_out = Ваш TN равен 5, зато кубиков в атаке ×1,5.
rollkeep-hint-attack = Один удар { $pool }, урон { $damage }.
rollkeep-hint-attack-at-once = Обычная защита, затем удар { $pool }, урон { $damage }.
rollkeep-hint-roll = Части бросаются по порядку, и ход заканчивается.
rollkeep-hint-pick_up = Вернуть оружие, потратив атаку этого хода.
rollkeep-hint-pass = Закончить ход без атаки.
rollkeep-hint-charge =
    { $pool }: { $flesh ->
        [one] { $flesh } рана
        [few] { $flesh } раны
       *[many] { $flesh } ран
    } и столько же за каждые 5 сверх TN.
rollkeep-hint-strike = Ещё один удар. Кубики делятся между частями.
rollkeep-hint-beat = Портит парирование перед вашими ударами.
rollkeep-hint-bind = Портит парирование и на ход сковывает клинок.
rollkeep-hint-disarm = Портит парирование и выбивает оружие.
rollkeep-hint-trip = Портит уклонение перед вашими ударами.
rollkeep-hint-fewer = Забрать у этой части кубик.
rollkeep-hint-more = Дать этой части кубик: свободный или из другой части.
rollkeep-hint-lower = Отказаться от одного подъёма.
rollkeep-hint-raise = +5 к TN за кубик урона или ещё одного брута.
rollkeep-hint-remove = Убрать эту часть из атаки.
rollkeep-hint-earlier = Бросить эту часть раньше предыдущей.
rollkeep-hint-later = Бросить эту часть позже следующей.
rollkeep-hint-select = Изменить кубики, подъёмы и место этой части.
rollkeep-hint-even = Раздать кубики заново, поровну между частями.
rollkeep-warning-fists = кулаками
rollkeep-confirm-pass = Закончить ход без атаки?

## Отказы

rollkeep-refusal-no-parry = Парировать нечем. Уклоняйтесь и подберите оружие.
rollkeep-refusal-no-split = Кубиков слишком мало, чтобы делить. Выберите одну защиту.
rollkeep-refusal-all-out-late = Сейчас это ничего не даст. Выберите защиту: отказаться от неё можно будет в свой ход.
rollkeep-refusal-defended = Защита уже выбрана. Сменить её можно в начале следующего хода.
rollkeep-refusal-only-defence = Сейчас выбирают только защиту. Атаковать будете в свой ход.
rollkeep-refusal-turn-over = К тому времени ход закончится. Поставьте бросок последним.
rollkeep-refusal-no-foes = Атаковать некого. Пропустите ход.
rollkeep-refusal-drafted = Вы делите атаку. Добавьте в неё часть или бросайте.
rollkeep-refusal-overdrawn = У лучшего из этих умений кубиков всего { $dice }. Уберите лишние или разделите поровну.
rollkeep-refusal-no-dice = Все кубики розданы. Сначала заберите кубик у другой части.
rollkeep-refusal-most-parts = На ещё одну часть не хватит кубиков: каждой нужен хотя бы один.
rollkeep-refusal-defence-first = Сначала выберите защиту, а потом делите атаку.
rollkeep-refusal-last-die = Части нужен хотя бы один кубик. Её можно убрать целиком.
rollkeep-refusal-most-dice = Больше кубиков этой части дать нельзя.
rollkeep-refusal-trick-raise = У приёмов подъёмов не бывает. Объявите подъём для удара.
rollkeep-refusal-no-raise = У этого удара нет подъёмов.
rollkeep-refusal-most-raises = Больше подъёмов объявить нельзя.
rollkeep-refusal-no-neighbour = Меняться местами не с чем. Сначала добавьте ещё одну часть.
rollkeep-refusal-too-many-dice =
    Этой части можно дать не больше { $most ->
        [one] { $most } кубика
        [few] { $most } кубиков
       *[many] { $most } кубиков
    }. Назовите число поменьше.
rollkeep-refusal-unarmed = Для этого нужно свободное оружие. Сделайте подсечку или бейте кулаками.
rollkeep-refusal-wary = Повторить захват или выбивание так скоро нельзя. Попробуйте батман или атаку.
rollkeep-refusal-only-brutes = У брутов нет защиты, которую можно испортить. Атакуйте: с подъёмами уложите больше.

## Журнал

rollkeep-log-initiative = { $name }: инициатива { $total }.
rollkeep-log-declared = Выбор сделан. Защиту бросят, когда выберут все.
rollkeep-log-round = Раунд { $round }.
rollkeep-log-last-round = Раунд { $round }, последний. Если никто не победит, исход решат раны.
rollkeep-log-defence = { $name } защищается. { $how }: TN { $tn }.
rollkeep-log-all-out = { $name } отказывается от защиты: TN { $tn }.
rollkeep-log-miss = { $name } → { $foe }: { $skill } не проходит, { $roll } против { $tn }.
rollkeep-log-hit =
    { $name } → { $foe }: попадание, { $roll } против { $tn }, и { $flesh ->
        [one] { $flesh } лёгкая рана
        [few] { $flesh } лёгкие раны
       *[many] { $flesh } лёгких ран
    }.
rollkeep-log-volley =
    { $name } → { $foe }: { $hits ->
        [one] { $hits } попадание
        [few] { $hits } попадания
       *[many] { $hits } попаданий
    }, { $roll } против { $tn }, и { $flesh ->
        [one] { $flesh } лёгкая рана
        [few] { $flesh } лёгкие раны
       *[many] { $flesh } лёгких ран
    }.
rollkeep-log-fell =
    { $name } → { $foe }: { $roll } против { $tn }. { $count ->
        [one] Падает { $count } брут
        [few] Падают { $count } брута
       *[many] Падают { $count } брутов
    }, на ногах { $left }.
rollkeep-log-trick-beat = { $name } → { $foe }: клинок сбит, { $roll } против { $tn }. Теперь TN { $now }.
rollkeep-log-trick-bind = { $name } → { $foe }: клинок захвачен на ход, { $roll } против { $tn }. Теперь TN { $now }.
rollkeep-log-trick-disarm = { $name } → { $foe }: оружие выбито, { $roll } против { $tn }. Теперь TN { $now }.
rollkeep-log-trick-trip = { $name } → { $foe }: подсечка удалась, { $roll } против { $tn }. Теперь TN { $now }.
rollkeep-log-lost = { $name }: часть «{ $skill }» уже не нужна и пропадает.
rollkeep-log-endures = { $name } держится: Сила { $roll } против { $flesh }.
rollkeep-log-wounded =
    { $name } получает { $count ->
        [one] тяжёлую рану
        [few] { $count } тяжёлые раны
       *[many] { $count } тяжёлых ран
    }: Сила { $roll } против { $flesh }. Здоровье: { $health }.
rollkeep-log-crippled = { $name } получает увечье: десятки больше не перебрасываются.
rollkeep-log-falls = { $name } выбывает из боя.
rollkeep-log-routed = { $name }: отряд разбит.
rollkeep-log-pick-up = { $name } подбирает оружие.
rollkeep-log-pass = { $name }: ход без атаки.
rollkeep-log-you-learn = Идёт бой! Вы вступите в него, когда кончится раунд.
rollkeep-log-learns = { $name }: бой замечен.
rollkeep-log-oblivious = { $name }: бой пока не замечен.
rollkeep-log-time-out =
    Время вышло, за вас сделан обычный ход. Ещё { $left ->
        [one] { $left } раз
        [few] { $left } раза
       *[many] { $left } раз
    } подряд — и вы выбудете из боя.
rollkeep-log-forfeit = { $name } раз за разом не успевает сделать ход и выбывает.
rollkeep-log-resign = { $name } сдаётся.

## Конец боя

rollkeep-outcome-win-standing =
    { $count ->
        [1] Побеждает { $names }
       *[other] Побеждают { $names }
    }.
rollkeep-outcome-win-wounds =
    Последний раунд окончен. По числу ран { $count ->
        [1] побеждает { $names }
       *[other] побеждают { $names }
    }.
rollkeep-outcome-win-felled =
    Драка окончена. { $count ->
        [1] Побеждает { $names }
       *[other] Побеждают { $names }
    }.
rollkeep-outcome-win-overrun =
    Бруты берут верх, но среди героев { $count ->
        [1] побеждает { $names }
       *[other] побеждают { $names }
    }.
rollkeep-outcome-overrun = Бруты берут верх, и никто из героев не побеждает.
rollkeep-outcome-draw = Счёт равный: ничья.
rollkeep-fate-standing = На ногах
rollkeep-fate-out = Вне боя с раунда { $round }
rollkeep-summary = { $fate } · тяжёлых ран нанесено: { $dealt }, получено: { $taken }
rollkeep-summary-with-brutes = { $fate } · уложено брутов: { $felled } · тяжёлых ран нанесено: { $dealt }, получено: { $taken }

## Автоответ

rollkeep-param-answer = Защита
rollkeep-action-first_defence = Первая защита
rollkeep-hint-first_defence = Выберите заранее, как защищаться, вступая в бой, и вас не придётся ждать.
rollkeep-habit-ask = Спрашивать
rollkeep-habit-ask-hint = Раунд ждёт вашего выбора.
rollkeep-habit-better = Какая лучше
rollkeep-habit-better-hint = Та защита, что в среднем даёт TN выше.
rollkeep-habit-parry = Всегда парировать
rollkeep-habit-parry-hint = Парировать, а без оружия — уклоняться.
rollkeep-habit-footwork = Всегда уклоняться
rollkeep-habit-footwork-hint = Для этого не нужно оружие.
