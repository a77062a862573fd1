## The GM in the chat

command-gm = Команды гейммастера
gm-chat-about = Гейммастер (ГМ) видит всё, и последнее слово за ним: он вносит правки, откатывает ходы, ведёт рассказ и может судить каждый приказ. Создать бой в роли ГМа: /battle gm. Команда /gm take сделает вас ГМом вашего набора или любого боя в группе, где вы админ.
gm-chat-open = Создать бой как ГМ
gm-chat-commands = Команды ГМа
gm-chat-desk = Пульт ГМа
gm-chat-how-to-name = Бойца можно назвать по имени, @нику или номеру — или ответить на сообщение игрока. Причину пишите после //. Всё, где есть клетка, показатель или кубик, работает только в личном чате.
gm-chat-command-view = Обзор
gm-chat-command-sees = Кто видит клетку
gm-chat-command-log = Протокол
gm-chat-usage = Пишется так:
gm-chat-usage-view = view [ИГРОК]
gm-chat-usage-sees = sees КЛЕТКА
gm-chat-usage-log = log
gm-chat-card = ГМ: { $gm }
gm-chat-seen-as = Так это видит { $name }
gm-chat-log-empty = Приказов и правок пока не было.
gm-chat-older = Раньше
gm-chat-done = Готово.
gm-chat-taken = Теперь вы ГМ. Карта и команды — в личном чате со мной.
gm-chat-taken-seated = Теперь вы ГМ. Пока вы участвуете в бою, вам доступны только пауза и завершение без победителя.
gm-chat-passed = Теперь ГМ — { $name }.
gm-chat-see-private = Ответ — в личном чате.
gm-chat-start-first = Ответ секретный. Откройте личный чат со мной и спросите ещё раз.
gm-chat-joined-as-substitute = Место ваше. Карта — в личном чате со мной.
gm-chat-open-seat = Место открыто. Его займёт тот, кто первым перейдёт по ссылке:
gm-chat-type-attempt = Напишите ! и то, что пробуете сделать, например: !бросаю дымовую шашку
gm-chat-rule-first = Приказ ждёт вашего решения. Нажмите кнопку или отправьте /gm approve либо /gm refuse.
gm-chat-altered = ⚖️ В бою были правки ГМа, поэтому в рейтинг он не идёт.
gm-chat-overrides = Вмешательства ГМа ({ $count }):

## Words that a command may hold

gm-chat-fillers = для от на в к у
gm-chat-everyone = всем

## Refusals

gm-chat-secret = Здесь это выдало бы секрет, поэтому ничего не сделано. Отправьте команду мне в личный чат.
gm-chat-unknown = Команды «{ $word }» нет. Список покажет /gm.
gm-chat-malformed = Не получилось разобрать команду, ничего не изменилось.
gm-chat-several-answer = Под «{ $name }» подходят несколько бойцов. Укажите номер или @ник.
gm-chat-unknown-listener = Игрока «{ $name }» я не знаю, поэтому ничего не отправлено. Чтобы сказать всем, начните с «всем:».
