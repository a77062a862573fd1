## What every ruleset shares

battle-title = { $rules } · { $map }
option-resign = Сдаться
option-resign-confirm = Сдаться в этом бою? Отменить это будет нельзя.
text-verbatim = { $text }
clock-slowed = Не все могут быть на месте, поэтому на следующий ход каждому даются сутки. Когда все вернутся, темп станет прежним.
clock-slowed-after-outage = Бой продолжается после долгого сбоя. { clock-slowed }
clock-ran-out-after-acting = Время вышло, ход окончен. Вы успели что-то сделать, так что это не пропуск.
name-unknown = Аноним

## Team talk

option-ping = Отметить клетку
option-ping-hint = Метку увидят только живые союзники.
team-ping = { $name } отмечает { $cell }.
team-ping-yours = Вы отмечаете для команды { $cell }.
prose-told = { $name }: { $words }
prose-aloud = { $name } говорит: «{ $words }»
prose-unknown-voice = Кто-то
team-talk = { $name }: { $words }
team-talk-yours = Команде: { $words }

## How a fighter went out

exit-resigned = Отказ от боя
exit-timed-out = Поражение по времени
exit-removed = Удаление из боя
exit-by-gm = Решение ГМа
exit-felled = Последний удар: { $name }
exit-when =
    { $how }, { $count ->
        [turn] ход { $number }
       *[round] раунд { $number }
    }

## Refusals

refusal-unknown-action = Сейчас такого действия нет. Выберите одно из предложенных.
refusal-unknown-argument = У действия «{ $action }» нет такого параметра.
refusal-missing-argument = Для действия «{ $action }» укажите ещё кое-что: { $name }.
refusal-bad-argument =
    { $kind ->
        [unit] Эта цель не подходит. Выберите другую.
        [cell] Эта клетка не подходит. Выберите другую.
        [path] Путь — это список клеток, от 1 до 60.
        [text] Текст пустой или слишком длинный.
        [number] Это число не подходит.
       *[choice] Такого варианта нет. Выберите один из предложенных.
    }
refusal-battle-over = Этот бой уже окончен.
refusal-stale = Обстановка успела измениться. Взгляните ещё раз и повторите.
refusal-late = Поздно: это было для прошлого хода, поэтому ничего не сделано. Посмотрите, что происходит сейчас.
refusal-not-your-turn = Сейчас не ваш ход. Когда он настанет, придёт сообщение.
refusal-out = Вы выбыли из боя, но можете досмотреть его до конца.
refusal-no-teammates = В этом бою у вас нет живых союзников: вас некому услышать.
refusal-many-free-actions = Слишком много меток, сообщений и перемен за один ход: уже { $most }. Дождитесь своего следующего хода.
refusal-talk-length = Напишите сообщение после /team, не длиннее { $most } знаков.
