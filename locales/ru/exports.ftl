## A finished battle, seen again

replay-as-all = Без тумана
replay-as-public = Зрители
replay-no-viewpoint = В этом бою нет такой точки обзора.
replay-broke-off = Во время боя обновились правила. Дальше журнал сохранён целиком, но на карте виден только финал.

## What a result offers

export-button-animation = Анимация
export-button-record = Протокол
export-button-journal = Для форума
export-button-replay = Смотреть повтор
refusal-link-expired = Ссылка устарела. Запросите файл в игре ещё раз.
export-on-its-way = Сейчас пришлю.
export-too-soon =
    В этом чате такое только что запрашивали. Повторить можно через { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[many] { $minutes } минут
    }.
export-button-in-private = Получить файл в личном чате
export-no-files = Мне нельзя отправлять сюда такие файлы. Администратор может разрешить это в настройках группы.
export-how-to-verify = Броски и исходы может проверить любой, даже без интернета:
export-journal = Журнал в BBCode — можно вставить на форум:
export-long-journal = Журнал в BBCode — можно вставить на форум. В сообщение он не поместился.
export-overrides = Вмешательства ГМа
export-seal = Печать: { $hash }
export-seed = Сид: { $seed }
export-last-hash = Последний хеш: { $hash }
export-miss = мимо
export-fixed-die = { $value } от ГМа
