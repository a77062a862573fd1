## The GM's edits

arena-edit-hp = Здоровье
arena-edit-hint-hp = Задаёт здоровье или меняет его на +N или -N. На нуле боец погибает, выше нуля — снова встаёт.
arena-edit-usage-hp = здоровье БОЕЦ N
arena-edit-set = Задать показатель
arena-edit-hint-set = Задаёт здоровье, патроны или ОД того, кто ходит, либо меняет их на +N или -N.
arena-edit-usage-set = задать БОЕЦ здоровье|ОД|патроны N
arena-edit-move = Переставить
arena-edit-hint-move = Ставит бойца на любую свободную клетку. Засада при этом не срабатывает.
arena-edit-usage-move = переставить БОЕЦ КЛЕТКА
arena-edit-face = Развернуть
arena-edit-hint-face = Поворачивает бойца, не тратя ОД.
arena-edit-usage-face = развернуть БОЕЦ НАПРАВЛЕНИЕ
arena-edit-give = Выдать оружие
arena-edit-hint-give = Даёт бойцу заряженное оружие взамен того, что в руках.
arena-edit-usage-give = выдать БОЕЦ ОРУЖИЕ
arena-edit-wall = Стена
arena-edit-hint-wall = Ставит на клетке стену или убирает её.
arena-edit-usage-wall = стена КЛЕТКА
arena-edit-reveal = Показать
arena-edit-hint-reveal = Сторона игрока видит этого противника где угодно, пока игрок не закончит ближайший ход.
arena-edit-usage-reveal = показать БОЕЦ для ИГРОК
arena-edit-hide = Скрыть
arena-edit-hint-hide = Сторона игрока не видит этого противника, пока игрок не закончит ближайший ход.
arena-edit-usage-hide = скрыть БОЕЦ от ИГРОК
arena-edit-lift = Снять решение
arena-edit-hint-lift = Видит ли игрок этого противника, снова решают правила.
arena-edit-usage-lift = снять решение БОЕЦ ИГРОК
arena-edit-spawn = Добавить бойца
arena-edit-hint-spawn = Добавляет бойца, который ходит последним и слушается вас. Имя узнают все, комплект и клетку — нет.
arena-edit-usage-spawn = добавить КОМПЛЕКТ КЛЕТКА [ИМЯ] [СТОРОНА]

arena-param-unit = Боец
arena-param-cell = Клетка
arena-param-value = Значение
arena-param-gauge = Показатель
arena-param-kit = Комплект
arena-param-name = Имя
arena-param-side = Сторона
arena-side-gm = Сторона ГМа

## The screen

arena-unnamed = Боец { $number }
arena-headline-empty = На ногах никого не осталось. Слово за ГМом
arena-overlay-watched = У кого-то на виду
arena-status-revealed = { $name } видит этого бойца
arena-status-hidden = { $name } не видит этого бойца

## The journal and the audit

arena-public-edit = ГМ что-то меняет у одного из бойцов.
arena-public-wall = ГМ меняет карту.
arena-public-spawn = ГМ вводит в бой нового бойца: { $name }.
arena-log-edited = Правка ГМа — { $name }: { $before } → { $after }.
arena-log-rise = { $name } снова в бою.
arena-reading-hp = здоровье { $value }
arena-reading-ap = { $value } ОД
arena-reading-rounds =
    { $value ->
        [one] { $value } патрон
        [few] { $value } патрона
       *[many] { $value } патронов
    }
arena-ground-wall = стена
arena-ground-floor = пол
arena-ground-barrier = низкая преграда
arena-sight-by-the-rules = По правилам
arena-spawned = { $name }, { $kit }, на { $cell }

## Refusals

arena-refusal-nobody-stands = На ногах никого нет. Добавьте бойца или верните здоровье павшему.
arena-refusal-no-enemies = На поле нет противников. Сначала добавьте бойца.
arena-refusal-no-rulings = Снимать нечего: кто кого видит, и так решают правила.
arena-refusal-no-such-ruling = Снимать нечего: в паре «{ $unit } — { $name }» всё и так решают правила.
arena-refusal-same-side = Своих видно всегда. Выберите бойца и его противника.
arena-refusal-too-many-fighters = Бойцов ГМа в одном бою может быть не больше { $most }. Верните здоровье кому-нибудь из павших.
arena-refusal-fallen = { $name } вне боя. Павшие встают, если дать им здоровье.
arena-refusal-has-left = { $name } больше не участвует в бою. Поможет только откат.
arena-refusal-not-moving = ОД можно задать только тому, чей ход, а { $name } сейчас не ходит.
arena-refusal-too-much = Этот показатель не бывает больше { $most }.
arena-refusal-no-room = Свободных клеток нет. Сначала уберите какую-нибудь стену.
