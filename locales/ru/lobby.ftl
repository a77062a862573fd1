## A lobby and its settings

lobby-headline =
    { $status ->
       *[open] Идёт набор бойцов
        [preparing] Выбор комплектов
        [cancelled] Бой отменён
        [expired] Набор закрыт: бой так и не начался
    }
lobby-removed = Вас исключили из этого набора
lobby-pick-kit = Выберите комплект. Выбор видите только вы.
lobby-pick-kit-again = Вы на месте? Тогда выберите комплект ещё раз.

chat-rematch-opened = Набор на следующий бой открыт.

option-join = Вступить
option-substitute = Выйти на замену
option-leave = Выйти
option-leave-confirm = Выйти? Вернуться будет нельзя, а если игроков не хватит, бой отменится.
option-begin = Начать
option-cancel = Отменить бой
option-cancel-confirm = Отменить этот бой для всех?
option-remove-player = Исключить игрока
option-remove-whom = Кого?
option-remove-player-confirm = Исключить этого игрока? Вернуться будет нельзя.
option-revoke-invitation = Отозвать приглашение
option-revoke-invitation-confirm = Отозвать приглашение? Старая ссылка перестанет работать, а вы получите новую. Кто уже вступил, останется.
option-switch-team = Сменить команду
option-choose-kit = Выбрать комплект

gm-chair-take = Стать ГМом
gm-chair-take-hint = Последнее слово за ГМом. Но ГМ, который играет сам, может только ставить паузу и завершать бой без победителя.
gm-chair-pass = Передать бой
gm-chair-pass-hint = ГМом станет другой человек. В группе можно просто ответить на его сообщение.
gm-chair-pass-usage = передать @НИК
gm-chair-pass-confirm = Передать бой? Забрать его обратно будет нельзя.
gm-chair-pass-to = @ник или имя игрока

setting-rules = Правила
setting-map = Карта
setting-teams = Стороны
setting-pace = Время на ход
setting-whole_turns = Приказ текстом
switch-whole_turns-off = не завершает ход
switch-whole_turns-on = это весь ход
setting-refereed = Судейство ГМа
switch-refereed-off = нет
switch-refereed-on = каждый приказ
setting-scene = Противники
switch-scene-off = другие игроки
switch-scene-on = бойцы ГМа
setting-kit_set = Комплекты
setting-kit_set-usual = Обычные
setting-as-before = Как в прошлый раз
setting-carry_over = Бойцы начинают
switch-carry_over-off = со свежими силами
switch-carry_over-on = с тем, что осталось после боя
pace-0 = Без таймера
switch-teams-off = Каждый за себя
switch-teams-on = Две команды
pace-45 = 45 с
pace-120 = 2 мин
pace-600 = 10 мин
pace-3600 = Час
pace-28800 = 8 часов
pace-86400 = Сутки
pace-259200 = Трое суток

## Refusals

refusal-missing = Такого боя нет. Проверьте ссылку или создайте новый: /battle.
refusal-seated = Вы уже участвуете в этом бою.
refusal-not-seated = Вы не участвуете в этом бою. Сначала вступите.
refusal-not-host = Это может сделать только организатор боя или ГМ.
lobby-you-host = Теперь организатор — вы: выбирайте настройки и начинайте бой.
refusal-no-teams = Здесь каждый за себя. Организатор может включить команды в настройках.
refusal-lobby-full = Все места заняты. Можно наблюдать или создать свой бой: /battle.
refusal-lobby-begun = Этот бой уже начался.
refusal-lobby-gone = Этот набор закрыт. Создайте новый бой: /battle.
refusal-too-few =
    Для боя { $count ->
        [one] нужен хотя бы { $count } игрок
        [few] нужно хотя бы { $count } игрока
       *[many] нужно хотя бы { $count } игроков
    }. Сначала позовите кого-нибудь.
refusal-too-many = Мест на этой карте всего { $count }. Выберите карту побольше.
refusal-one-team = Все в одной команде. Кому-то нужно перейти в другую.
refusal-not-in-group = Сюда вступают только участники группы. Если вы в ней, нажмите кнопку на карточке в группе. Если нет, попросите приглашение у того, кто уже вступил.
refusal-invitation-revoked = Это приглашение больше не действует. Попросите новую ссылку.
refusal-invitation-outsider = Приглашать могут только участники. Сначала вступите.
refusal-banned = Вы заблокированы в этой группе.
refusal-they-are-banned = Этот человек заблокирован в группе.
refusal-removed = Вас исключили, вернуться нельзя.
refusal-nobody-to-remove = Здесь больше никого нет.
refusal-record-private = Это протокол старого образца: в нём есть личные сообщения или Telegram ID. Поэтому получить его могут только участники боя, в личном чате с ботом.
refusal-not-begun = Этот бой ещё не начался.
refusal-not-over = Этот бой ещё не окончен.
refusal-spectator = Вы не участвуете в этом бою и можете только наблюдать.
refusal-rematch-stranger = Реванш — для участников боя. Создайте свой бой: /battle.
refusal-try-again = Сервер сейчас не может ничего сохранить. Повторите чуть позже.
refusal-too-fast = Слишком много запросов сразу. Подождите несколько секунд и повторите.
refusal-many-sockets = Игра уже открыта на { $most } экранах. Закройте один из них.
refusal-many-opened = У вас уже много незаконченных наборов, боёв и тренировок: { $most }. Сначала закончите или отмените что-нибудь: /battles.
refusal-many-in-group = В группе слишком много боёв и наборов: { $most }. Дождитесь, пока какой-нибудь закончится.
refusal-admins-open = В этой группе бои создают только админы. Попросите их или отправьте /battle в личном чате с ботом.

## Свой комплект

bench-title = Свой комплект
bench-build = Собрать свой
bench-build-hint = До боя его никто не увидит, а для следующих боёв он сохранится.
bench-keep = Сохранить и выбрать
bench-put-away = Назад к списку
bench-refusal-closed = Сейчас вы ничего не собираете. Отправьте /kit, чтобы увидеть, из чего выбирать.
