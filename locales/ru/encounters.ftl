## Заготовки: сцены, которые ГМ готовит заранее

setting-encounter = Заготовка
setting-encounter-none = нет
encounter-refusal-gone = Этой заготовки здесь больше нет. Автор может прислать её снова.
encounter-refusal-not-yours = Заготовка — тайна: открыть и провести её может только автор.
encounter-refusal-cannot-remove = Удалить заготовку может только её автор или админ.
encounter-refusal-many-of-yours = У вас в этой группе уже предельное число заготовок: { $most }. Сначала удалите одну через /content.
encounter-refusal-many-in-group = В группе уже предельное число заготовок: { $most }. Сначала удалите одну через /content.
encounter-refusal-too-large = Заготовка слишком велика: предел — { $most } КБ.

## Что в ней не так

encounter-flaw-unknown = { $key }: значения «{ $value }» нет. Есть такие: { $known }.
encounter-flaw-label = «{ $label }» — не клетка. Напишите в кавычках букву столбца и номер ряда, например "Д5".
encounter-flaw-alphabets =
    { $alphabet ->
        [latin] в «{ $label }» буква латинская, а в клетках выше — русские.
       *[other] в «{ $label }» буква русская, а в клетках выше — латинские.
    } Держитесь одного алфавита: столбцы у них разные.
encounter-flaw-off-the-map = эта клетка за краем карты: карта идёт от { $first } до { $last }.
encounter-flaw-not-floor = на { $cell } преграда, а нужен пол.
encounter-flaw-taken = на { $cell } уже кто-то стоит.
encounter-flaw-no-starts = игрокам негде начать. Отметьте клетку буквой S или перечислите клетки: starts = ["А1", "Б1"].
encounter-flaw-start-not-bare = { $cell } не годится в точки старта: там уже что-то есть.
encounter-flaw-no-way = от { $before } до { $cell } не пройти.
encounter-flaw-no-route = патрулю нужен маршрут, например route = ["Д5", "Ж5"].
encounter-flaw-no-cells = в этих правилах нет карты, а значит, и клеток.
encounter-flaw-no-places = в этих правилах нет нумерованных мест.
encounter-flaw-arrives = arrives — это раунд от 1 до { $most } или "call", чтобы ждать слова ГМа.

## В игре

encounter-notes =
    Ваши заметки, их больше никто не видит:

    { $notes }
encounter-won = Игроки побеждают.
encounter-lost = Игроки терпят поражение.
gm-refusal-too-long = Знаков здесь { $count }, а предел — { $most }. Отправьте текст в два приёма.
command-roll = Бросить кубики в открытую, например 2d6+3
roll-heading = { $name } бросает { $throw }
roll-journal = { $name } бросает { $throw }: { $total }.
roll-journal-purpose = { $name }, о броске: { $words }
roll-in-private = Этот бросок видите только вы. Чтобы его увидели все, бросайте в группе.
roll-refusal = Напишите бросок, например /roll 2d6+3 или /roll d20+d4 лезу на стену. Кубиков — не больше { $most }, граней — от 2 до { $sides }, плюс или минус — до { $bonus }.

## В чате

encounter-unnamed = Заготовка
encounter-list-title = Заготовки
encounter-list-group = Это сцены, которые подготовили ваши ГМы: { $count } из { $most }. Что внутри, видит только автор. Чтобы добавить или открыть свои, напишите мне /encounters в личку. Автор или админ может нажать на заготовку, чтобы удалить её.
encounter-list-private = Заготовка — это сцена, которую ГМ готовит заранее: карта, противники, добыча и текст. Пришлите мне её файл или сохраните идущую сцену командой /gm сохранить НАЗВАНИЕ. В одной группе их у вас может быть до { $most }. Отмеченные 📄 — готовые: с них удобно начать, но они раскроют вам свой сюжет.
encounter-seen-by-all = Это заготовка, а здесь её может прочесть каждый, так что сообщение лучше удалить. Я отвечу вам в личке.
encounter-seen-by-all-start = Это заготовка, а здесь её может прочесть каждый, так что сообщение лучше удалить. Пришлите её мне в личку.
encounter-preview-secret = Открыть и провести её можете только вы. Группа видит лишь название.
encounter-preview-no-group = Чтобы добавить её в группу, один раз напишите там /content, а потом здесь — /encounters.
encounter-added = Заготовка «{ $name }» добавлена в группу { $group }. В кампании её запускает /scene { $name }. В /battle gm она появится в настройках, когда противниками станут бойцы ГМа.
encounter-try = Сыграть
encounter-file = Файл
encounter-passage-opening = Завязка:
encounter-passage-ending = Развязка:
encounter-passage-notes = Заметки:
encounter-place = место { $place }
encounter-health = здоровье { $health }
encounter-party = если игроков от { $size }
encounter-arrives =
    { $when ->
        [call] по вашему слову
       *[round] в раунде { $when }
    }
encounter-conduct-gm = вручную
encounter-conduct-guard = охрана
encounter-conduct-patrol = патруль
encounter-conduct-hunt = охота

## На пульте ГМа

encounter-save = Сохранить сцену
encounter-save-hint = Запоминает карту, противников и добычу там, где они сейчас. Открыть эту заготовку сможете только вы.
encounter-save-usage = сохранить НАЗВАНИЕ
encounter-save-name = Название
encounter-saved = Сцена сохранена как «{ $name }». Её можно найти через /encounters.
scene-edit-conduct = Поведение
scene-edit-hint-conduct = Отдаёт противника боту — охранять своё место или охотиться — либо забирает обратно. Игроки об этом не узнают.
scene-edit-usage-conduct = поведение ИМЯ|все охрана|охота|вручную
scene-edit-patrol = В патруль
scene-edit-hint-patrol = Бот водит противника от его клетки до другой и обратно, пока того не потревожат. Игроки об этом не узнают.
scene-edit-usage-patrol = патруль ИМЯ КЛЕТКА
scene-param-conduct = Поведение
scene-refusal-nobody-stands = На поле нет противников.
