## Как называются команды ГМа. Писать можно в любой форме; id тоже работает.

gm-name-take = взять, забрать, стать гмом, стать организатором
gm-name-pass = передать, передать бой
gm-name-view = обзор, вид
gm-name-sees = кто видит, кто видит клетку, видит
gm-name-log = протокол, журнал, лог
gm-name-roll = задать кубики, подкрутить
gm-name-dice = бросок, бросить, кинуть, бросить кубики
gm-name-publish = показать бросок, опубликовать
gm-name-skip = пропустить, пропуск, пропустить ход
gm-name-pause = пауза, приостановить
gm-name-resume = продолжить, возобновить, снять паузу
gm-name-undo = откатить, откат, отменить, отменить ход
gm-name-kick = удалить, выгнать, исключить, кик
gm-name-replace = заменить, замена
gm-name-keep = оставить, отменить замену
gm-name-computer = бот, компьютер
gm-name-save = сохранить, сохрани
gm-name-conduct = поведение
gm-name-patrol = патруль
gm-name-say = сказать
gm-name-end = завершить, закончить, конец, завершить бой
gm-name-approve = утвердить, одобрить
gm-name-refuse = вернуть, отклонить, отказать

## Правки

gm-name-hp = здоровье, хп, прочность
gm-name-set = задать, установить, задать показатель, задать раны, системы
gm-name-move = переставить, переместить, перенести
gm-name-face = развернуть, повернуть
gm-name-give = выдать, дать, выдать оружие
gm-name-wall = стена
gm-name-reveal = показать, раскрыть
gm-name-hide = скрыть, спрятать
gm-name-lift = снять решение
gm-name-spawn = добавить, создать, призвать, добавить бойца, добавить фрейм, добавить героя, добавить персонажа
gm-name-reserve = резерв, в резерв
gm-name-call = вызвать, вызвать из резерва, подкрепление
gm-name-seize = отобрать, изъять, отнять, забрать предмет
gm-name-put = поставить, разместить
gm-name-drop = положить, подбросить
gm-name-trap = ловушка, заминировать
gm-name-blast = подорвать, взрыв
gm-name-clear = очистить
gm-name-score = очки, счёт
gm-name-damage = урон, назначить урон
gm-name-allow = разрешить, разрешить атаки
gm-name-mishap = неловкость, неприятность
gm-name-level = уровень
gm-name-herb = трава
gm-name-distract = отвлечь, отвлечь всех
gm-name-modifier = модификатор, модификатор ситуации
gm-name-row = строка
gm-name-spend = потратить, эффект
gm-name-status = статус, состояние
gm-name-aware = начеку, узнаёт, узнаёт о бое
gm-name-unaware = врасплох
gm-name-gait = движение, как движется
gm-name-brutes = бруты, отряд, добавить брутов
gm-name-base = база
gm-name-raze = снести, убрать базу
gm-name-barricade = баррикада
gm-name-clock = судный день, часы судного дня

## Организатор и судьи турнира

gm-name-result = результат, задать результат
gm-name-replay = переиграть, переигровка
gm-name-extend = продлить
gm-name-disqualify = дисквалифицировать, дисквалификация
gm-name-judge = судья, назначить судью
gm-name-expel = отстранить, отстранить игрока
gm-name-captain = капитан, назначить капитана
gm-name-rename = переименовать
gm-name-match = матч
gm-name-cancel = отменить турнир
gm-name-maps = карты, карта, выбрать карты
gm-name-hours = часы, игровые часы
gm-name-start = начало, старт, время начала
gm-name-date = дата, дата тура, перенести тур
gm-name-reschedule = перенос, перенести матч

## A campaign's GM has these between scenes.

gm-name-rest = отдых, привал
gm-name-loot = добыча, лут
gm-name-xp = опыт
gm-name-revive = поднять, воскресить
gm-name-sheet = лист
gm-name-title = название
gm-name-audit = решения, аудит
gm-name-finish = завершить кампанию, финал

### Другие названия для id, кроме их подписей

## Уровни и слова набора

alias-easy = простой, слабый, легко
alias-normal = средний, нормальный, нормально
alias-hard = сложный, трудный, тяжёлый, сложно
alias-off = выкл, нет
alias-party = все, всем, отряд, отряду
alias-story = история, сюжет, приключение
alias-gm = гм, мастер, ведущий
alias-zone = пояс, часовой пояс, зона
alias-all = все, список
alias-auto = авто, как в телеграме

## Правила и системы турниров

alias-stack = стек, инициатива
alias-rollkeep = брось оставь, ролл энд кип
alias-frames = мехи, роботы
alias-single = олимпийка, олимпийская, плей-офф, выбывание
alias-double = двойное выбывание, двойной
alias-robin = круговая, круговая система, круг
alias-swiss = швейцарская, швейцарская система

## Снаряжение «Арены»

alias-field = полевое, снаряжение, снаряга
alias-hold = удержание, удержание точки
alias-extract = вынос, артефакт
alias-door_shut = дверь
alias-hazard = опасность
alias-hidden_hazard = невидимая аномалия
alias-artefact = арт

## Время на ход, по числу секунд

alias-45 = 45 сек, 45 секунд
alias-120 = 2 м, 2 минуты, две минуты
alias-600 = 10 м, 10 минут, десять минут
alias-3600 = 1 ч, 1 час
alias-28800 = 8 ч, восемь часов
alias-86400 = 1 д, день, 1 день, 24 ч, 24 часа
alias-259200 = 3 д, 3 дня, три дня, 3 суток

## Показатели, состояния и стороны света

alias-hp = хп, здоровье, жизни, оз
alias-ap = очки действия
alias-tp = очки хода
alias-rounds = боезапас
alias-dramatic = тяжёлые
alias-flesh = лёгкие
alias-down = нокдаун, лежит
alias-disarmed = обезоружен
alias-free = свободен, встал
alias-shield = щит
alias-n = с
alias-ne = св
alias-e = в
alias-se = юв
alias-s = ю
alias-sw = юз
alias-w = з
alias-nw = сз

names-prepositions = на в во по за
