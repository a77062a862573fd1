## The GM's commands

gm-command-roll = Задать кубики
gm-hint-roll = Задаёт следующие кубики. В журнале будет видно, что они от ГМа.
gm-usage-roll = задать кубики 6 6
gm-command-dice = Бросить кубики
gm-hint-dice = Честный бросок, например 2d6+3. Пока вы судите заявку, его видите только вы.
gm-usage-dice = бросок 2d6
gm-command-publish = Показать бросок
gm-hint-publish = Показывает всем ваш последний скрытый бросок.
gm-usage-publish = показать бросок
gm-command-skip = Пропустить ход
gm-hint-skip = Завершает текущий ход без штрафа.
gm-usage-skip = пропустить
gm-command-pause = Пауза
gm-hint-pause = Останавливает бой и таймер, самое большее на неделю.
gm-usage-pause = пауза
gm-command-resume = Продолжить
gm-hint-resume = Снимает паузу, и таймер снова идёт.
gm-usage-resume = продолжить
gm-command-undo = Откатить
gm-hint-undo = Откатывает последние действия или правки. Кубики выпадут новые.
gm-usage-undo = откатить [N]
gm-command-kick = Удалить
gm-hint-kick = Выводит участника из боя.
gm-usage-kick = удалить ИГРОК
gm-confirm-kick = Вывести этого участника из боя?
gm-command-replace = Заменить
gm-hint-replace = Открывает место игрока для замены или отдаёт его боту.
gm-usage-replace = заменить ИГРОК [лёгкий|обычный|сильный]
gm-command-keep = Отменить замену
gm-hint-keep = Закрывает открытое место: игрок остаётся в бою.
gm-usage-keep = оставить ИГРОК
gm-command-say = Сказать
gm-hint-say = Пишет в журнал или одному игроку.
gm-usage-say = сказать [ИГРОК:] ТЕКСТ
gm-command-end = Завершить бой
gm-hint-end = Завершает бой досрочно или подтверждает исход по правилам.
gm-usage-end = завершить [ПОБЕДИТЕЛЬ]
gm-confirm-end = Завершить бой? Откатить это будет нельзя.
gm-command-approve = Утвердить
gm-hint-approve = Всё произойдёт, как показано. Чтобы изменить исход, сначала внесите правки.
gm-usage-approve = утвердить [ЦЕНА] [ТЕКСТ]
gm-command-refuse = Вернуть
gm-hint-refuse = Ничего не произойдёт, и игрок отдаст другой приказ.
gm-usage-refuse = вернуть [ТЕКСТ]

gm-param-reason = Причина
gm-param-words = Текст
gm-param-attempt = Что вы пробуете сделать?
gm-param-count = Сколько
gm-param-values = Значения, например 6 6
gm-param-throw = Кубики, например 2d6
gm-param-cost = Цена
gm-param-player = Игрок
gm-param-winner = Победитель
gm-nobody = Никто

## What everyone is told

gm-public-roll = ГМ задаёт следующие кубики.
gm-public-skip = ГМ завершает ход.
gm-public-pause = ГМ ставит бой на паузу.
gm-public-resume = ГМ снимает паузу.
gm-public-undo = ГМ откатывает последние события.
gm-public-kick = { $name } выбывает из боя по решению ГМа.
gm-public-replace = { $name } уступает место: ГМ ищет замену.
gm-public-keep = ГМ отменяет замену: { $name } остаётся в бою.
gm-throws-privately = Ваш бросок: { $total }. Пока вы его не покажете, никто его не увидит.
headline-one-side-left = Осталась одна сторона
gm-public-end = ГМ завершает бой.
gm-public-substitute = Замена: уходит { $old }, выходит { $new }.
gm-public-chair = Теперь ГМ — { $gm }.
gm-public-overseer = Теперь ГМ — { $gm }: видит весь бой без тумана.
gm-public-banned = { $gm } больше не ГМ из-за блокировки в группе. Админ может принять бой командой /gm взять.
gm-pause-ends-soon = Пауза длится почти неделю. Через сутки бой продолжится сам.
gm-pause-ran-out = Неделя паузы истекла, бой продолжается.
gm-pause-ran-out-slowed = Неделя паузы истекла, бой продолжается. { clock-slowed }
gm-scene-idle = В сцене уже { $idle } дн. тишины. Если никто не сделает ход и ГМ ничего не скажет, через { $left } дн. она завершится.
battle-too-long = Бой слишком затянулся и завершён без победителя: записей в протоколе уже { $most }.
gm-scene-abandoned = Сцена завершена: три недели в ней никто не играл.
gm-says = ГМ: { $words }
gm-says-to-you = ГМ, лично вам: { $words }
gm-throws = ГМ выбрасывает { $total }.
gm-whispered = Лично ({ $name }): { $words }
gm-decree-win = Победа по решению ГМа: { $names }.
gm-decree-draw = ГМ завершает бой без победителя.
headline-over = Бой окончен
headline-closing = Конец боя: слово за ГМом
headline-paused = Пауза по решению ГМа
headline-held = Ваш приказ у ГМа

## Refereed play

option-attempt = Заявка
option-attempt-hint = Опишите своими словами, что пробуете сделать. Цену и исход определит ГМ.
gm-attempt = «{ $words }»
gm-sent = Отправлено ГМу: { $what }
gm-ruling-title = { $name } ждёт вашего решения
gm-nothing-happens = По правилам никто никого не замечает и не задевает.
gm-order-impossible = Приказ уже не выполнить. { $reason }
gm-order-void = Ваш приказ устарел и отменён.
gm-rest-dropped = Обстановка изменилась, поэтому остаток приказа отменён.
gm-verdict-refused = ГМ возвращает приказ. Отдайте другой.
gm-verdict-allowed =
    { $cost ->
        [0] ГМ принимает заявку.
       *[other] ГМ принимает заявку. Цена: { $cost }.
    }
gm-verdict-unanswered = ГМ не отвечает, поэтому из заявки ничего не выходит.
gm-ruling-allowed = заявка принята ({ $name }): { $what }, цена { $cost }
gm-ruling-refused = приказ возвращён ({ $name }): { $what }

## What the GM is told, and the audit

gm-order = { $name } — { $what }
gm-worded = { $label }: { $values }
gm-overheard = → { $names }: { $text }
gm-audit = ГМ { $gm } — { $what }
gm-audit-change = ({ $before } → { $after })
gm-audit-deed = ГМ { $gm } { $what }
gm-audit-outcome = ({ $after })
gm-audit-was = (было: { $before })
gm-audit-same = без изменений: { $value }
gm-did =
    { $command ->
        [roll] задаёт следующие кубики
        [dice] бросает { $subject }
        [publish] показывает бросок всем
        [skip] завершает ход
        [pause] ставит бой на паузу
        [resume] снимает паузу
        [undo] откатывает: { $subject }
        [kick] удаляет из боя игрока: { $subject }
        [replace] открывает место для замены: { $subject }
        [keep] отменяет замену: { $subject }
        [say] шепчет игроку: { $subject }
        [end]
            { $about ->
                [winner] завершает бой и называет победителя: { $subject }
               *[other] завершает бой
            }
        [spawn]
            { $about ->
                [side] добавляет бойца, сторона — { $subject }
               *[other] добавляет бойца
            }
        [hp] меняет здоровье бойцу: { $subject }
        [set] меняет показатель бойцу: { $subject }
        [level] меняет уровень бойцу: { $subject }
        [move] переставляет бойца: { $subject }
        [face] разворачивает бойца: { $subject }
        [give] меняет снаряжение бойцу: { $subject }
        [seize] отбирает предмет у бойца: { $subject }
        [score] меняет очки бойцу: { $subject }
        [clear] очищает клетку { $subject }
        [hide] скрывает бойца: { $subject }
        [reveal] показывает бойца: { $subject }
        [wall] меняет карту на { $subject }
        [herb] меняет карту на { $subject }
        [barricade] меняет баррикаду на { $subject }
       *[other] правит бой — { $whole }
    }
gm-audit-reason = · Причина: { $reason }
gm-undone = { $what } (откат)
gm-deed-time_out = время вышло
gm-deed-resign = сдаётся
gm-one-side-left = В строю осталась одна сторона. Отдайте ей победу командой /gm завершить — или добавьте бойцов и продолжайте.
gm-deed-action = действие
gm-and-earlier = и ещё { $count } до этого
gm-undo-seen-by-all = Кое-что из этого уже видели все.
gm-undo-seen-by = Это уже видели: { $names }.
gm-undo-unseen = Никто из игроков этого не видел.
gm-seen-by = Клетку { $cell } видят: { $names }.
gm-seen-by-none = Клетку { $cell } никто не видит.

## Refusals

refusal-paused = ГМ держит бой на паузе. Когда она кончится, придёт сообщение.
refusal-held = Ваш прошлый приказ ещё у ГМа. Дождитесь решения.
refusal-not-refereed = Заявки своими словами бывают, только когда ГМ судит каждый приказ. Отдайте обычный приказ.
gm-refusal-ended = Бой закончился. Откатите последний удар или подтвердите исход.
gm-refusal-order-waits = Сначала утвердите или верните приказ: вы уже видели его кубики.
gm-refusal-nobody-moves = Сейчас никто не ходит.
gm-refusal-nothing-held = Ни один приказ не ждёт решения.
gm-refusal-paused = Бой уже на паузе.
gm-refusal-not-paused = Бой не на паузе.
gm-refusal-seated = ГМ, который играет сам, может только ставить и снимать паузу или завершить бой без победителя.
gm-refusal-seat-open = Это место уже открыто для замены.
gm-refusal-bad-values = Укажите числа от 1 до { $sides }, например 6 6. Кубиков — не больше { $most }.
gm-refusal-bad-throw = Укажите бросок, например 2d6. Кубиков — не больше { $most }, граней — от 2 до { $sides }.
gm-refusal-too-few-to-undo =
    { $count ->
        [0] Откатывать пока нечего.
       *[other] Откатить можно не больше { $count }.
    }
gm-refusal-rules-changed = Пока шёл бой, правила обновились, поэтому откатить его нельзя.
gm-refusal-not-gm = Это может сделать только ГМ этого боя.
gm-refusal-cannot-take = Стать ГМом может организатор, пока идёт набор, или админ группы.
gm-refusal-already-gm = Этот человек уже ГМ.
gm-refusal-needs-overseer = Этому бою нужен ГМ, который в нём не играет.
gm-refusal-no-one-there = Не знаю, кто это. Ответьте на сообщение этого человека командой /gm передать.
refusal-has-seen-all = Вы видели этот бой с другой стороны, поэтому занять в нём место нельзя.
refusal-gm-seated = Для судейства и сцен нужен ГМ, который сам не играет. Пусть ГМ выйдет из набора.
gm-refusal-no-throw = Скрытого броска нет, показывать нечего.
gm-refusal-no-open-seat = Открытых мест нет.
gm-refusal-outranked = Вы участвуете в этом бою, поэтому не можете сместить ГМа, который в нём не играет.
gm-refusal-late = Команда опоздала: бой уже ушёл вперёд, поэтому ничего не сделано. Посмотрите, что происходит, и, если нужно, повторите.
refusal-changed-since = Пока вы решали, обстановка изменилась, поэтому ничего не сделано. Повторите команду.

## Questions before a step

question-resign = Сдаться в бою «{ $battle }» ({ $names })? Отменить это будет нельзя.
question-leave = Выйти из боя «{ $battle }» ({ $names })? Вернуться будет нельзя, а если игроков не хватит, бой отменится.
question-cancel = Отменить этот бой для всех? { $battle }: { $names }.
question-cancel-empty = Отменить бой «{ $battle }»? В нём пока никого нет.
question-kick = { $name } выбудет из боя «{ $battle }». Удалить?
question-replace = { $name } уступит место в бою «{ $battle }», дальше сыграет { $computer }. Заменить? Откатить это будет нельзя.
question-pass = Передать бой «{ $battle }»? Новый ГМ — { $name }. Забрать бой обратно будет нельзя.
question-undo = Откатить это? { $what }
question-undo-sets-aside = Отменится и приказ, который ждёт вашего решения: { $name } — { $what }
question-skip = Завершить ход? Сейчас очередь: { $names }.
question-approve = Утвердить? { $name } — { $what }
question-refuse = Вернуть приказ? { $name } — { $what }
question-end = Завершить бой «{ $battle }» ({ $names })? { $result } Откатить это будет нельзя.
question-end-by-rules = Исход останется таким, как решили правила.
question-end-won = Победа: { $names }.
question-end-drawn = Победителя не будет.

## What someone is told of their own part

part-kicked = ГМ выводит вас из боя.
part-back = ГМ возвращает вас в бой.
part-seat-open = ГМ ищет вам замену. Пока её нет, играйте дальше.
part-seat-kept = ГМ отменяет замену. Вы остаётесь в бою.
part-replaced = На вашем месте теперь играет { $name }. Вы можете следить за боем как зритель.
part-substitute = Вы выходите на замену: { $name } уступает вам место.
part-gm = Теперь вы ГМ этого боя. Список команд покажет /gm.
part-no-longer-gm = Вы больше не ГМ этого боя. Теперь ГМ — { $gm }.
part-banned = Вас заблокировали в группе, поэтому вы больше не ГМ этого боя.
