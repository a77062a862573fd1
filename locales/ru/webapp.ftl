### The Mini App's own words. A script fills in the arguments, so none may select a variant.

## Everywhere

app-name = Fog Arena
app-slow = Загрузка затянулась. Проверьте связь.
app-loading = Загрузка…
app-close = Закрыть
app-cancel = Отмена
app-go-back = Назад
app-damage = Урон
app-not-that-foe = { $name }: так до этой цели не достать. Выберите другую.
app-skip = Пропустить
app-increase = Больше
app-decrease = Меньше
app-rules = Правила
app-my-battles = Мои бои
app-time-left = Осталось:
app-hours = { $hours } ч { $minutes } мин
app-dice = Кубики: { $values }
app-die-unrolled = d{ $sides }
app-mark-dropped = отброшен
app-mark-exploded = взорвался
app-mark-white = белый
app-mark-red = красный
app-mark-blue = синий
app-mark-green = зелёный
app-mark-yellow = жёлтый
app-rulesets = Боевые системы
app-gauge = { $label }: { $value } из { $max }

## When something is wrong

app-try-again = Повторить
app-offline-title = Нет связи
app-offline-text = Сервер не отвечает. Проверьте связь и повторите.
app-reconnecting = Нет связи. Подключение…
app-error-title = Что-то пошло не так
app-error-text = На сервере что-то сломалось. Повторите чуть позже.
app-closed-title = Бой недоступен
app-expired-title = Нужно войти заново
app-expired-text = Это окно открыто слишком давно. Закройте его и снова откройте игру из чата с ботом. Ваши бои никуда не денутся.
app-outside-title = Откройте игру в Telegram
app-outside-text = Игра работает внутри Telegram. Откройте чат с ботом и запустите её оттуда.
app-open-bot = Перейти к боту
outdated-title = Здесь игра не откроется
outdated-text = Встроенный браузер на этом устройстве устарел. Обновите систему, а на Android — ещё и Android System WebView. А пока весь бой можно сыграть в чате с ботом.
outdated-play = Играть в чате

## The list of battles

app-language = Язык
app-new-battle = Новый бой
app-empty-title = Боёв пока нет
app-empty-text = Освойтесь в бою с ботом или начните новый бой и позовите друга.
app-practice = Тренировка с ботом
app-list-yours = Ждут вас
app-list-waiting = Идут сейчас
app-list-over = Завершённые

## The lobby

app-seats = Бойцы: { $taken } из { $seats }
app-team = Команда { $number }
app-host = Организатор
app-computer = Бот
app-workshop = Мастерская
app-kit-ready = Комплект выбран
app-kit-choosing = Выбирает…
app-kits = Ваш комплект
app-kits-on-offer = Комплекты
app-kits-secret = Выбор видите только вы
app-settings = Настройки
app-pick-kit-first = Нажмите на комплект, чтобы выбрать его
app-wait-for-host = Бой начнёт организатор
app-wait-for-kits = Ещё не все выбрали комплекты
app-lobby-closed = Набор закрыт, но за боем можно следить.
app-here = Я здесь
app-wait-for-opponent = Соперника пока нет
app-wait-for-resume = Игра на паузе
app-invite = Пригласить
app-invite-text = По этой ссылке сможет вступить любой.
app-invite-message = Сразимся в Fog Arena?
app-share = Отправить
app-copy = Копировать
app-copied = Ссылка скопирована.
app-copy-by-hand = Чтобы скопировать ссылку, нажмите на неё и удерживайте.

## The dice

app-lottery = Жеребьёвка
app-lottery-text = Кто выбросит больше, тот ходит раньше.
app-lottery-tie = Поровну: переброс
app-you-first = Первый ход ваш
app-goes-first = Начинает { $name }
app-to-battle = В бой
app-fair = Честные ли кубики?
app-fair-before = Все броски зависят от сида — тайного числа, выбранного до боя. Вот его хеш. После боя сид откроется, и любой сможет проверить, что его не подменили.
app-fair-after = Все броски получены из этого сида. Его SHA-256 — тот самый хеш, который был виден до боя.
app-commitment = Хеш сида
app-seed = Сид
app-last-hash = Последний хеш протокола

## The battle

app-menu = Меню
app-order = Очерёдность ходов
app-fighters = Бойцы
app-you = Вы
app-out = Вне боя
app-in-hand = В руках
app-unseen = Где — неизвестно
app-last-seen = Последний раз видели на { $cell }, { $when }
app-more = Ещё
app-all-actions = Все действия
app-undo = Убрать последнюю точку
app-left = Останется { $left }.
app-miss = Мимо
app-waiting-for = Сейчас ходит { $names }
app-waiting-for-several = Сейчас ходят { $names }
app-not-now = Сейчас не ваш ход.
app-you-are-out = Вы вне боя, но можете досмотреть его.
app-spectating = Вы зритель и видите только то, что известно всем.
app-log = Журнал
app-log-empty = Пока ничего не произошло.
app-earlier = Раньше
app-team-talk = Написать команде
app-send = Отправить
app-missed = Пока вас не было
app-hint-walk = Нажмите на клетку, чтобы идти
app-hint-cell = Выберите клетку на карте
app-hint-go = Нажмите ещё раз, чтобы идти, или продолжите путь
app-hint-confirm = Нажмите ещё раз, чтобы подтвердить
app-hint-direction = Укажите направление на карте или стрелкой

## Slates, sums and standing answers

app-state-active = Ходит сейчас
app-state-waiting = Ждёт
app-state-done = Ход сделан
app-state-out = Вне боя
app-sum-wins = Успех
app-last-roll = Последний бросок
app-hidden = Скрыто от вас
app-spoiled = Сбита
app-led-by = Командир: { $name }
app-scores = Счёт
app-yet-to-act = Ещё не ходили: { $ready } из { $all }
app-standing = Автоответ
app-standing-text = Что отвечать за вас, чтобы никому не пришлось ждать.
app-hint-tinted = Нажмите на подсвеченную клетку
app-not-there = Сюда нельзя. Выберите подсвеченную клетку.

## The map

app-map-keys = Карта. Стрелки двигают курсор, Enter выбирает клетку, Escape отменяет, плюс и минус меняют масштаб, P ставит метку.
app-whole-map = Показать всю карту
app-find-me = Найти моего бойца
app-help = Как играть
# How to play, a step to a line.
app-how-arena =
    Нажмите на клетку: появятся путь и обзор с неё. Нажмите ещё раз, чтобы идти, или на другую клетку, чтобы продолжить путь.
    Нажмите на противника, чтобы прицелиться, и выберите атаку. Цена и шанс указаны на кнопке.
app-how-energy =
    Нажмите на клетку: появятся путь и его цена. Нажмите ещё раз, чтобы идти.
    Нажмите на противника и выберите атаку. Она стоит очков хода и энергии.
    Следите за энергией: если её останется слишком мало, вы потеряете сознание.
app-how-frames =
    Расставьте роту на цветных клетках или нажмите «Расставить всё».
    Нажмите на свой фрейм, затем на цель. Процент — шанс нанести урон, если отдать атаке кубики и движение.
    Примите кубики и предложенный путь или выберите клетку сами. Если атакованный фрейм ещё не действовал, он отвечает сразу.
    Счёт складывается из фреймов и баз. Когда часы Судного дня дойдут до нуля, победит тот, у кого счёт выше.
app-how-rollkeep =
    Выберите, как будете защищаться.
    Нажмите на противника и атакуйте или разделите кубики между ударами и приёмами.
    В счёт идут лучшие кубики: их сумма должна достичь TN противника. Лёгкие раны копятся и становятся тяжёлыми, а те выводят из боя.
app-how-stack =
    В каждом раунде выберите одно действие. Чтобы указать цель, нажмите на её карточку.
    В стычке побеждает тот, у кого сумма больше.
    Победитель тратит запас на урон или другой эффект.
app-its-cell = Клетка
app-first-to = До { $points }
app-belt = Пояс
app-used-up = { $item }: больше не осталось.
app-on-oneself = На себя
app-underfoot = Под ногами
app-not-that-unit = Сюда не применить. Нажмите на бойца в рамке.
app-hint-unit = Нажмите на бойца, чтобы выбрать цель
app-hint-use = Проверьте по карте и подтвердите кнопкой
app-hint-underfoot = Под ногами что-то есть: нажмите на своего бойца
app-tip-belt = Нажмите на предмет на поясе, затем на клетку или бойца. Он сработает, только когда вы подтвердите кнопкой.
app-tip-markers = Нажмите на дверь, чтобы подойти, открыть или закрыть её. Стоя на ящике или предмете, нажмите на своего бойца.
app-tip-zoom = Карту можно двигать и приближать двумя пальцами.
app-tip-ping = Удерживайте клетку, чтобы отметить её для своей команды.
app-legend-reach = Можно дойти
app-legend-fog = Вне обзора
app-legend-wall = Стена
app-legend-barrier = Низкая преграда
app-legend-trace = Здесь видели противника

## The result

app-result = Итоги
app-verdict-won = Победа
app-verdict-lost = Поражение
app-verdict-draw = Ничья
app-take-animation = Анимация
app-take-record = Протокол
app-take-share = Поделиться
app-sent-to-chat = Бот пришлёт файл в личный чат.
app-share-text = Посмотрите, как прошёл бой: { $title }
app-full-screen = На весь экран
app-leave-full-screen = Выйти из полного экрана
app-no-full-screen = Ваш Telegram не умеет открывать игру на весь экран.
app-rematch = Реванш
app-rematch-accept = Принять
app-rematch-offer = Вас зовут на реванш: { $names }
app-altered = В бою были правки ГМа, поэтому в рейтинг он не идёт.
app-unrated = Этот бой не идёт в рейтинг.
app-audit = Решения ГМа: { $count }
app-audit-rest = Здесь только последние. Остальные — в повторе без тумана.

## A battle with a GM

app-gm-is = ГМ: { $name }
app-tile-lesson = Урок
app-tile-practice = Тренировка
app-tile-profile = Профиль
app-tile-editor = Редактор
app-new-as-gm = Вести как ГМ
app-message = Сообщение
app-die-fixed = { $value } (задано заранее)
app-paused = Бой на паузе
app-paused-text = Таймер стоит, пока ГМ не снимет паузу.
app-paused-gm = Расставьте бойцов и снимите паузу.
app-paused-seated = Никто не ходит, пока вы не снимете паузу.
app-held-text = ГМ утвердит его или вернёт.
app-closing = По правилам бой окончен
app-closing-gm = Подтвердите или откатите, пока идёт время.
app-closing-seated = Подтвердите или дождитесь конца отсчёта.

## The GM's desk

app-desk = Пульт ГМа
app-desk-tab = Пульт
app-fighter-tab = Ход: { $name }
app-commands = Команды
app-hint-desk = Для правки нажмите на бойца или клетку
app-hint-desk-cards = Для правки нажмите на бойца
app-hint-amend = Нужен другой исход — внесите правки
app-chronicle = Приказы и решения
app-chronicle-tab = Приказы
app-see-as = Глазами…
app-seeing-as = Что видит { $name }
app-only-looking = Чужой экран: можно только смотреть
app-wanted = Вас ждут за пультом
app-to-desk = Вернуться к пульту

## Forms

app-optional = необязательно
app-done = Готово
app-pick-cell = Выбрать клетку
app-number-set = Задать
app-number-add = Прибавить
app-number-subtract = Отнять
app-form-missing = Заполните поле «{ $name }».
app-form-range = В поле «{ $name }» нужно число от { $min } до { $max }.

## The replay

app-replay = Повтор
app-replay-title = Повтор боя
app-replay-place = Момент боя
app-play = Смотреть
app-stop = Пауза
app-step-back = Шаг назад
app-step-forward = Шаг вперёд
app-viewpoint = Чьими глазами
