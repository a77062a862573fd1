## What every ruleset shares

battle-title = { $rules } · { $map }
option-resign = Сдаться
option-resign-confirm = Сдаться в этом бою? Отменить это будет нельзя.
text-verbatim = { $text }
clock-slowed = Чтобы никого не застать врасплох, на следующий ход каждому даются сутки. Обычный темп вернётся, когда все будут на месте.
clock-slowed-after-outage = Бой продолжается после долгого сбоя. { clock-slowed }
clock-ran-out-after-acting = Время вышло, и ход завершён за вас. Вы успели действовать, поэтому пропуском он не считается.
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

## Refusals

refusal-unknown-action = Сейчас такого действия нет. Выберите одно из предложенных.
refusal-unknown-argument = У действия «{ $action }» нет такого параметра.
refusal-missing-argument = Для действия «{ $action }» нужно указать ещё кое-что: { $name }.
refusal-bad-argument =
    { $kind ->
        [unit] Эту цель выбрать нельзя. Выберите одну из доступных.
        [cell] Эта клетка не подходит. Выберите одну из доступных.
        [path] Путь — это список клеток, от 1 до 60.
        [text] Текст пустой или слишком длинный.
        [number] Это число не подходит.
       *[choice] Такого варианта нет. Выберите один из предложенных.
    }
refusal-battle-over = Этот бой уже окончен.
refusal-stale = Обстановка успела измениться. Взгляните ещё раз и повторите.
refusal-late = Это относилось к прошлому ходу и пришло слишком поздно, поэтому ничего не сделано. Посмотрите, как дела сейчас.
refusal-not-your-turn = Сейчас не ваш ход. Мы сообщим, когда он настанет.
refusal-out = Вы выбыли из боя, но можете досмотреть его до конца.
refusal-no-teammates = В этом бою у вас нет живых союзников: вас некому услышать.
refusal-many-free-actions = С начала вашего последнего хода меток, сообщений и правок уже { $most }. Продолжить можно будет в следующий ход.
refusal-talk-length = Напишите сообщение после /team. Знаков в нём должно быть не больше { $most }.
