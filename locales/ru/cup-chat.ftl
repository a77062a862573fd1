## A tournament in the chat

command-tournament = Создать турнир, для админов
command-bracket = Сетка или таблица турнира
command-top = Рейтинг лучших игроков
command-me = Мой рейтинг и последние бои
cup-chat-organiser = Организатор: { $name }
cup-chat-judges = Судьи: { $names }
cup-chat-starts = Автостарт
cup-chat-wakes = Игра продолжится
cup-chat-and-more = и ещё { $count }
cup-chat-bracket = Сетка
cup-chat-csv = Таблица в CSV
cup-chat-your-next = Ваш следующий матч:
cup-chat-how-bye = (без соперника)
cup-chat-how-draw = (ничья)
cup-chat-how-walkover = (техническая победа)
cup-chat-how-both_absent = (обоюдная неявка)
cup-chat-how-ruled = (решение судьи)
cup-chat-part-losers = · нижняя сетка
cup-chat-part-final = · финал
cup-chat-part-reset = · решающий финал
cup-chat-part-third = · за третье место
cup-chat-which = О чём именно речь?
cup-chat-joined = Вы записаны. Я позову вас на матч, а вы выберете комплект — это и будет явка.
cup-chat-lesson = По этим правилам вы ещё не играли. Урок матчу не помешает: когда придёт время, я вас позову.
cup-chat-joined-unreachable = Вы записаны. Откройте личный чат со мной, иначе я не смогу звать вас на матчи.
cup-chat-get-calls = Звать меня на матчи
cup-chat-left = Вы больше не участвуете в турнире.
cup-chat-begun = Турнир начался! Зову игроков.
cup-chat-begun-asleep = Турнир начался. Игроков я позову в игровые часы: { $hours } ({ $zone }).
cup-chat-annulled = · не в зачёте
cup-chat-whom = Это можно понять по-разному. Что вы имеете в виду?
cup-chat-seeded = { $name } · посев { $seed }
cup-chat-done-already = Это уже сделано.
cup-chat-unreachable = { $name } не получит моих сообщений, пока не откроет личный чат со мной.
cup-chat-cancelled = Турнир отменён.
cup-chat-type-setting = Напишите { $command } и значение. { $what }
cup-chat-void-them = Аннулировать
cup-chat-commands = Команды организатора и судей
cup-chat-command-maps = Выбрать карты
cup-chat-command-hours = Игровые часы
cup-chat-command-start = Время начала
cup-chat-command-match = Стать ГМом матча
cup-chat-command-log = Протокол
cup-chat-command-cancel = Отменить
cup-chat-usage-maps = карты дуэль двор
cup-chat-usage-hours = часы 18-23
cup-chat-usage-start = начало 20:00
cup-chat-usage-match = матч МАТЧ
cup-chat-usage-log = протокол
cup-chat-usage-cancel = отменить турнир
cup-chat-none = Здесь нет турниров. Админ группы может создать турнир командой /tournament.
cup-chat-usage = Не знаю, что такое «{ $word }». Отправьте просто /tournament или добавьте систему ({ $formats }) и правила ({ $rules }).
cup-chat-paused = Турнир уже на паузе.
cup-chat-not-paused = Турнир не на паузе.

## The standings as a file

cup-csv-delimiter = ;
cup-csv-decimal-mark = ,
cup-csv-column-place = Место
cup-csv-column-name = Имя
cup-csv-column-seed = Посев
cup-csv-column-points = Очки
cup-csv-column-wins = Победы
cup-csv-column-draws = Ничьи
cup-csv-column-losses = Поражения
cup-csv-column-tiebreak = Коэффициент

## Ratings

rating-top = Лучшие: { $rules }
rating-nobody = Рейтинга здесь пока ни у кого нет. Он появится после первого боя в этой группе.
rating-legend = Рейтинг, затем победы, ничьи и поражения.
rating-none = У вас пока нет рейтинга. В него идут бои в группах, если в них не было правок ГМа, и бои из /play.
rating-place = № { $place } из { $count }
rating-record = побед: { $wins }, ничьих: { $draws }, поражений: { $losses }
rating-recent = Последние бои:
