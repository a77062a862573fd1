## Command menus

command-battle = Создать новый бой
command-join = Вступить в бой
command-leave = Выйти из набора
command-begin = Начать свой бой
command-cancel = Отменить свой бой
command-status = Показать карточку боя
command-settings = Настройки группы, для админов
command-map = Показать карту и кнопки
command-log = Прочитать журнал боя
command-team = Написать своей команде
command-forget = Забыть моё имя
command-battles = Мои бои
command-kit = Выбрать комплект по номеру
command-resign = Сдаться
command-rules = Правила
command-language = Язык · Language
command-help = Как играть

## Buttons

button-map = Карта
button-log = Журнал
button-earlier = Раньше
chat-log-empty = Пока ничего не произошло.
button-forget = Забыть меня
button-open = Открыть
button-menu = Fog Arena
button-settings = Настройки
button-cancel = Отменить
button-done = Готово
button-back = Назад
button-invite = Пригласить
button-rematch = Реванш
button-watch = Наблюдать
button-contents = Оглавление
button-never-mind = Не надо
button-new-battle = Новый бой
button-start-battle = Создать бой
button-add-to-group = Добавить в группу
button-rules = Правила
button-help = Помощь
button-my-battles = Мои бои
button-private-chat = Перейти в личный чат
button-follow-telegram = Как в Telegram

## Cards

card-host = организатор
card-no-kit = выбирает комплект
card-your-kit = Ваш комплект: { $kit }. Выбор видите только вы.
card-invite = Отправьте эту ссылку тем, с кем хотите сразиться:
card-share-text = Вызываю на бой в Fog Arena!
card-lobby-ends = Набор закроется
card-kits-end = Кто не выберет комплект, получит случайный
card-time-ends = Время выйдет
card-begun = Бой начался.
card-seal = 🔒 Кубики честные: это можно проверить после боя. Хеш сида (SHA-256):
card-seed = 🔓 Сид кубиков:
card-last-hash = Последний хеш протокола:
card-warning = ⚠️ В бою «{ $battle }» всё ещё ваш ход.
card-you-are-out = Вы выбыли из боя.
card-verdict =
    { $verdict ->
        [won] Победа за вами!
        [lost] На этот раз поражение.
       *[draw] На этот раз без победителя.
    }

## Answers

chat-description = Я сужу пошаговые бои в тумане войны. Тайно выберите комплект, бросьте жребий и охотьтесь друг за другом на карте, где видно только то, что видит ваш боец. Играйте в группе или позовите друга по ссылке.
chat-welcome-title = Добро пожаловать в Fog Arena!
chat-welcome = Я сужу пошаговые бои в тумане войны: бросаю кубики, считаю, кто кого видит, и храню чужие секреты. Создайте бой и отправьте ссылку другу или добавьте меня в группу.
chat-greeting = Привет! Я сужу пошаговые бои в тумане войны. Создайте бой, тайно выберите комплекты — и на охоту. Остальное расскажет /help.
chat-help-group = Кто-то создаёт бой, остальные вступают. Каждый выбирает комплект в личном чате со мной, и организатор начинает бой. Я зову игроков, когда приходит их ход, а здесь веду общий журнал.
chat-help-private = Создайте бой и отправьте ссылку другу — или создайте его в группе, где я есть. Комплект выбирайте здесь, втайне от всех. Когда придёт ваш ход, я пришлю карту: нажимайте кнопки под ней или пишите приказ, например «достаю оружие, иду на Д5, конец хода».
chat-joined = Вы в бою! Выберите комплект в личном чате со мной.
chat-joined-here = Вы в бою! Теперь выберите комплект.
chat-left = Вы вышли из набора.
chat-switched-team = Вы перешли в другую команду.
chat-begun = Бой начался!
chat-waiting-for-kits = Набор закрыт. Бой начнётся, как только все выберут комплекты.
chat-cancelled = Бой отменён.
chat-resigned = Вы сдались.
chat-nothing-changed = Хорошо, всё остаётся как было.
chat-card-elsewhere = Этот бой идёт в другой теме, карточку я отправил туда.
chat-which-battle = О каком бое речь?
chat-your-battles = Ваши бои. Значком 🎯 отмечены те, где ждут вас.
chat-no-battles-yet = У вас пока нет боёв. Создайте первый и позовите друга.
chat-pick-language = На каком языке с вами говорить?
chat-language-set = Буду говорить с вами по-русски.
chat-forget-confirm = Забыть вас? Я уберу ваше имя из прошлых боёв и сотру рейтинги, профиль, список боёв и выбранный язык. Отменить это будет нельзя.
chat-erased = Сообщение стёрто: в нём был человек, который попросил его забыть.
chat-forgotten = Готово: во всех прежних боях вы теперь Аноним. Если напишете мне снова, имя появится только в новых боях.
chat-answer-shut = Я не могу писать в группу «{ $group }», поэтому там вам не ответил. Попросите админа дать мне это право.
chat-card-refused = Моё сообщение о бое «{ $battle }» не дошло: его не принял Telegram. Отправьте /status, и я повторю.
chat-just-answered = Ответ уже в чате, чуть выше.
chat-answered-in-private = Ответил в личном чате, чтобы не засорять группу.
chat-too-many = Слишком часто, я не успеваю. Попробуйте через минуту.
chat-just-opened = Вы только что открыли здесь набор. Настройте его, отмените или подождите минуту.
chat-group-shut = Я не могу писать в группу, где вы создали бой «{ $battle }». Бой продолжается в личных чатах. Чтобы вернуть карточку, разрешите мне там писать и отправьте /status.

## Refusals

chat-no-lobby = Сейчас здесь нет набора. Создайте бой: /battle.
chat-no-battle = Сейчас здесь нет боёв. Создайте новый: /battle.
chat-nothing-to-resign = Вы сейчас нигде не сражаетесь. Чтобы выйти из набора, отправьте /leave.
chat-resign-instead = Этот бой уже начался. Чтобы выйти из него, отправьте мне /resign в личном чате.
chat-no-such-kit = Такого комплекта нет. Отправьте /kit с номером от 1 до { $count }.
chat-no-such-rules = Таких правил нет. Есть вот какие: { $rules }.
chat-battle-usage = Не знаю, что такое «{ $word }». Отправьте просто /battle или добавьте правила ({ $rules }) и карту ({ $maps }).
chat-not-your-question = Этот вопрос был не вам.
chat-unknown-command = Не понимаю. Что я умею, расскажет /help.
chat-old-button = Эта кнопка больше не работает. Что я умею, расскажет /help.
chat-private-only = Это работает только в личном чате со мной, где никто не подсмотрит.
chat-anonymous = Вы пишете анонимно, и я не знаю, кто вы. Нажмите кнопку, чтобы сделать это от своего имени.
chat-forwarded = Пересланное сообщение — не приказ. Напишите приказ сами.
chat-group-only = Это работает только в группе.
chat-admins-only = Настройки группы меняют только её админы. Если вы админ, сделайте админом и меня, чтобы я мог это проверить.

## A group's settings

group-settings-title = Настройки новых боёв в этой группе
group-settings-hint = Менять их могут только админы. В каждом бою можно выбрать свои правила и время. Часовой пояс для турниров задаётся так: /settings пояс Москва.
group-setting-zone = Часовой пояс
group-refusal-bad-zone = Укажите часовой пояс, например Europe/Moscow, мск или UTC+3.
group-setting-language = Язык
group-setting-openers = Кто создаёт бои
group-language-auto = Как у организатора
group-openers-anyone = Все
group-openers-admins = Только админы
chat-remove-whom = Кого исключить? Вернуться будет нельзя.
chat-removed = { $name } больше не участвует.
chat-invitation-revoked = Старая ссылка больше не работает. За новой нажмите «Пригласить» в личном чате со мной или в мини-приложении.
