## The GM's edits

energy-edit-hp = Здоровье
energy-edit-hint-hp = Задаёт здоровье или меняет его на +N или -N. От этого боец может потерять сознание, погибнуть, очнуться или ожить.
energy-edit-usage-hp = здоровье БОЕЦ N
energy-edit-set = Задать показатель
energy-edit-hint-set = Задаёт здоровье, энергию, ОХ или число лекарств либо меняет их на +N или -N.
energy-edit-usage-set = задать БОЕЦ здоровье|энергия|ОХ|лекарства N
energy-edit-damage = Назначить урон
energy-edit-hint-damage = Задаёт урон атаки, которая ждёт ответа, а если такой нет — следующей. Броска не будет, доспехи учитываются.
energy-edit-usage-damage = урон N
energy-edit-allow = Разрешить атаки
energy-edit-hint-allow = Позволяет бойцу атаковать при низкой энергии до конца его ближайшего хода.
energy-edit-usage-allow = разрешить БОЕЦ
energy-edit-mishap = Неловкость
energy-edit-hint-mishap = Подвернулась нога или попал камень в ботинок: это стоит немного здоровья, если не спасут доспехи.
energy-edit-usage-mishap = неловкость БОЕЦ
energy-edit-level = Уровень
energy-edit-hint-level = Задаёт уровень бойца или меняет его на +N или -N. С каждым уровнем очков хода больше.
energy-edit-usage-level = уровень БОЕЦ N
energy-edit-move = Переставить
energy-edit-hint-move = Ставит бойца на любую свободную клетку, не тратя ОХ и энергии.
energy-edit-usage-move = переставить БОЕЦ КЛЕТКА
energy-edit-herb = Трава
energy-edit-hint-herb = Сажает на клетке целебную траву или убирает её.
energy-edit-usage-herb = трава КЛЕТКА
energy-edit-wall = Стена
energy-edit-hint-wall = Ставит на клетке стену или убирает её.
energy-edit-usage-wall = стена КЛЕТКА
energy-edit-spawn = Добавить бойца
energy-edit-hint-spawn = Добавляет бойца, который ходит последним и слушается вас.
energy-edit-usage-spawn = добавить КОМПЛЕКТ КЛЕТКА [ИМЯ] [СТОРОНА]

energy-param-unit = Боец
energy-param-cell = Клетка
energy-param-value = Значение
energy-param-gauge = Показатель
energy-param-kit = Комплект
energy-param-name = Имя
energy-param-side = Сторона
energy-side-gm = Сторона ГМа

## The screen

energy-unnamed = Боец { $number }
energy-headline-empty = Команда повержена. Что дальше, решает ГМ
energy-status-licensed = Может атаковать, несмотря на усталость
energy-status-ruled = Урон следующей атаки от ГМа: { $damage }

## The journal and the audit

gm-deed-rest_of_order = остаток приказа
energy-public-edit = Правка ГМа — { $name }: { $before } → { $after }.
energy-public-damage = ГМ назначает урон следующей атаки: { $damage }.
energy-public-allow = С разрешения ГМа { $name } может атаковать, несмотря на усталость.
energy-public-mishap =
    { $name } делает неловкое движение{ $loss ->
        [0] , но доспехи спасают
       *[other] : −{ $loss } здоровья
    }.
energy-public-spawn = ГМ вводит в бой нового бойца: { $fighter }.
energy-reading-hp = здоровье { $value }
energy-reading-energy = энергия { $value }
energy-reading-tp = { $value } ОХ
energy-reading-level = уровень { $value }
energy-reading-medicines =
    { $value ->
        [one] { $value } лекарство
        [few] { $value } лекарства
       *[many] { $value } лекарств
    }
energy-ground-wall = стена
energy-ground-floor = пол
energy-ground-barrier = низкая преграда
energy-ground-herb = трава
energy-spawned = { $name } ({ $kit }) на { $cell }

## Refusals

energy-refusal-nobody-here = На поле никого нет. Добавьте бойца или верните здоровье погибшему.
energy-refusal-too-many-fighters = Бойцов ГМа в одном бою может быть не больше { $most }. Верните здоровье кому-нибудь из павших.
energy-refusal-dead = { $name } вне боя. Сначала верните бойцу здоровье.
energy-refusal-has-left = { $name } больше не участвует в бою. Поможет только откат.
energy-refusal-too-much = Этот показатель не бывает больше { $most }.
energy-refusal-no-room = Нет ни одной свободной клетки. Сначала уберите стену.
