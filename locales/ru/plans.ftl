## An order in words

plan-words-do-any_attack = Атаковать с лучшими шансами
plan-words-do-any_walk = Идти
plan-words-do-default_answer = Ответить как обычно
plan-words-do-go_on = Продолжать
plan-words-way-away = Отойти от врага
plan-words-way-towards = Подойти к врагу
plan-words-way-cover = Отойти, по возможности в укрытие
plan-words-way-back = Вернуться назад
plan-words-whom-enemy = враг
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
plan-words-if-fall = Если враг упадёт — { $then }

## Why it stopped

plan-stopped-by-attacked = Вас атаковали.
plan-stopped-by-contact = Вы увидели, как враг появился или сменил место.
plan-stopped = Что-то помешало.
plan-turn-ended = Ход кончился раньше.
plan-not-needed = Он не понадобился.
plan-not-offered = Сейчас этого сделать нельзя.
plan-no-attack = Сейчас вам нечем или некого атаковать.
plan-no-target = Подходящей цели нет.
plan-no-way = Идти некуда.
plan-target-fell = Цель уже упала.
plan-harmful = «{ $what }» — с предупреждением, так что решать вам: { $warning }
plan-set-aside = ГМ его не пропустил.
plan-undone = ГМ отменил последние действия.

## Refusals

plan-impossible = Ничего не сделано. { $reason }
plan-no-steps = В приказе нет действия. Сначала напишите, что делаете, а потом условие.
plan-too-long = Приказ слишком длинный: шагов в нём может быть не больше { $most }.
plan-go-on-last = «Продолжать» может быть только последним шагом условия.
plan-none = У вас нет отложенного приказа.

## The chat

plan-withdraw = Отозвать приказ
plan-status-waiting = Отложенный приказ:
plan-status-done = Ваш приказ выполнен:
plan-status-dropped = Ваш приказ остановлен:
plan-offer = Сейчас не ваш ход. Отложить этот приказ до вашего хода?
plan-offer-changed = С тех пор обстановка изменилась. Приказ ещё в силе?
plan-offer-terms = О нём никто не узнает. Он отменится, если вас атакуют или вы увидите, как враг появился или сменил место, — если только в нём не сказано, что тогда делать.
plan-offer-replaces = Он заменит приказ, отложенный раньше.
plan-keep = Отложить приказ
plan-carry-out = Выполнить
plan-kept = Приказ принят. Пока он ждёт, его можно отозвать кнопкой на панели.
