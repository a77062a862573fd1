## A tournament

cup-title = Турнир · { $format } · { $rules }
cup-title-numbered = Турнир № { $number } · { $format } · { $rules }
cup-match-title = Матч { $match } · { $battle }
cup-format-single = На вылет
cup-format-double = До двух поражений
cup-format-robin = Круговой
cup-format-swiss = Швейцарка
cup-headline =
    { $status ->
       *[open] Идёт запись
        [paused] Пауза
        [over] Завершён без чемпиона
        [cancelled] Отменён
    }
cup-headline-lapsed =
    { $why ->
       *[too_few] Отменён: к старту не набралось двух участников
        [idle] Отменён: не начался за неделю
    }
cup-headline-round = Тур { $round } из { $rounds }
cup-headline-champion = Чемпион — { $name }!
cup-lobby-headline =
    { $stage ->
       *[called] Ваш матч готов. Выберите комплект, иначе будет техническое поражение
        [confirmed] Явка подтверждена. Дело за соперником
        [again] Вы с соперником разминулись. Выберите комплект ещё раз, чтобы сыграть сейчас. Не встретитесь — будете играть по суткам на ход
        [meeting] Явку подтвердили оба. Бой начнётся, когда оба будут на месте, а не встретитесь — будете играть по суткам на ход
        [held] Турнир на паузе
        [won] Неявка соперника: у вас техническая победа
        [lost] Вы не явились вовремя: техническое поражение
        [deserted] Никто не явился: поражение засчитано обоим
        [expired] Явились не все, результат технический
        [cancelled] Этот бой отменён
    }
cup-called-off = Организаторы турнира отменили этот бой. Что дальше, видно в сетке.
cup-public-overseer = { $name } судит этот матч и видит весь бой без тумана.
cup-never-met = Игроки пришли, но разминулись, поэтому на ход даются сутки.
cup-extended = Время на ход продлено на { $minutes } мин.
cup-result-none = не сыгран
cup-result-draw = ничья
cup-result-both-absent = обоюдная неявка
cup-result-win = побеждает { $name }

## Its settings

cup-option-cancel = Отменить турнир
cup-option-cancel-confirm = Отменить этот турнир для всех?
cup-option-withdraw = Сняться
cup-option-withdraw-confirm = Сняться с турнира? Все оставшиеся матчи будут проиграны.
cup-setting-format = Система
cup-setting-rules = Правила
cup-setting-maps = Карты
cup-setting-seeding = Посев
cup-setting-best_of = Матч
cup-setting-third = Матч за третье место
cup-setting-pace = Время на ход
cup-setting-whole_turns = Приказ текстом
cup-setting-window = Время на явку
cup-setting-hours = Игровые часы
cup-setting-start = Автостарт
cup-prompt-hours = Часы, например 18-23, или «нет». Часовой пояс — { $zone }.
cup-prompt-start = Время, например 20:00, 31.12 20:00 или +2h, или «нет». Часовой пояс — { $zone }.
cup-seeding-rating = по рейтингу
cup-seeding-lottery = по жребию
cup-best-of =
    { $wins ->
        [1] один бой
       *[other] до { $wins } побед из { $count }
    }
cup-third-off = нет
cup-third-on = да
cup-window-300 = 5 мин
cup-window-900 = 15 мин
cup-window-3600 = Час
cup-window-86400 = Сутки

## Its officials

cup-command-result = Задать результат
cup-hint-result = Задаёт или исправляет результат матча. В круговом турнире и швейцарке возможна ничья.
cup-usage-result = результат МАТЧ ПОБЕДИТЕЛЬ|ничья
cup-command-replay = Переиграть
cup-hint-replay = Матч играется заново.
cup-usage-replay = переиграть МАТЧ
cup-command-extend = Продлить
cup-hint-extend = Добавляет время на явку или на текущий ход матча.
cup-usage-extend = продлить МАТЧ МИНУТЫ
cup-command-disqualify = Дисквалифицировать
cup-hint-disqualify = Все оставшиеся матчи участника будут проиграны.
cup-usage-disqualify = дисквалифицировать ИГРОК
cup-confirm-disqualify = Дисквалифицировать участника? Вернуться в турнир будет нельзя.
cup-command-replace = Заменить
cup-hint-replace = Передаёт место участника вместе с результатами другому человеку.
cup-usage-replace = заменить ИГРОК @НИК
cup-command-pause = Пауза
cup-hint-pause = Останавливает все матчи, самое большее на неделю.
cup-usage-pause = пауза
cup-command-resume = Продолжить
cup-hint-resume = Снова запускает все матчи.
cup-usage-resume = продолжить
cup-command-judge = Назначить судью
cup-hint-judge = Судья получает ваши права в матчах. Та же команда его снимает.
cup-usage-judge = судья @НИК
cup-param-match = Номер матча
cup-param-minutes = Минуты
cup-param-someone = @ник
cup-param-entrant = Участник
cup-param-winner = Победитель
cup-command-take = Стать организатором
cup-audit = { $name } — { $what }
cup-audit-change = ({ $before } → { $after })
cup-audit-outcome = (→ { $after })
cup-audit-reason = · Причина: { $reason }
cup-audit-take = сменяет организатора: { $name }
cup-audit-result = задаёт результат матча { $match }
cup-audit-replay = назначает переигровку матча { $match }
cup-audit-extend = продлевает матч { $match } на { $minutes } мин
cup-audit-disqualify = дисквалифицирует участника: { $name }
cup-audit-replace = заменяет участника: { $name }
cup-audit-pause = ставит турнир на паузу
cup-audit-resume = снимает паузу
cup-audit-judge = назначает судью: { $name }
cup-audit-dismiss = снимает судью: { $name }
cup-audit-voided = аннулированы: { $matches }

## Questions

cup-question = { $title }. { $question }
cup-pairing = { $match } ({ $first } – { $second })
cup-ask-result = Записать в матче { $match } результат «{ $result }»?
cup-ask-replay = Переиграть матч { $match }?
cup-ask-erases = Его бои будут аннулированы, а рейтинг пересчитан.
cup-ask-stops = Бой, который идёт сейчас, прервётся и не будет засчитан.
cup-ask-voids = Следующие матчи будут аннулированы и переиграны: { $matches }.
cup-ask-over = Этот турнир уже завершён.
cup-ask-disqualify = Дисквалифицировать участника: { $name }?
cup-ask-withdraw = { $name }, сняться с турнира?
cup-ask-forfeits = Матч { $match } достанется сопернику.
cup-ask-for-good = Все оставшиеся матчи будут проиграны, вернуться нельзя.
cup-ask-replace = Заменить участника? Уходит { $old }, выходит { $new }.
cup-ask-replace-for-good = { $old } не сможет вернуться в турнир.
cup-ask-restarts = Текущий бой матча { $match } начнётся заново.
cup-ask-restores = Технические поражения отменятся, и эти матчи сыграет новый участник: { $matches }.
cup-ask-judge = Назначить судью: { $name }?
cup-ask-by-username = Это человек с ником @{ $username }.
cup-ask-dismiss = Снять судью: { $name }?
cup-ask-remove = Исключить участника: { $name }? Записаться снова будет нельзя.
cup-ask-cancel-begun = Отменить этот турнир для всех? Матчи прервутся, и возобновить его будет нельзя.
cup-ask-take = Сменить организатора? Сейчас это { $old }, а будет { $new }.
cup-ask-take-bars-entry = Играть в этом турнире вы не сможете.

## What people are told in private

cup-notice-ruled = Решение судьи по вашему матчу { $match }: { $result }.
cup-notice-replayed = Ваш матч { $match } будет переигран. Я позову вас.
cup-notice-voided = Ваш матч { $match } аннулирован: изменился результат одного из предыдущих. Что дальше, видно в сетке.
cup-notice-disqualified = Вас дисквалифицировали. В оставшихся матчах вам засчитано поражение.
cup-notice-opponent-gone = { $name } выбывает из турнира, и в матче { $match } вам засчитана техническая победа.
cup-notice-replaced = Вас заменили: дальше в турнире вместо вас играет { $new }.
cup-notice-substitute = Вы выходите на замену, а { $old } уступает вам место вместе с результатами. Когда будет матч, я позову вас.
cup-notice-opponent-replaced = У вас новый соперник: { $old } уходит, и этот матч сыграет { $new }. Что дальше, видно в сетке.
cup-notice-judge = Вас назначили судьёй. Ваши команды покажет /gm.
cup-notice-dismissed = Вы больше не судите этот турнир.
cup-notice-removed = Организатор исключает вас из турнира.
cup-notice-pause-ends-soon = Пауза длится почти неделю. Через сутки турнир продолжится сам.
cup-notice-taken = Организатор сменился: { $old } больше не ведёт турнир, теперь это делает админ группы { $new }.
cup-notice-cancelled =
    { $why ->
       *[organiser] Турнир отменён по решению организатора.
        [too_few] Турнир отменён: к назначенному времени не набралось двух участников.
        [idle] Турнир отменён: целую неделю в нём ничего не происходило.
    }
cup-notice-reason = Причина: { $reason }

## Refusals

cup-refusal-missing = Такого турнира нет. Проверьте ссылку.
cup-refusal-not-admin = Создать турнир может только админ группы. Если вы админ, сделайте админом и меня, чтобы я мог это проверить.
cup-refusal-ended = Этот турнир уже завершён.
cup-refusal-begun = Этот турнир уже начался.
cup-refusal-not-begun = Этот турнир ещё не начался.
cup-refusal-not-organiser = Это может сделать только организатор.
cup-refusal-not-official = Это могут сделать только организатор и судьи.
cup-refusal-entrant-official = Участник турнира не может смотреть матчи глазами ГМа.
cup-refusal-entrant-appoints = Судья видит бои без тумана, поэтому играющий организатор не может назначать судей после начала турнира. Неиграющий админ группы может стать организатором: /gm взять.
cup-refusal-own-match = Судить собственный матч нельзя. Обратитесь к неиграющему судье или организатору.
cup-refusal-own-match-no-judge = Судить собственный матч нельзя. Попросите неиграющего админа отправить в группе /gm взять: так он станет организатором и рассудит вас.
cup-refusal-cancelled = Турнир отменён, и изменить в нём ничего нельзя.
cup-refusal-changed = Пока вы решали, обстановка изменилась, поэтому ничего не сделано. Повторите команду.
cup-refusal-same-result = В матче { $match } уже такой результат: { $result }. Ничего не изменилось.
cup-refusal-not-played = Матч { $match } ещё не начался, переигрывать нечего.
cup-refusal-winner-gone = { $name } больше не участвует в турнире и не может получить победу или ничью.
cup-refusal-already-out = { $name } уже не участвует в турнире.
cup-refusal-already-organiser = Вы и так организатор.
cup-refusal-take-not-admin = Стать организатором может только админ группы.
cup-refusal-entrant-takes = Участник не может сместить организатора, который не играет и остаётся в группе. Обратитесь к неиграющему админу.
cup-refusal-took-over = Вы сменили неиграющего организатора, поэтому играть в этом турнире не можете.
cup-refusal-full = В этой системе участников может быть не больше { $most }.
cup-refusal-in = Вы уже записаны.
cup-refusal-not-in = Вы не участвуете в этом турнире.
cup-refusal-bad-maps = Назовите одну или несколько карт из этих: { $maps }.
cup-refusal-bad-hours = Укажите часы так: 18-23 или 18:30-01:00.
cup-refusal-bad-start = Укажите время в ближайшие 60 дней, например: 20:00, 31.12 20:00 или +2h.
cup-refusal-no-match = Матча { $match } нет. Номера матчей покажет /bracket.
cup-refusal-not-live = Матч { $match } сейчас не идёт.
cup-refusal-no-opponents = В матче { $match } нет двух соперников.
cup-refusal-not-in-match = Этот участник не играет в матче { $match }.
cup-refusal-gone = Один из соперников в матче { $match } выбыл из турнира, переиграть его нельзя.
cup-refusal-cannot-enter = Участники и судьи этого турнира не могут выйти на замену.
cup-refusal-no-one-there = Не знаю, кто это. Пусть этот человек сначала напишет мне, или ответьте на его сообщение.
cup-refusal-match-lobby = Это матч турнира: выберите комплект, чтобы сыграть, или снимитесь командой /leave.
cup-refusal-no-rematch = У турнирного матча нет реванша. Товарищеский бой можно создать командой /battle.
cup-refusal-replace-entrant = Чтобы заменить участника турнира: /gm заменить ИГРОК @НИК.
cup-refusal-entrant-removes = Участник турнира не может убрать соперника. Это сделает судья, который сам не играет, или админ группы после команды /gm взять.
