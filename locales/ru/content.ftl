## Свои карты и комплекты

command-content = Свои карты и комплекты группы
content-unnamed = Своя карта
content-title = Свои карты и комплекты
content-how = Админ может добавить карту (сетку из # + . S, текстом или в CSV) или комплекты (TOML): пришлите мне в личный чат файл или сам текст — либо ответьте на него здесь командой /content. Чтобы взять за основу готовое, выберите правила ниже.
content-how-private = Пришлите карту (сетку из # + . S, текстом или в CSV) или комплекты (TOML), файлом или сообщением, и я предложу добавить их в группу, где вы админ. Чтобы взять за основу готовое, выберите правила ниже.
content-count = { $count } из { $most }. Нажмите, чтобы удалить.
content-kind-map = карта
content-kind-kit_set = комплекты
content-samples = { $rules }: что прислать?
content-sample-kits = Комплекты
content-sample-kits-name = Наши комплекты
content-sample-advice =
    Поменяйте числа или скопируйте блок под новым именем. Блоку можно дать название и описание: name = "…" и blurb = "…".
    В бою с этим набором будут только перечисленные здесь комплекты. Готовый файл пришлите мне.
content-sample-caption = Поправьте файл и пришлите его обратно.
content-preview-map = { $width } × { $height }, игроков: до { $seats }
content-preview-for = Правила: { $rules }
content-preview-replaces = В группе { $group } уже есть такое название: новое заменит старое.
content-preview-ask = Всё верно? Тогда добавьте в группу.
content-preview-no-group = Ошибок нет. Чтобы добавить это в группу, нужно быть её админом и один раз отправить там /content. Потом пришлите ещё раз.
content-add-to = Добавить в { $group }
content-added = Готово: «{ $name }» теперь можно выбрать в настройках новых боёв группы { $group }.
content-remove = Удалить
content-remove-confirm = Удалить «{ $name }»? Уже начатые бои продолжатся.
content-removed = Удалено.
content-refusal-gone = Этой карты или набора здесь больше нет. Админ может прислать их снова.
content-refusal-clash = Эта карта и этот набор комплектов несовместимы. Верните обычную карту или обычные комплекты.
content-refusal-shelf-full = В группе может быть не больше { $most } карт и наборов. Сначала удалите лишнее: /content.
content-refusal-no-download = Не удалось получить файл от Telegram. Пришлите его ещё раз.

## Ошибки в файле

content-error = { $cause }
content-error-at = Строка { $line }: { $cause }
content-too-large = Файл слишком большой: можно не больше { $most } КБ.
content-workbook = Это книга с таблицами. Сохраните лист как CSV или скопируйте и вставьте его ячейки.
content-not-text = Это не текстовый файл. Карта — это текст или CSV, а комплекты — TOML.
content-no-map = Здесь нет карты. Нарисуйте ряды из # (стена), + (низкое укрытие), . (пол) и S (старт).
content-no-board = В этих правилах нет карты. Их сцены описываются в TOML.
content-no-floor = На карте нет пола. Обозначьте его точками: пробелы не считаются.
content-unknown-mark = неизвестный знак «{ $mark }» в столбце { $column }. Можно ставить { $marks }
content-ragged = ряды разной длины: в этом клеток { $cells }, а должно быть { $width }.
content-row-label = у ряда номер { $label }, а ожидался { $expected }. Может быть, ряд пропущен?
content-empty-row = непонятно, пол этот пустой ряд или отступ под заголовком. Удалите его или поставьте точку в одной из ячеек.
content-few-starts = мало стартов: на карте их { $count }, а нужно хотя бы { $least }. Отметьте каждый латинской буквой S.
content-walled-in = старт на { $cell } замурован: от него не дойти до остальных.
content-unfit-map = На карте такого размера по этим правилам играть нельзя.
content-syntax = это не TOML: { $text }. Пишите ключ = значение, слова — в "прямых кавычках", заголовки — как [kits.scout].
content-twice = это указано дважды: { $text }
content-misspelt = неизвестный ключ «{ $key }». Может быть, «{ $nearest }»?
content-unknown-key = неизвестный ключ «{ $key }». Здесь бывают: { $keys }.
content-missing = не хватает { $key }.
content-too-low = { $key }: нужно не меньше { $limit }.
content-too-high = { $key }: нужно не больше { $limit }.
content-not-one-of = { $key }: допустимы только { $values }.
content-length =
    { $way ->
        [short] { $key }: слишком коротко, нужно хотя бы { $limit }.
       *[long] { $key }: слишком длинно, можно не больше { $limit }.
    }
content-wrong-kind =
    { $expected ->
        [int] { $key }: нужно целое число.
        [float] { $key }: нужно число, дробная часть — через точку.
        [bool] { $key }: нужно true или false.
        [string] { $key }: нужен текст в "кавычках".
        [list] { $key }: нужен список в квадратных скобках.
        [dict] { $key }: нужна таблица со своими ключами.
       *[other] { $key }: такое значение не подходит.
    }
content-bad-id = в имени блока должно быть от 1 до { $most } знаков, без «|».
content-nothing-offered = В файле нет ни комплектов, ни карт, ни сцен, так что выбирать в бою было бы нечего.
