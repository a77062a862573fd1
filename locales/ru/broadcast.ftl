## The broadcast

setting-broadcast = Трансляция
cup-setting-broadcast = Трансляция
broadcast-name = Трансляция
broadcast-off = нет
broadcast-late =
    { $delay ->
        [one] задержка { $delay } раунд
        [few] задержка { $delay } раунда
       *[many] задержка { $delay } раундов
    }
broadcast-warning = Будет трансляция: все, и ваш соперник тоже, увидят, где стояли бойцы { $delay ->
        [one] { $delay } раунд
        [few] { $delay } раунда
       *[many] { $delay } раундов
    } назад. Кто стоит на месте, тот себя выдаёт. Вам тоже можно её смотреть.
broadcast-changed = Условия изменились. { $warning }
broadcast-pick-again = { $change } Если вы согласны, выберите комплект заново, а если нет — выйдите.
broadcast-rematch = У реванша будет трансляция. Прочтите предупреждение на его карточке и нажмите там «Вступить».
broadcast-dropped = Условия изменились: трансляции не будет.
broadcast-not-yet = До первого хода
broadcast-refusal-off = У этого боя нет трансляции. Её включают в настройках до начала боя.
question-undo-broadcast = Трансляция с тех пор ушла вперёд, так что все уже видели позиции свежее, чем позволяет её задержка
broadcast-begins = Начнётся в раунде { $round } · { $late }
broadcast-opening = Начало боя · { $late }
broadcast-after = Раунд { $round } · { $late }
broadcast-whole = Конец боя

## In the chat

card-score = Попадания · нанесено · получено
card-score-fallen = потери: { $fallen } из { $units }
card-broadcast = Трансляция: { $caption }
card-broadcast-command = Чтобы посмотреть её во время боя, напишите мне /broadcast.
command-broadcast = Трансляция боя с задержкой

## In the Mini App

app-broadcast = Трансляция
app-watch-tabs = Что смотреть
app-watch-field = Поле
app-watch-score = Табло
app-watch-scoreboard = Табло
app-watch-fighter = Боец
app-watch-hits = В цель
app-watch-dealt = Урон
app-watch-taken = Получено
app-watch-out = вне боя
app-watch-fallen = потери: { $fallen } из { $units }
app-watch-journal = Журнал
app-watch-rewind = С начала
app-watch-fog = Карта скрыта туманом войны, поэтому здесь только то, что известно всем.
