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
arena-edit-hint-spawn = Добавляет бойца, который ходит последним и слушается вас. Имя узнают все, комплект и клетку — нет. В сцене противник остаётся скрытым.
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
arena-headline-party-down = Команда повержена. Что дальше, решает ГМ
arena-status-unmet = Команда о нём не знает
arena-claws = Зубы и когти
arena-action-maul = Терзать
arena-action-end_round = Конец хода ГМа
arena-hint-end_round = Ваши бойцы, которые ещё не ходили, пропускают ход, и начинается новый раунд.
arena-confirm-end-round = Закончить весь ваш ход? Бойцы, которые ещё не ходили, его пропустят.
arena-prompt-closing = Ходить у вас больше некому
arena-hint-closing = Вопрос скрывает, ходил ли кто-нибудь. После /gm бот обычный отвечать будет бот.
arena-refusal-all-have-acted = Ходить у вас больше некому. Закончите ход.
arena-nobody-seen-hurt = Пострадавших не видно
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

## With gear

gear-edit-give = Выдать
gear-edit-hint-give = Даёт бойцу предметы либо заряженное оружие взамен того, что в руках.
gear-edit-usage-give = выдать БОЕЦ ПРЕДМЕТ [N]
arena-edit-seize = Отобрать предмет
arena-edit-hint-seize = Забирает у бойца предметы насовсем.
arena-edit-usage-seize = отобрать БОЕЦ ПРЕДМЕТ [N]
arena-edit-status = Состояние
arena-edit-hint-status = Задаёт, сколько ходов длится кровотечение, оглушение или слепота. 0 снимает их.
arena-edit-usage-status = состояние БОЕЦ кровотечение|оглушение|слепота [N]
arena-edit-put = Поставить на карту
arena-edit-hint-put = Ставит на клетку дверь, ящик, аномалию или дым либо переносит туда цель боя. Так же можно открыть или закрыть дверь и наполнить ящик.
arena-edit-usage-put = поставить ОБЪЕКТ КЛЕТКА
arena-edit-drop = Положить предмет
arena-edit-hint-drop = Оставляет предметы на клетке: их возьмёт тот, кто найдёт.
arena-edit-usage-drop = положить ПРЕДМЕТ КЛЕТКА [N]
arena-edit-trap = Ловушка
arena-edit-hint-trap = Прячет на клетке ловушку, о которой не знает ни одна сторона.
arena-edit-usage-trap = ловушка ПРЕДМЕТ КЛЕТКА
arena-edit-blast = Подорвать
arena-edit-hint-blast = Предмет срабатывает на клетке, как если бы его туда бросили.
arena-edit-usage-blast = подорвать ПРЕДМЕТ КЛЕТКА
arena-edit-clear = Очистить клетку
arena-edit-hint-clear = Убирает с клетки дверь, ящик, аномалию, дым, ловушки и предметы.
arena-edit-usage-clear = очистить КЛЕТКА
arena-edit-score = Очки
arena-edit-hint-score = Задаёт очки стороне бойца или меняет их на +N или -N. Последнее очко придётся заработать.
arena-edit-usage-score = очки БОЕЦ N
arena-param-count = Сколько
arena-param-turns = Ходов
arena-param-status = Состояние
arena-param-feature = Что
arena-public-blast = ГМ что-то подрывает.
arena-public-score = ГМ меняет счёт.
arena-reading-item = { $item } ×{ $count }
arena-reading-points =
    { $value ->
        [one] { $value } очко
        [few] { $value } очка
       *[many] { $value } очков
    }
arena-refusal-carries-none = { $name } не несёт такого предмета: { $item }.
arena-refusal-none-such = В этом бою нет подходящих предметов.
arena-refusal-no-score = Очки начисляются только в бою за удержание точки.
arena-refusal-nothing-to-clear = На { $cell } нечего убирать. Точка, артефакт и выходы остаются на месте.
arena-refusal-clear-first = На { $cell } что-то есть. Сначала очистите клетку или выберите другую.
