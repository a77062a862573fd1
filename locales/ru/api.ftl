## What the server says to a request that it cannot take

language-name = Русский
refusal-signed-out = Telegram не сообщил, кто вы. Откройте игру из чата с ботом.
refusal-sign-in-expired = Эта страница открыта больше суток назад. Закройте её и откройте заново из чата с ботом.
refusal-not-json = Запрос должен быть JSON-объектом.
refusal-bad-field = В запросе поле «{ $field }» пропущено, лишнее или не того типа.
refusal-too-large = Запрос больше 16 КБ.
refusal-no-route = Такого запроса в API нет.
refusal-our-fault = На сервере что-то сломалось. Попробуйте ещё раз, а если не поможет — напишите владельцу бота.
