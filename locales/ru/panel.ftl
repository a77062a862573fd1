## The private panel and its keys

panel-type-hint = Нажмите кнопку или напишите: { $example }
panel-cost = { $cost } { $budget }
panel-pick-path = Проложите путь стрелками или напишите клетку.
panel-pick-cell = Передвиньте рамку стрелками или напишите клетку.
panel-pick = { $what }?
panel-pick-one = Что выбираете?
panel-plan = { $path } · { $cost }
panel-go = Идти · { $cost }
panel-go-free = Идти
panel-aim = На клетку
panel-pick-column = Какой столбец? Или просто напишите клетку.
panel-pick-row = Какая клетка?
panel-other-column = Другой столбец
panel-other-cell = Другая клетка
panel-check-throw = Проверьте по карте. Стрелки сдвигают прицел.
panel-out-of-reach = Дальше в эту сторону не достать.
panel-belt = Пояс
panel-more = Ещё
panel-back = Назад
panel-details = Подробности
panel-night = На ночь ваш таймер остановлен. Снова пойдёт
panel-proof = Проверка бросков
panel-unfold = Нажмите, чтобы раскрыть.
panel-hashes = Хеши боя:
panel-rest = Готово
panel-leave-out = Не выбирать
panel-nobody = Никого
panel-heading = Это заголовок: нажмите одну из кнопок рядом с ним.
panel-too-soon = Кнопки только что сменились. Если нужна именно эта, нажмите ещё раз.
panel-costs = Цена: { $gauges }
panel-you = { $name } (вы)
panel-cancel = Отмена
panel-as-is = Как есть
panel-no-path = Сначала нажмите стрелку.
panel-map-legend = # стена · + низкая преграда · ~ не видно · ? последний след · * ваш путь · X рамка
panel-edge = Это край карты.

## Typed orders

panel-order-dropped = Обстановка изменилась, поэтому остаток приказа отменён: «{ $words }».
panel-order-taken = Приказ принят.
panel-no-battle = У вас сейчас нет боя, так что приказывать некому. Создайте бой: /battle — или загляните в /help.
panel-said = Передал команде.

## Rulebooks and results

panel-which-rules = Какие правила открыть?
panel-other-rules = Другие правила
panel-not-rated = Этот бой не идёт в рейтинг.
