## A finished battle, seen again

replay-as-all = Без тумана
replay-as-public = Зрители
replay-no-viewpoint = Этими глазами бой посмотреть нельзя: такого участника нет.
replay-broke-off = Посреди боя обновились правила. Журнал сохранился целиком, а карта дальше покажет только финал.

## What a result offers

export-button-animation = Анимация
export-button-record = Протокол
export-button-journal = Для форума
export-button-replay = Смотреть повтор
refusal-link-expired = Ссылка устарела. Запросите файл в игре ещё раз.
export-on-its-way = Сейчас пришлю.
export-too-soon =
    В этом чате это только что просили. Повторить можно через { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[many] { $minutes } минут
    }.
export-button-in-private = Получить файл в личном чате
export-no-files = Мне нельзя отправлять сюда такие файлы. Админ может разрешить это в настройках группы.
export-how-to-verify = Броски и исходы может проверить любой, даже без интернета:
export-journal = Журнал в BBCode — можно вставить на форум:
export-long-journal = Журнал в BBCode — можно вставить на форум. В сообщение он не поместился.
export-overrides = Решения ГМа
export-seal = Хеш сида: { $hash }
export-seed = Сид: { $seed }
export-last-hash = Последний хеш протокола: { $hash }
export-miss = мимо
export-fixed-die = { $value } от ГМа
