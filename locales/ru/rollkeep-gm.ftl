## Правки ГМа

rollkeep-edit-hp = Здоровье
rollkeep-edit-hint-hp = Задаёт здоровье героя или число брутов либо меняет их на +N или -N. На нуле боец падает, выше нуля — снова встаёт.
rollkeep-edit-usage-hp = здоровье БОЕЦ N
rollkeep-edit-set = Задать раны
rollkeep-edit-hint-set = Задаёт тяжёлые или лёгкие раны героя либо меняет их на +N или -N. Силу против них не бросают.
rollkeep-edit-usage-set = задать БОЕЦ здоровье|тяжёлые|лёгкие N
rollkeep-edit-aware = Узнаёт о бое
rollkeep-edit-hint-aware = Боец узнаёт о бое и вступает в него между раундами.
rollkeep-edit-usage-aware = начеку БОЕЦ
rollkeep-edit-unaware = Врасплох
rollkeep-edit-hint-unaware = Боец теряет инициативу и защиту и не видит боя, пока не узнает о нём.
rollkeep-edit-usage-unaware = врасплох БОЕЦ
rollkeep-edit-gait = Как движется
rollkeep-edit-hint-gait = Задаёт TN того, кто ещё не в бою: стоит — 0, идёт — 5, бежит — 10, мчится — 15.
rollkeep-edit-usage-gait = движение БОЕЦ стоит|идёт|бежит|мчится
rollkeep-edit-brutes = Добавить брутов
rollkeep-edit-hint-brutes = Добавляет отряд. С командиром он ходит сразу за ним и по его приказам, без командира — после всех героев и по вашим.
rollkeep-edit-usage-brutes = бруты ОТРЯД [ЧИСЛО] [КОМАНДИР]
rollkeep-edit-spawn = Добавить героя
rollkeep-edit-hint-spawn = Добавляет героя под вашим началом. Инициатива и защита бросаются между раундами.
rollkeep-edit-usage-spawn = добавить КОМПЛЕКТ [ИМЯ] [СТОРОНА]

rollkeep-param-unit = Боец
rollkeep-param-value = Значение
rollkeep-param-gauge = Показатель
rollkeep-param-gait = Движение
rollkeep-param-kit = Комплект
rollkeep-param-squad = Отряд
rollkeep-param-leader = Командир
rollkeep-param-name = Имя
rollkeep-param-side = Сторона
rollkeep-gauge-hp = Здоровье
rollkeep-gauge-dramatic = Тяжёлые раны
rollkeep-gauge-flesh = Лёгкие раны
rollkeep-side-gm = Сторона ГМа
rollkeep-unnamed = Боец { $number }

## Журнал

rollkeep-log-arrives = ГМ вводит в бой: { $name }.
rollkeep-log-edited = Правка ГМа — { $name }: { $what } { $before } → { $after }.
rollkeep-log-lulled = По решению ГМа вас застали врасплох: о бое вы не знаете.
rollkeep-log-rises = { $name } снова в бою.

## Отказы

rollkeep-refusal-all-aware = О бое знают все. Сначала застаньте кого-нибудь врасплох.
rollkeep-refusal-none-aware = О бое и так никто не знает.
rollkeep-refusal-full = Героев и отрядов в бою может быть не больше { $most }. Лучше верните здоровье кому-то из павших.
rollkeep-refusal-has-left = { $name } больше не участвует в бою. Поможет только откат.
rollkeep-refusal-squad-wounds = Бруты не получают ран. Задайте здоровье отряда: это число брутов на ногах.
rollkeep-refusal-too-much = Этот показатель не бывает больше { $most }.
