## Commands

command-campaign = Открыть кампанию с постоянными героями
command-scene = Открыть следующую сцену кампании
command-chronicle = Сцены кампании, повторы и вся история
command-character = Назвать героя или посмотреть его лист

## A campaign and its scenes

campaign-title = { $name } · { $rules }
campaign-numbered = Кампания { $number }
campaign-scene = Сцена { $number }
campaign-scene-title = Сцена { $number } · { $battle }
campaign-scene-restored = Бота восстановили из резервной копии, которая застала эту сцену на полпути. Сцена закрыта, а что с кампанией, покажет /chronicle.
campaign-headline-between =
    { $has_gm ->
        [0] Впереди сцена { $number }. Её откроет любой из отряда: /scene.
       *[1] Впереди сцена { $number }. Её откроет ГМ: /scene.
    }
campaign-headline-gathering = Сцена { $number } открыта. Начать её — /begin.
campaign-headline-playing = Идёт сцена { $number }. Кто вступит сейчас, играет со следующей.
campaign-headline-over = Кампания окончена. Сыграно сцен: { $count }.
campaign-verdict =
    { $verdict ->
        [gathering] открыта
        [playing] идёт
        [won] победа
        [lost] поражение
       *[draw] без победителя
    }

## A character's sheet

campaign-level = Уровень
campaign-experience = Опыт
campaign-field-name = Имя
campaign-field-notes = Заметки
campaign-field-portrait = Портрет
campaign-field-kit = Комплект
campaign-condition =
    { $condition ->
        [no_kit] пока без комплекта
        [in_scene] в сцене; это лист на её начало
        [fallen] вне игры, пока не решит ГМ
        [removed] вне отряда по решению ГМа
       *[left] вне отряда
    }

## The audit

campaign-changes = { $name }: { $changes }
campaign-change = { $what } { $old } → { $new }
campaign-change-fell = выбывает
campaign-change-rose = снова на ногах
campaign-change-kit = начинает заново, комплект — { $kit }
campaign-change-of-name = новое имя
campaign-change-of-notes = новые заметки
campaign-change-of-portrait = новый портрет
campaign-deed-by = ГМ { $gm } { $what }
campaign-edit-rest = объявляет отдых
campaign-edit-xp = начисляет опыт
campaign-edit-loot = распределяет добычу
campaign-edit-revive = возвращает героя в игру
campaign-edit-sheet = правит лист
campaign-deed-kick = исключает из отряда: { $name }
campaign-deed-readmit = возвращает в отряд: { $name }
campaign-deed-title = даёт кампании название
campaign-deed-finish = завершает кампанию
campaign-deed-chair = принимает кампанию
campaign-deed-banned = теряет место ГМа из-за блокировки в группе
campaign-deed-gift = { $giver } передаёт вещи, получатель — { $taker }
campaign-deed-scene = { $title }: { $verdict }

## The GM's commands

campaign-usage-rest = отдых [ИМЯ]
campaign-usage-loot = добыча ИМЯ|всем ВЕЩЬ [N]
campaign-usage-xp = опыт [ИМЯ] N
campaign-usage-revive = поднять ИМЯ
campaign-usage-sheet = лист ИМЯ [ПОЛЕ ЗНАЧЕНИЕ]
campaign-usage-title = название ТЕКСТ
campaign-usage-audit = решения
campaign-usage-finish = финал
campaign-usage-kick = исключить ИМЯ
campaign-usage-pass = передать @USERNAME
campaign-hint-rest = восстанавливает показатели
campaign-hint-loot = выдаёт оружие, предмет или «сюжетную вещь»; число с минусом отнимает
campaign-hint-xp = начисляет опыт
campaign-hint-revive = возвращает павшего или исключённого героя
campaign-hint-sheet = показывает лист или правит его
campaign-hint-title = даёт кампании название
campaign-hint-audit = все изменения с начала кампании
campaign-hint-finish = завершает кампанию
campaign-hint-kick = исключает героя из отряда
campaign-hint-pass = передаёт кампанию другому ГМу

## The chat

campaign-button-scene = Следующая сцена
campaign-button-character = Мой герой
campaign-button-chronicle = Хроника
campaign-button-story = Для форума
campaign-button-audit = Решения ГМа
campaign-button-portrait = Другой портрет
campaign-button-finish = Завершить
campaign-chat-usage = Не знаю, что такое «{ $word }». Отправьте /campaign и, если хотите, правила: { $rules }. Для /campaign история ГМ не нужен.
campaign-chat-start-me = Откройте личный чат со мной: туда придут карта и команды.
campaign-chat-none = В этой группе нет кампании. Открыть её — /campaign.
campaign-chat-none-of-yours = Вы не играете ни в одной кампании. Отправьте /join в группе, где она идёт, или откройте там свою: /campaign.
campaign-chat-which = Что вы имеете в виду?
campaign-chat-nobody = В отряде пока никого.
campaign-chat-empty = В отряде пока никого. Если вести некому, /campaign история играется против бота.
campaign-chat-joined =
    { $is_late ->
        [1] Вы в отряде и играете со следующей сцены. Создайте героя в личном чате со мной.
       *[0] Вы в отряде. Создайте героя в личном чате со мной.
    }
campaign-chat-sits-out = Сейчас идёт сцена без вас. За ней можно следить, а если ГМ освободит чьё-то место, займите его командой /join в группе.
campaign-chat-left = Вы вышли из отряда. Герой сохранён, вернуться — /join.
campaign-chat-name-hint = Назовите героя: /character ИМЯ
campaign-chat-sheet-hint = /notes ТЕКСТ — заметки, их видите только вы и ГМ. /give ИМЯ ВЕЩЬ — передать вещь.
campaign-chat-pick-kit = Выберите начальный комплект:
campaign-chat-kit-picked = Комплект для этой сцены выбран. С ним герой и останется.
campaign-chat-notes-usage = Отправьте /notes и текст. Один знак «-» стирает заметки.
campaign-chat-give-usage = Отправьте /give ИМЯ ВЕЩЬ и, если вещей несколько, число.
campaign-chat-type = Напишите так: /gm { $usage }
campaign-chat-reasons = Причина пишется после //. /scene открывает следующую сцену; после команды можно назвать заготовку или карту.
campaign-chat-whom = О ком речь? Укажите имя или номер: { $names }.
campaign-chat-one-or-all = Назовите одного героя или никого — тогда это для всего отряда.
campaign-chat-what = Не знаю такой вещи. В этих правилах есть: { $things }. Сюжетную вещь пишите в кавычках.
campaign-chat-fields = Назовите поле и новое значение. Поля: { $fields }.
campaign-chat-no-such-scene = Такой заготовки или карты нет. Можно назвать: { $known }.
campaign-chat-story-order = Сцены этой истории идут по порядку. Отправьте просто /scene.
campaign-chat-scene-opened = Сцена открыта в группе. Начать её — /begin.
campaign-chat-no-scene = Открытой сцены нет. Открыть следующую — /scene.
campaign-chat-no-scenes = Пока не сыграно ни одной сцены.
campaign-chat-no-deeds = Пока ничего не менялось.
campaign-chat-story = Вся история в BBCode, чтобы вставить на форум.
campaign-chat-finish-confirm = Завершить кампанию насовсем? Хроника останется.
campaign-chat-finished = Кампания окончена. Её история — в /chronicle.

## Refusals

campaign-refusal-missing = Такой кампании нет.
campaign-refusal-over = Эта кампания окончена.
campaign-refusal-not-gm = Это может только ГМ кампании.
campaign-refusal-no-gm = У кампании нет ГМа. Любой из отряда или админ может отправить /gm взять.
campaign-refusal-cannot-take = Сейчас принять эту кампанию может только админ. Отряд сможет, если ГМа долго нет; дней: { $days }.
campaign-refusal-not-in-party = Вы не в отряде этой кампании. Отправьте /join в её группе.
campaign-refusal-outsider = Вступить в кампанию могут только участники её группы.
campaign-refusal-joined = Вы уже в отряде.
campaign-refusal-gm-joins = Вы ГМ этой кампании и не можете в ней играть. Отдать её другому — /gm передать.
campaign-refusal-removed = Вы исключены из этой кампании. Вернуть вас может только ГМ.
campaign-refusal-party-full = Отряд полон. Мест в этих правилах: { $most }.
campaign-refusal-many-characters = Героев в кампании, считая ушедших, — не больше { $most }. Откройте новую.
campaign-refusal-many-scenes = Сцен в кампании — не больше { $most }. Завершите её (/gm финал) и откройте новую.
campaign-refusal-many-in-group = Кампаний в группе — не больше { $most } сразу. ГМ может завершить свою: /gm финал.
campaign-refusal-many-opened = Ваших кампаний в одной группе — не больше { $most }. Завершите одну: /gm финал.
campaign-refusal-scene-open =
    { $stage ->
        [gathering] Сцена уже открыта. Начать её — /begin, отменить — /cancel.
       *[playing] Идёт сцена. Сначала она должна закончиться.
    }
campaign-refusal-in-scene =
    { $stage ->
        [gathering] { $name } уже в открытой сцене. Сделайте это после неё или отмените её: /cancel.
       *[playing] { $name } сейчас в сцене. Сделайте это, когда она закончится.
    }
campaign-refusal-all-fallen = Пал весь отряд. Вернуть героя — /gm поднять ИМЯ.
campaign-refusal-not-called = Эта сцена — для отряда кампании. Отправьте /join в группе. Павшие ждут решения ГМа.
campaign-refusal-no-rematch = У сцены кампании нет реванша. Следующую откроет /scene.
campaign-refusal-has-started = Ваш герой уже в пути. Другой комплект может выдать только ГМ.
campaign-refusal-no-kit = { $name } пока без комплекта.
campaign-refusal-not-fallen = { $name } и так на ногах.
campaign-refusal-no-change = Это ничего не изменит.
campaign-refusal-name-taken = Так уже зовут другого героя.
campaign-refusal-length = Знаков должно быть от 1 до { $most }.
campaign-refusal-number = Нужно число от { $least } до { $most }.
campaign-refusal-give-whom = Передать вещь можно только другому герою из отряда.
campaign-refusal-give-count = Передать можно одну вещь или больше.
campaign-refusal-has-fewer = { $name }: столько нет. { $thing }: { $count }.
campaign-refusal-carries-most = { $name } столько не унесёт. { $thing }: не больше { $most }.
campaign-refusal-many-things = { $name } столько не унесёт. Разных вещей — не больше { $most }.
campaign-refusal-last-weapon = { $name } останется без нужного оружия. По этим правилам его должно быть не меньше: { $count }.

## The Mini App

app-campaign = Кампания
app-campaign-list = Кампании
app-campaign-party = Отряд
app-campaign-chronicle = Хроника
app-campaign-changes = Последние изменения
app-campaign-progress = Уровень { $level } · Опыт { $experience }
