## Teams in the chat

command-teams = Команды турнира и ваша команда
command-lineup = Тайный состав вашей команды
team-words-found = создать новая
team-words-ask = вступить
team-words-invite = позвать пригласить принять
team-words-drop = убрать отказать
team-words-rename = название назвать переименовать
team-words-pass = капитан
team-words-leave = уйти выйти
team-words-withdraw = снять сняться
team-words-teams = команды командный
team-words-duels = дуэли
team-chat-usage = Отправьте просто /teams или добавьте одно из: создать НАЗВАНИЕ, вступить КОМАНДА, позвать ИГРОК, убрать ИГРОК, название НАЗВАНИЕ, капитан ИГРОК, уйти, снять.
team-chat-bad-size = В команде 2, 3 или 4 игрока. Напишите так: /tournament 3x3.
team-chat-enter-alone = Без команды
team-chat-begun = Команды собраны, турнир начался!
team-chat-mine = Моя команда
team-chat-all = Все команды
team-chat-share = Отправить ссылку на команду
team-chat-count = Команд: { $count }
team-chat-unattached = Ищут команду:
team-chat-unattached-count = Ищут команду: { $count }
team-chat-joined = Вы записаны, но пока без команды. Как её найти, покажет /teams в личном чате.
team-chat-you-asked = Вы просились в команды: { $teams }.
team-chat-invited = Приглашены: { $names }.
team-chat-join = Вступить: { $team }
team-chat-accept = Взять: { $name }
team-chat-decline = Отказать
team-chat-see-private = Подробности — в личном чате со мной.
team-chat-start-first = Напишите мне в личный чат, иначе я не смогу рассказать о вашей команде.
team-chat-type-name = Напишите /teams название, а следом — новое название команды.
team-chat-stale = Так уже не получится. Что сейчас с командой, покажет /teams.
team-chat-unknown = «{ $name }» нет среди тех, кого можно выбрать. Отправьте то же без имени, и я покажу список.
team-chat-which-ask = В какую команду? Решает её капитан, если только вас туда уже не позвали.
team-chat-which-invite = Кого позвать? Эти игроки записаны и пока без команды. Остальным отправьте ссылку на команду.
team-chat-which-drop = Кого убрать? Игрок останется в турнире без команды.
team-chat-which-pass = Кто станет капитаном вместо вас?
team-chat-done-found = Команда создана, вы её капитан.
team-chat-done-found-unnamed = Команда создана, вы её капитан. Назовите её так: /teams название Волки.
team-chat-done-ask = Просьба у капитана. Я напишу, когда будет ответ.
team-chat-done-ask-at-once = Вы в команде.
team-chat-done-invite = Приглашение отправлено.
team-chat-done-invite-at-once = В вашей команде новый игрок.
team-chat-done-drop = Готово. Этого игрока в вашей команде не будет.
team-chat-done-rename = У команды новое название.
team-chat-done-leave = Вы больше не в команде, но остаётесь в турнире.
team-chat-done-pass = У команды новый капитан.
team-chat-done-withdraw = Ваша команда снята с турнира.

## Line-ups

team-chat-lineup-next = Состав на следующий матч
team-chat-lineup-for = Состав на матч { $match }, соперник — «{ $team }»
team-chat-lineup-standing = Команда сыграет в этом порядке, если капитан не заявит другой.
team-chat-lineup-handed-in = Состав заявлен. Пока не заявлены оба, он остаётся тайной и его можно менять.
team-chat-lineup-unknown = Не понимаю, кто в вашей команде «{ $name }». Разделите имена запятыми или отправьте просто /lineup и выберите кнопками.
team-chat-reserves = В запасе: { $names }
team-chat-pick-first = Заявите этот порядок или нажмите на игроков в том порядке, какой нужен.
team-chat-pick-next = Кто следующий?
team-chat-pick-reserves = Заявите состав или нажмите на того, кто первым выйдет из запаса.
team-chat-pick-ready = Состав не заявлен, пока вы не нажмёте кнопку.
team-chat-hand-in = Заявить
team-chat-start-over = Заново
team-chat-done-field = Ваш состав заявлен.
team-chat-done-field-revealed = Оба состава заявлены, зову игроков.
team-chat-awaited = ещё без состава: { $teams }
team-chat-nobody = (никого)
team-chat-decider = · решающая дуэль
cup-csv-column-captain = Капитан
cup-csv-column-members = Игроки

## A team match's lobby

team-lobby-headline =
    { $stage ->
       *[called] Матч вашей команды готов. Выберите комплект, иначе потеряете место в нём
        [confirmed] Явка подтверждена. Дело за остальными
        [again] Явку подтвердили все, но в разное время. Выберите комплект ещё раз, чтобы сыграть сейчас. Не соберётесь — будете играть по суткам на ход
        [meeting] Явку подтвердили все. Бой начнётся, когда все будут на месте, а не соберутся — на ход будут даваться сутки
        [held] Турнир на паузе
        [won] Явились не все. Ваш комплект сохранён, и бот напишет, что дальше
        [lost] Вы не явились вовремя. Бот напишет, что дальше
        [deserted] Никто не явился вовремя. Если есть запасные, очередь за ними
        [expired] Явились не все. Если есть запасные, очередь за ними
        [cancelled] Этот вызов отменён. Что дальше с матчем, видно в сетке
    }
