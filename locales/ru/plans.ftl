## An order in words

plan-words-do-any_attack = Атаковать с лучшими шансами
plan-words-do-any_walk = Идти
plan-words-do-default_answer = Ответить как обычно
plan-words-do-go_on = Продолжать
plan-words-way-away = Отойти от противника
plan-words-way-towards = Подойти к противнику
plan-words-way-cover = Отойти, по возможности в укрытие
plan-words-way-back = Вернуться назад
plan-words-whom-enemy = противник
plan-words-whom-attacker = нападавший
plan-words-whom-same = та же цель
plan-words-at-most =
    { $what } (не дальше { $cells ->
        [one] { $cells } клетки
        [few] { $cells } клеток
        [many] { $cells } клеток
       *[other] { $cells } клеток
    })
plan-words-repeat = { $what }, пока это возможно
plan-words-on-hit = { $what } (при попадании — { $then })
plan-words-on-miss = { $what } (при промахе — { $then })
plan-words-whole-turn = Затем конец хода
plan-words-if-contact = При контакте — { $then }
plan-words-if-attacked = Если атакуют — { $then }
plan-words-if-fall = Если противник упадёт — { $then }

## Why it stopped

plan-stopped-by-attacked = Вас атаковали.
plan-stopped-by-contact = Противник появился или сменил место.
plan-stopped = Что-то помешало.
plan-turn-ended = Ход кончился раньше.
plan-not-needed = Он не понадобился.
plan-not-offered = Сейчас этого сделать нельзя.
plan-no-attack = Сейчас вам нечем или некого атаковать.
plan-no-target = Подходящей цели нет.
plan-no-way = Идти некуда.
plan-target-fell = Цель уже упала.
plan-harmful = «{ $what }» — решайте сами: { $warning }
plan-asks = Дальше решать вам. { $question }
plan-set-aside = ГМ его не пропускает.
plan-undone = ГМ откатывает последние действия.

## Refusals

plan-impossible = Ничего не сделано. { $reason }
plan-of-another-fighter = { $name } уже ждёт с отложенным приказом, а отложить можно только один. Отзовите его или отдайте этот приказ без условий.
plan-answers-undone = Вместе с откатом ГМа пропал ваш автоответ или приказ. Если он ещё нужен, задайте его заново.
plan-no-steps = В приказе нет действия. Сначала напишите, что делаете, а потом условие.
plan-too-long = В приказе слишком много шагов. Оставьте не больше { $most }.
plan-go-on-last = «Продолжать» может быть только последним шагом условия.
plan-none = У вас нет отложенного приказа.

## The chat

plan-withdraw = Отозвать приказ
plan-status-waiting = Отложенный приказ:
plan-status-done = Ваш приказ выполнен:
plan-status-dropped = Ваш приказ остановлен:
plan-offer = Сейчас не ваш ход. Отложить этот приказ до вашего хода?
plan-offer-changed = С тех пор обстановка изменилась. Приказ ещё в силе?
plan-offer-terms = О нём никто не узнает. Если вас атакуют или противник у вас на виду появится либо сменит место, приказ отменится. Чтобы этого не случилось, допишите, что тогда делать.
plan-offer-replaces = Он заменит приказ, отложенный раньше.
plan-keep = Отложить приказ
plan-carry-out = Выполнить
plan-kept = Приказ принят. Пока он ждёт, его можно отозвать кнопкой на панели.

## The Mini App

app-on-contact = При контакте
app-on-contact-hint = Что делать, если по пути заметите противника.
app-if-enemy-moves = Если противник появится или сменит место
app-if-attacked = Если меня атакуют
app-if-hit = Если попаду
app-if-miss = Если промах
app-if-fall = Если упадёт
app-reaction-stop = Стоп
app-reaction-fire = Огонь
app-reaction-strike = Атака
app-reaction-back = Отход
app-reaction-on = Дальше
app-then-end-turn = Затем закончить ход
app-plan-ahead = Заранее
app-ahead-title = Ваш следующий ход
app-ahead-hint = Выберите, что сделать, когда настанет ваш ход.
app-ahead-review = Далее
app-ahead-secret = О приказе никто не узнает. «Стоп» отменяет его и оставляет ход вам.
app-ahead-replaces = Он заменит приказ, отложенный раньше.
app-ahead-overtaken = Ваш ход уже настал, планировать его не нужно.
app-add-step = Ещё шаг
app-keep-order = Отложить
app-withdraw = Отозвать
app-plan-waiting = Отложено:
app-plan-done = Выполнено:
app-plan-dropped = Приказ остановлен.
