## Why a message was not taken for an order

orders-empty = Не вижу здесь приказа. Напишите, что делаете, например: { $example }
orders-too-long = Слишком длинный приказ. Уложитесь в { $most } знаков.
orders-too-many-steps = Приказ слишком большой. Действий в нём может быть не больше { $most }, а с повторами и клетками пути — { $steps }.
orders-too-many-words = В сообщении слишком много слов. Сократите его.
orders-too-vague = В приказе слишком много неясного. Назовите точно каждое действие и его цель — например, в конце, после слова «Итог:».
orders-anytime = «{ $words }» — не часть хода, для этого есть своя кнопка или команда. Чтобы сдаться, отправьте /resign.
orders-no-such-cell = Клетки «{ $words }» нет. На этой карте клетки от { $first } до { $last }.
orders-no-verb = «{ $words }»: допишите, что нужно сделать, например: { $example }
orders-again-what = Повторять пока нечего. Напишите, что делаете, например: { $example }
orders-missing =
    «{ $words }»: { $kind ->
        [path] куда? Допишите клетку или направление и число шагов
        [cell] допишите клетку
        [number] допишите число
       *[choice] уточните вариант — так, как он назван на кнопке
    }.
orders-missing-choice = «{ $words }»: назовите один из вариантов — { $choices }.
orders-not-now = «{ $words }» — сейчас так нельзя. Ответьте на вопрос панели, например: { $example }
orders-not-later = «{ $words }» нельзя сделать по условию. Оставьте там шаги, атаки и другие действия вашего хода.
orders-not-for-a-round = «{ $words }» — так приказ на раунд не отдать. Назовите каждому не больше одной цели, способ атаки, одну клетку и место для лучшего кубика — или сыграйте его ход отдельно.
orders-no-target = «{ $words }»: назовите ещё и цель.
orders-no-blow = «{ $words }» зависит от попадания, но атаки перед этим нет. Сначала напишите её.
orders-not-acting = «{ $words }» сейчас не ходит. Уберите это или назовите того, чей ход.
orders-illegal = «{ $words }» — не получится. { $reason }
orders-not-there = «{ $words }» — не с той клетки: в этот момент вы стоите на { $cell }. Начните с неё или укажите только, куда идти.
orders-nobody = «{ $words }»: такой цели вы не видите. Назовите её так, как она подписана на панели.
orders-nobody-there = «{ $words }»: вы не знаете, где противник. Назовите клетку.
orders-nowhere = «{ $words }»: подходящей клетки рядом нет. Назовите клетку сами.
orders-there-already = «{ $words }»: вы уже стоите вплотную.
orders-not-carried = «{ $words }»: такого у вас нет. Назовите то, что есть, или уберите это слово.
orders-not-held = «{ $words }»: в этот момент у вас в руках другое. Сначала смените оружие или уберите это слово.
orders-already-held = «{ $words }»: в этот момент это уже у вас в руках. Менять ничего не нужно.

## A reading that waits for a tap, and the answer to a question

orders-is-this-right = Всё верно?
orders-ambiguous = Это можно понять по-разному. Всё верно?
orders-which = Что из этого вы имеете в виду?
orders-how-far = Как далеко идти?
orders-maybe-none = Кажется, это не приказ, поэтому я пока ничего не делаю. Если всё же приказ, нажмите кнопку.
orders-question = Это вопрос, а не приказ, поэтому я ничего не делаю.
orders-passed-over = Пропущено: { $words }
orders-quoted = «{ $words }»
orders-total = Всего { $cost }, останется { $left }.
orders-points = У вас { $cost }.
orders-said-aloud = Вслух: «{ $words }»
orders-do-it = Выполнить
orders-figure = { $figure }
