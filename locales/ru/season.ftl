## A season

season-title = Сезон { $number } · { $format } · { $rules }
cup-format-divisions = Дивизионы
cup-format-groups = Группы и плей-офф
season-division = Дивизион { $number }
season-group = Группа { $letter }
season-moment =
    { $weekday ->
       *[1] пн
        [2] вт
        [3] ср
        [4] чт
        [5] пт
        [6] сб
        [7] вс
    }, { $day } { $month ->
       *[1] янв.
        [2] февр.
        [3] марта
        [4] апр.
        [5] мая
        [6] июня
        [7] июля
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
        [12] дек.
    }, { $clock }
season-moment-in-zone = { $moment } ({ $zone })

## Its settings

season-setting-size =
    { $format ->
       *[divisions] В дивизионе
        [groups] В группе
    }
season-setting-places =
    { $format ->
       *[divisions] Повышение и вылет
        [groups] Выходят из группы
    }
season-setting-days = Тур длится
season-setting-reminder = Напоминание
season-setting-late_entry = Дозаявка
season-setting-date = Дата 1-го тура
cup-prompt-date = Когда звать на его матчи, например 31.12 20:00. Если «нет», то в 19:00 через один тур после старта. Часовой пояс — { $zone }.
season-seeding = по прошлому сезону и рейтингу
season-size = до { $count }
season-places =
    { $count ->
        [0] нет
       *[other] по { $count }
    }
season-days-1 = день
season-days-2 = 2 дня
season-days-3 = 3 дня
season-days-7 = неделю
season-days-14 = 2 недели
season-reminder-3600 = за час
season-reminder-10800 = за 3 часа
season-reminder-86400 = за сутки
season-late_entry-on = до середины
season-late_entry-off = нет

## Agreeing on a time

season-option-propose_time = Предложить время
season-option-accept_time = Принять
season-option-decline_time = Отклонить
season-param-time = Время

## Its officials

cup-command-date = Перенести тур
cup-hint-date = Задаёт дату тура. Если она доходит до следующего, сдвигаются и все дальнейшие.
cup-usage-date = дата ТУР 31.12 20:00
cup-audit-date = переносит тур { $round }
cup-command-reschedule = Перенести матч
cup-hint-reschedule = Назначает одному матчу свою дату. Договорённость соперников при этом отменяется.
cup-usage-reschedule = перенос МАТЧ 31.12 20:00
cup-audit-reschedule = переносит матч { $match }
season-param-round = Тур
season-param-date = Дата и время, например 31.12 20:00 ({ $zone })

## What people are told in private

season-notice-next =
    { $agreed ->
       *[0] Тур { $round }: у вас матч { $match }. Начало — { $time }, если вы с соперником не договоритесь сыграть раньше.
        [1] Тур { $round }: у вас матч { $match }. Начало — { $time }, как вы и договорились.
    }
season-notice-reminder = Напоминаю: у вас матч { $match }, начало — { $time }. За неявку — техническое поражение.
season-notice-queued = Матч { $match } начнётся, когда закончится предыдущий. Я позову вас.
season-notice-lineup = Заявите состав до начала матча { $match }. Не заявите — команда сыграет в нынешнем порядке.
season-notice-proposed = { $name } предлагает время для матча { $match }: { $proposed }. Пока предложение не принято, в силе прежнее: { $time }.
season-notice-agreed = Договорились: матч { $match }, начало — { $time }. Я позову вас. За неявку — техническое поражение.
season-notice-declined = { $name } отклоняет предложение для матча { $match }: { $proposed }. Время прежнее: { $time }.
season-notice-taken-back = { $name } отзывает своё предложение для матча { $match }: { $proposed }. Время прежнее: { $time }.
season-notice-unanswered = На ваше предложение для матча { $match } не ответили вовремя. Время прежнее: { $time }.
season-notice-time-missed = Матч { $match } пришёлся на паузу или сбой, поражений за это нет. Новое время: { $time }.
season-notice-match-moved = По решению судьи матч { $match } перенесён. Новое время: { $time }.
season-notice-date-moved =
    { $pushes ->
       *[0] Тур { $round } перенесён. Новая дата: { $date }.
        [1] Тур { $round } перенесён. Новая дата: { $date }. Следующие туры тоже сдвинулись.
    }
season-notice-date-missed =
    { $pushes ->
       *[0] Тур { $round } пришёлся на паузу или сбой. Новая дата: { $date }.
        [1] Тур { $round } пришёлся на паузу или сбой. Новая дата: { $date }. Следующие туры тоже сдвинулись.
    }
season-notice-admitted = Вы в сезоне: { $pool }. В оставшихся турах вы сыграете там со всеми, до двух матчей за тур. Всего матчей: { $count }.
season-notice-newcomer = { $pool }: по дозаявке у вас новый соперник — { $name }. У вас будет на один матч больше.
season-notice-no-team-in-time = Дозаявка закрылась, а вы без команды. Вас ещё может взять команда, из которой кто-то ушёл.
season-notice-team-too-late = Дозаявка закрылась, а ваша команда так и не собралась, поэтому в этом сезоне она не сыграет.

## Refusals

season-refusal-bad-time = Укажите время в пределах года, например: 20:00, 31.12 20:00 или +2h. Часовой пояс — { $zone }.
season-refusal-out-of-hours = Укажите время в игровые часы: { $hours } ({ $zone }).
season-refusal-too-soon = Укажите время хотя бы через час, чтобы игроки успели о нём узнать.
season-refusal-round-passed = Дата тура { $round } уже прошла. Матч, который ещё не начался, можно перенести командой /gm перенос.
season-refusal-before-round = Дата тура { $round } — { $date }. Укажите время хотя бы на час позже или сначала перенесите тот тур.
season-refusal-date-before-start = Первый тур не может быть раньше автостарта. Сначала измените другую из этих двух дат.
season-refusal-same-time = Это время и так назначено: { $time }.
season-refusal-not-waiting = Матч { $match } не перенести: он уже начался, сыгран или в нём пока нет двух соперников.
season-refusal-not-captain = О времени договаривается капитан вашей команды.
season-refusal-no-match-ahead = У вас нет матчей, о времени которых можно договориться.
season-refusal-not-ahead = Матча { $match } нет среди ваших предстоящих. Их покажет /time.
season-refusal-which-match = Это может быть матч { $first } или матч { $second }. Сначала укажите номер, например: /time #{ $first } 20:00.
season-refusal-out-of-round = Матч { $match } нужно сыграть в своём туре. Укажите время в промежутке: { $opens } — { $date }.
season-refusal-many-proposals = Для одного матча можно сделать не больше { $most } предложений. Принять предложение соперника по-прежнему можно.
season-refusal-clash = От этого времени меньше часа до матча { $match }, о котором уже договорились. Выберите другое.
season-refusal-no-proposal = Сейчас нет предложения, которое ждёт ответа. Подробности покажет /time.
season-refusal-other-proposal = Предложение изменилось, теперь это { $time }. Ответьте на него.
season-refusal-own-proposal = Это ваше собственное предложение. Принять его может только соперник.
season-refusal-entry-closed = Запись в этот сезон закрыта. Судья ещё может выпустить вас на замену.
season-refusal-cannot-enter = Вы уже играли в этом сезоне или судили его, поэтому записаться нельзя.
season-refusal-no-draw = В матче { $match } ничьей быть не может.
season-refusal-outsider = Сезоны группы видят только те, кто в ней состоит или участвует в этом турнире.

## Its tables, and the list of a group's seasons

season-move-up = повышение
season-move-down = вылет
season-move-through = выход в плей-офф
season-csv-column-pool =
    { $format ->
       *[divisions] Дивизион
        [groups] Группа
    }
season-csv-column-place =
    { $format ->
       *[divisions] Место в дивизионе
        [groups] Место в группе
    }
season-csv-column-move = Дальше
season-facts = Начало — { $began } · участников: { $count }
season-facts-open = Участников: { $count }
season-division-champion = { $division }: { $names }

## In the chat

command-season = Создать сезон с датами туров, для админов
command-seasons = Сезоны и чемпионы группы
command-calendar = Даты туров сезона
command-time = Договориться о времени матча в сезоне
cup-chat-command-date = Дата 1-го тура
cup-chat-usage-date = дата 31.12 20:00
season-chat-usage = Не знаю, что такое «{ $word }». Отправьте просто /season или добавьте систему ({ $formats }) и правила ({ $rules }).
season-chat-none = Здесь нет сезонов. Админ группы может создать сезон командой /season.
season-chat-none-of-yours = Вы не участвуете ни в одном сезоне. Сезоны группы покажет /seasons в самой группе.
season-chat-not-a-season = Даты есть только у сезона. Админ группы может создать его командой /season.
season-chat-which-group = Сезоны какой группы показать?
season-chat-begun = Сезон начался! Пишу участникам, с кем и когда они играют.
season-chat-round-date = Тур { $round }: { $date }
season-chat-playoff-date = Тур { $round }, плей-офф: { $date }
season-chat-entry-closes = Дозаявка открыта, срок — { $date }. Пропущенные матчи новичок доигрывает.
season-chat-round-rule = В это время я позову на матч всех, кто не договорился сыграть раньше.
season-chat-calendar-rule = Матч начинается в дату своего тура, если соперники не договорились сыграть раньше. Часовой пояс — { $zone }.
season-chat-table = Таблица
season-chat-calendar = Даты
season-chat-seasons = Сезоны
season-chat-agree = Договориться о времени
season-chat-my-time = Время моего матча
season-chat-other-time = Другое время
season-chat-take-back = Отозвать
season-chat-other-match = Тур { $round } · № { $match }
season-chat-time =
    { $agreed ->
       *[0] Если не договоритесь о другом: { $time }
        [1] Договорились: { $time }
    }
season-chat-proposal =
    { $mine ->
       *[0] Соперник предлагает: { $time }.
        [1] Вы предлагаете: { $time }. Ответа пока нет.
    }
season-chat-how = Нажмите на время, чтобы предложить его, или напишите своё: /time #{ $match } 31.12 20:00. Крайний срок — { $date }.
season-chat-words-yes = да принять принимаю ок
season-chat-words-no = нет отклонить отозвать
season-chat-seasons-of = Сезоны · { $group }
season-chat-season = Сезон { $number }
season-chat-latest = Последние
season-chat-earlier = Раньше
