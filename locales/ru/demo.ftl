## The page

demo-title = Демо Fog Arena
demo-tagline = Локальная замена Telegram. Вы играете за обе стороны.
demo-page-language = Язык страницы
demo-dark-theme = Тёмная тема
demo-offline = Демо не отвечает. Подключение…
demo-add-person = Добавить участника
demo-name = Имя
demo-has-username = Есть @ник
demo-no-username = без @ника
demo-add-group = Добавить группу
demo-group-name = Название
demo-which-group = Какую группу показывать
demo-client = Приложение Telegram
demo-add = Добавить
demo-cancel = Отмена
demo-ok = ОК

## Chats

demo-group-title = Клуб «Арена»
demo-group = Группа
demo-group-chat = Общий чат
demo-acting-as = От имени
demo-phone-of = Телефон: { $name }
demo-phone-language = Язык Telegram
demo-group-hint =
    Чтобы начать бой, нажмите «Команды» и выберите /battle.

    Чтобы потренироваться с ботом, откройте на телефоне вкладку Fog Arena и нажмите «Запустить».

    Чтобы бросить вызов, наберите @ в любом чате.
demo-private-hint = Это личный чат с ботом. Больше его никто не видит.
demo-inline = Вызвать на дуэль
demo-start = Запустить
demo-commands = Команды
demo-no-commands = У бота пока нет команд.
demo-message = Сообщение
demo-send = Отправить
demo-attach = Отправить файл
demo-reply = Ответить
demo-cancel-reply = Отменить ответ
demo-edited = изменено
demo-photo = Картинка
demo-copied = Скопировано
demo-no-answer = Бот не ответил.
demo-failed = Не получилось: { $reason }
demo-unsupported = В демо это не работает.
demo-joined = { $name } теперь в группе
demo-writing-allowed = Теперь бот может вам писать
demo-chat-changed = Чат изменён

## The Mini App's frame

demo-mini-app = Мини-приложение
demo-back = Назад
demo-close = Закрыть
demo-minimise = Свернуть
demo-restore = Вернуться в мини-приложение
demo-ask-writing = Разрешить боту писать вам?
demo-allow = Разрешить
demo-old-client = Старый
demo-ask-download = Скачать { $name }?
demo-download = Скачать
demo-ask-sharing = Отправить это в группу?
demo-via = через @{ $bot }
