energy-name = Энергия

## Kits

energy-kit-knight = Рыцарь
energy-kit-knight-blurb = Меч, тяжёлые доспехи и магия, чтобы хватало сил их носить. Хорош для первого боя.
energy-kit-duellist = Дуэлянт
energy-kit-duellist-blurb = Лёгкие доспехи и быстрая рапира: четыре укола за ход или три с запасом на уклонения.
energy-kit-mage = Маг
energy-kit-mage-blurb = Бьёт издалека и каждый ход восполняет энергию, но обходится без оружия.
energy-kit-healer = Целитель
energy-kit-healer-blurb = Залечит любую рану и поднимет упавшего союзника.
energy-kit-berserker = Берсерк
energy-kit-berserker-blurb = Пять ударов топором за ход, но ни доспехов, ни магии. Побеждайте, пока есть силы.
energy-character = { $kit }, ур. { $level }
energy-weapon-sword = Меч
energy-weapon-rapier = Рапира
energy-weapon-axe = Топор
energy-weapon-staff = Посох
energy-armour-light = Доспехи
energy-armour-heavy = Тяжёлые доспехи
energy-spell-weak_magic = Слабая магия
energy-spell-medium_magic = Средняя магия
energy-spell-strong_magic = Сильная магия
energy-spell-magic_dodge = Уклонение магией
energy-spell-healing_magic = Магия исцеления
energy-spell-energy_magic = Магия энергии
energy-medicines = Лекарства
energy-stat-spells = Заклинания

## Maps

energy-map-glade = Поляна
energy-map-glade-blurb = 9×9. Простор, несколько деревьев и целебные травы.
energy-map-lists = Ристалище
energy-map-lists-blurb = 7×7. Турнирная площадка, где негде спрятаться.
energy-map-ruins = Руины
energy-map-ruins-blurb = 11×11. Стены укрывают от магии, а по углам растут травы.

## House rules

energy-house-strict = Перерасход ОХ
energy-house-strict-off = приказ отклоняется
energy-house-strict-on = обморок до конца боя
energy-house-critical = Критическая отметка
energy-house-critical-rising = растёт
energy-house-critical-fixed = не растёт

## The screen

energy-headline-yours = Раунд { $round } · Ваш ход
energy-headline-theirs = Раунд { $round } · Ходит { $name }
energy-headline-attacked = Раунд { $round } · Вас атакует { $name }
energy-headline-deciding = Раунд { $round } · { $name } может уклониться
energy-headline-over = Бой окончен
energy-round = Раунд
energy-critical = Крит. здоровье
energy-hp = Здоровье
energy-energy = Энергия
energy-tp = ОХ
energy-herb = Целебная трава: +{ $amount } здоровья
energy-condition-fainted = Без сознания
energy-condition-overran = В обмороке до конца боя
energy-condition-dead = Гибель
energy-condition-left = Вне боя
energy-status-tired = Нет сил атаковать
energy-status-critical = Любое попадание — обморок
energy-status-mending =
    Раны заживут через { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
       *[many] { $turns } ходов
    }
energy-overlay-good = Отсюда можно ударить
energy-overlay-warning = Не останется сил на атаку
energy-overlay-danger = Здесь вы потеряете сознание

## Actions

energy-prompt = Ваш ход: { $tp } ОХ, { $energy } энергии
energy-prompt-dodge = Вас атакует { $name }: { $attack }, урон { $amount }. Уклониться?
energy-action-move = Идти
energy-action-ordinary_attack = Кулаком
energy-action-advanced_attack = Приём
energy-action-weapon_attack = Оружием
energy-action-weak_magic = Слабая магия
energy-action-medium_magic = Средняя магия
energy-action-strong_magic = Сильная магия
energy-action-medicine = Лекарство
energy-action-herb = Трава
energy-action-healing_magic = Исцелить
energy-action-energy_magic = Придать сил
energy-action-end_turn = Конец хода
energy-action-dodge = Уклониться
energy-action-magic_dodge = Уклониться магией
energy-action-take_hit = Принять удар
energy-action-standing_answer = Ответ на атаки
energy-deed-ordinary_attack = обыкновенная атака
energy-deed-advanced_attack = продвинутая атака
energy-deed-weapon_attack = атака оружием
energy-deed-weak_magic = слабая магия
energy-deed-medium_magic = средняя магия
energy-deed-strong_magic = сильная магия
energy-deed-medicine = лекарство
energy-deed-herb = целебная трава
energy-deed-healing_magic = магия исцеления
energy-deed-energy_magic = магия энергии
energy-deed-magic_dodge = магия уклонения
energy-param-path = Путь
energy-param-target = Цель
energy-param-patient = Кому
energy-param-answer = Ответ
energy-hint-move = Шаг стоит 1 ОХ и 1 энергии.
energy-hint-blow = Урон { $amount } противнику на соседней клетке.
energy-hint-bolt = Урон { $amount } на любом расстоянии, если не мешает стена.
energy-hint-remedy-medicine = +{ $amount } здоровья себе или союзнику рядом. Раз за ход.
energy-hint-remedy-herb = Сорвать траву на своей клетке: +{ $amount } здоровья себе или союзнику рядом.
energy-hint-remedy-healing_magic = +{ $amount } здоровья себе или союзнику, если не мешает стена. Раз за ход.
energy-hint-remedy-energy_magic = +{ $amount } энергии себе или союзнику, если не мешает стена. Раз за ход.
energy-hint-end-turn =
    { $dodges ->
        [0] На уклонение остатка не хватит.
        [one] Остатка хватит на { $dodges } уклонение.
        [few] Остатка хватит на { $dodges } уклонения.
       *[many] Остатка хватит на { $dodges } уклонений.
    }
energy-hint-rest = Ход без противника: +{ $energy } энергии.
energy-hint-dodge = Без урона, если на кубике { $needs } или больше.
energy-hint-dodge-tiring = Удастся на { $needs }+, но сил на атаку не останется.
energy-hint-take-hit = Потерять { $amount } здоровья, но сберечь энергию.
energy-hint-standing_answer = Ответьте на атаки заранее, и вас не придётся ждать.
energy-guard-up = здоровье { $hp }, может уклониться
energy-guard-down = здоровье { $hp }, не может уклониться
energy-guard-fainted = здоровье { $hp }, без сознания
energy-habit-ask = Спрашивать
energy-habit-ask-hint = Бой ждёт вашего ответа на каждую атаку.
energy-habit-sensible = По ситуации
energy-habit-sensible-hint = Уклоняться от тяжёлых ударов и тех, что могут свалить, а лёгкие принимать.
energy-habit-dodge = Всегда уклоняться
energy-habit-dodge-hint = Уклоняться от каждой атаки, пока есть чем платить.
energy-habit-magic_dodge = Уклоняться магией
energy-habit-magic_dodge-hint = Уклоняться магией, а когда на неё не хватит энергии — без магии.
energy-habit-take_hit = Не уклоняться
energy-habit-take_hit-hint = Принимать все удары и беречь энергию для атак.

## Warnings and previews

energy-warning-faint = Будет обморок
energy-warning-may-faint = Грозит обморок
energy-warning-steps = Обморок на { $steps }-м шаге
energy-confirm-faint = Останется { $energy } энергии, а при { $mark } и меньше вы теряете сознание. Всё равно сделать?
energy-confirm-armour = Ход на этом закончится. В начале следующего доспехи отнимут { $drain } энергии, и вы потеряете сознание. Всё равно сделать?
energy-confirm-dodge = После уклонения не хватит сил на доспехи: в начале хода они отнимут { $drain } энергии, и вы потеряете сознание. Всё равно уклониться?
energy-confirm-hit = Эта атака свалит вас даже при самом малом уроне. Всё равно принять удар?
energy-confirm-overrun = На всё не хватит ОХ, и вы потеряете сознание до конца боя. Всё равно сделать?
energy-warning-points = Вы отстаёте
energy-confirm-points = Последний раунд на этом закончится, а по очкам вы сейчас проигрываете. Всё равно сделать?
energy-confirm-harmless = { $name } не получит от этой атаки никакого урона. Всё равно атаковать?
energy-effect = Останется энергии: { $energy }.
energy-effect-attack = Урон { $amount }, если цель не уклонится. Останется энергии: { $energy }.
energy-caution-faint = Останется { $energy } энергии: вы потеряете сознание.
energy-caution-tired = Останется { $energy } энергии: атаковать будет нельзя.
energy-caution-armour = В начале следующего хода вы потеряете сознание под тяжестью доспехов.
energy-caution-overrun = На это не хватит ОХ. За такой приказ — обморок до конца боя.

## Refusals

energy-refusal-no-tp = На это нужно { $cost } ОХ, а у вас { $tp }. Выберите что-нибудь подешевле или закончите ход.
energy-refusal-no-energy = На это нужно { $cost } энергии, а у вас { $energy }. Выберите что-нибудь подешевле.
energy-refusal-tired = При энергии { $tired } и меньше атаковать нельзя. Восполните её или отойдите от противника и отдохните один ход.
energy-refusal-no-weapon = У вашего бойца нет оружия. Проведите приём или примените магию.
energy-refusal-unknown-magic = Этого ваш боец не умеет: { $spell }. Выберите что-нибудь другое.
energy-refusal-no-medicine = Лекарств у вас нет. Поищите на поле целебную траву.
energy-refusal-no-herb = Здесь трава не растёт. Сначала встаньте на клетку с травой.
energy-refusal-once-a-turn =
    { $remedy ->
        [medicine] За ход действует только одно лекарство или трава.
       *[other] Эта магия действует раз за ход.
    } Повторите на следующем ходу.
energy-refusal-all-well = Лечить сейчас некого. Приберегите на потом.
energy-refusal-all-fresh = Восполнять энергию сейчас некому. Сначала потратьте её.
energy-refusal-no-enemy = На поле нет противников. Идите, восстанавливайтесь или закончите ход.
energy-refusal-not-adjacent = Удар достаёт только до соседней клетки. Сначала подойдите к противнику.
energy-refusal-no-line = Мешает стена. Встаньте так, чтобы линия была свободна.
energy-refusal-no-leftover = На это нужно { $cost } ОХ с прошлого хода, а у вас { $tp }. Ответьте иначе.
energy-refusal-dodge-would-fell = От такого усилия вы потеряете сознание. Ответьте иначе.
energy-refusal-one-answer = Сначала ответьте на атаку. Остальное — в свой ход.
energy-refusal-turn-over = К этому моменту ход уже закончится. Оставьте остальное на следующий.
energy-refusal-fainted-by-then = К этому моменту вы уже потеряете сознание. Тратьте меньше энергии.
energy-refusal-would-drop = На { $steps }-м шаге этого пути вы потеряете сознание. Выберите клетку поближе.
energy-refusal-hemmed-in = Шагнуть некуда. Сделайте что-нибудь другое или закончите ход.
energy-refusal-off-the-map = Такой клетки на карте нет. Выберите другую.
energy-refusal-obstacle = На { $cell } преграда. Выберите свободную клетку.
energy-refusal-taken = Клетка { $cell } занята. Выберите свободную.
energy-refusal-no-way = До { $cell } не пройти. Выберите другую клетку.
energy-refusal-already-there = Вы уже здесь. Выберите другую клетку.

## The log

energy-log-order = Жребий брошен. Очерёдность: { $names }.
energy-log-move =
    { $name } переходит на { $cell }: { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[many] { $steps } шагов
    }.
energy-log-attack = { $name } → { $target }, { $attack }: { $result }.
energy-result-dodged = цель уклоняется
energy-result-hit = урон { $damage }, остаётся { $hp } здоровья
energy-result-caught = уклониться не удаётся, урон { $damage }, остаётся { $hp } здоровья
energy-log-remedy = { $name }, { $remedy }: { $effect }.
energy-log-remedy-for = { $name } → { $patient }, { $remedy }: { $effect }.
energy-gain-hp = +{ $amount } здоровья
energy-gain-energy = +{ $amount } энергии
energy-sum-dodge =
    { $dodge ->
        [magic_dodge] Уклонение магией
       *[dodge] Уклонение
    } на { $needs }+
energy-sum-damage = Урон
energy-sum-gain = Восстановлено
energy-term-base = основа
energy-term-armour = доспехи
energy-term-gm = решение ГМа
energy-log-drain = { $name } в тяжёлых доспехах: −{ $energy } энергии.
energy-log-rest = { $name } переводит дух: +{ $energy } энергии.
energy-log-mended = { $name }: лёгкие раны зажили, здоровье снова полное.
energy-log-faints-from-wounds = { $name } теряет сознание от ран.
energy-log-faints-from-fatigue = { $name } теряет сознание от усталости.
energy-log-overran = { $name } тратит больше очков хода, чем есть, и падает в обморок до конца боя.
energy-log-dies = { $name } погибает.
energy-log-wakes = { $name } приходит в себя.
energy-log-resign = { $name } сдаётся.
energy-log-forfeit = { $name } раз за разом не успевает ответить и выбывает.
energy-log-time-out =
    Время вышло. { $left ->
        [1] Не успеете и в следующий раз — выбудете из боя.
        [few] Ещё { $left } раза подряд — и вы выбудете из боя.
       *[many] Ещё { $left } раз подряд — и вы выбудете из боя.
    }
energy-log-dropped = Остаток приказа отменён. { $why }
energy-dropped-target = Цель повержена.
energy-log-critical = Раунд { $round }. Теперь сознание теряет тот, у кого после попадания остаётся { $mark } здоровья или меньше.
energy-log-last-round = Раунд { $round } — последний. После него победит сторона, у которой больше здоровья.

## The result

energy-outcome-win = Побеждает { $names }.
energy-outcome-team-win = Побеждает команда: { $names }.
energy-outcome-on-points = Раунд { $round } окончен: исход решают здоровье и энергия.
energy-outcome-draw = Ничья: перевеса нет ни у кого.
energy-summary = здоровье: { $hp } · энергия: { $energy } · урон: { $damage }
energy-exit-fatigue = Обморок от усталости
energy-exit-wounds =
    { $fate ->
        [dead] Гибель
       *[fainted] Обморок от ран
    } · { $how }

## Flaws in a group's own content

energy-flaw-range = «least» равно { $least }, а «most» — { $most }. Первое не может быть больше второго.
energy-flaw-unpriced = У действия { $action } не заданы числа. Задайте их.
energy-flaw-health = «health» должно быть выше критической отметки, а она равна { $critical }.
energy-flaw-energy = «exhausted» не может быть больше «tired», а «energy» за вычетом платы за тяжёлые доспехи должно быть больше «tired».
energy-flaw-heavy = Боец в тяжёлых доспехах должен владеть energy_magic, иначе его свалят сами доспехи.
energy-flaw-both-recoveries = Боец может владеть либо healing_magic, либо energy_magic, но не обеими сразу.
energy-flaw-weapon = В комплекте { $kit } указано оружие { $weapon }, а в списке оружия его нет.
energy-flaw-ragged = Длина ряда { $row } на карте — { $cells }, а первого — { $width }. Выровняйте их.
energy-flaw-mark = В ряду { $row } на карте неизвестный знак «{ $mark }». Допустимы только { $marks }
energy-flaw-size = Размер карты — от { $shortest }×{ $shortest } до { $columns }×{ $rows } клеток.
energy-flaw-herbs = На карте слишком много трав (H). Оставьте не больше { $most }.
energy-flaw-starts = На карте слишком мало точек старта (S). Нужно хотя бы { $fewest }, по одной на игрока.
energy-flaw-walled-in = Точка старта { $cell } в ряду { $row } замурована. Откройте к ней проход или уберите её.
