## The private panel and its keys

panel-type-hint = Нажмите кнопку или напишите: { $example }
panel-cost = { $cost } { $budget }
panel-pick-path = Проложите путь стрелками, шаг за шагом.
panel-pick-cell = Передвиньте рамку стрелками.
panel-pick = { $what }?
panel-pick-one = Что выбираете?
panel-plan = { $path } · { $cost }
panel-go = Идти · { $cost }
panel-cancel = Отмена
panel-as-is = Как есть
panel-no-path = Сначала нажмите стрелку.
panel-edge = Это край карты.

## Typed orders

panel-order-dropped = Обстановка изменилась, поэтому остаток приказа отменён: «{ $words }».
panel-order-taken = Приказ принят.
panel-no-battle = У вас сейчас нет боя, так что приказывать некому. Создайте бой: /battle — или загляните в /help.
panel-said = Команда вас услышала.
