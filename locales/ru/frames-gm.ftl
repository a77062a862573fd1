## The GM's edits

frames-edit-hp = Прочность
frames-edit-hint-hp = Задаёт, сколько попаданий ещё выдержит фрейм, или меняет это на +N или -N. На нуле он уничтожен, выше нуля — снова в строю.
frames-edit-usage-hp = здоровье ФРЕЙМ N
frames-edit-set = Системы
frames-edit-hint-set = Задаёт число систем одного типа у фрейма, подсветку на нём или ракеты его роты.
frames-edit-usage-set = задать ФРЕЙМ броня|ускорители|сенсоры|клинок|пушка|артиллерия|подсвечен|ракеты N
frames-edit-move = Переставить
frames-edit-hint-move = Ставит фрейм на любую свободную клетку. Базы переходят из рук в руки, как после движения.
frames-edit-usage-move = переставить ФРЕЙМ КЛЕТКА
frames-edit-base = База
frames-edit-hint-base = Ставит базу или передаёт ту, что уже стоит. Без игрока она ничейная.
frames-edit-usage-base = база КЛЕТКА [ИГРОК]
frames-edit-raze = Убрать базу
frames-edit-hint-raze = Убирает базу с поля.
frames-edit-usage-raze = снести КЛЕТКА
frames-edit-barricade = Баррикада
frames-edit-hint-barricade = Задаёт прочность баррикады, от 1 до 3, на любой свободной клетке. 0 убирает её.
frames-edit-usage-barricade = баррикада КЛЕТКА N
frames-edit-clock = Часы Судного дня
frames-edit-hint-clock = Выставляет часы или переводит их на +N или -N. На нуле бой заканчивается.
frames-edit-usage-clock = судный день N
frames-edit-spawn = Добавить фрейм
frames-edit-hint-spawn = Добавляет фрейм в вашу роту или в роту игрока. Он ходит уже в этом раунде.
frames-edit-usage-spawn = добавить МОДЕЛЬ КЛЕТКА [ИМЯ] [СТОРОНА]

frames-param-value = Значение
frames-param-gauge = Что задать
frames-param-name = Имя
frames-param-side = Рота
frames-gauge-rockets = Ракеты

## The journal and the audit

frames-public-edit = Правка ГМа — { $what }: { $before } → { $after }.
frames-public-spawn = ГМ вводит в бой фрейм: { $arrival }.
frames-spawned = { $frame } ({ $name }) на { $cell }
frames-reading = { $gauge } { $value }
frames-base-none = Базы нет

## Refusals

frames-refusal-nobody-stands = На поле нет подходящих фреймов. Дождитесь расстановки или добавьте фрейм.
frames-refusal-no-bases = На поле нет баз. Сначала поставьте базу.
frames-refusal-not-a-base = На этой клетке нет базы. Укажите клетку с базой.
frames-refusal-no-clock = В сцене нет часов Судного дня. Закончите её, когда сочтёте нужным.
frames-refusal-no-room = Свободных клеток слишком мало. Сначала уберите баррикаду.
frames-refusal-too-many-bases = Баз на поле — не больше { $most }. Сначала уберите одну.
frames-refusal-too-many-frames = Фреймов в этой роте — не больше { $most }. Лучше почините уничтоженный.
frames-refusal-too-much = Здесь можно не больше { $most }.
frames-refusal-destroyed = { $frame } уже уничтожен. Он вернётся, если дать ему прочность.
