## The GM's edits

stack-edit-hp = Здоровье
stack-edit-hint-hp = Задаёт здоровье или меняет его на +N или -N. На нуле боец погибает, выше нуля — снова встаёт.
stack-edit-usage-hp = здоровье БОЕЦ N
stack-edit-set = Задать показатель
stack-edit-hint-set = Задаёт здоровье, навык или доспех либо меняет их на +N или -N.
stack-edit-usage-set = задать БОЕЦ здоровье|атака|уворот|броня|реакция|сообразительность|доспех N
stack-edit-move = Переставить
stack-edit-hint-move = Ставит бойца в любое место. Помешать этому нельзя, а захват разрывается.
stack-edit-usage-move = переставить БОЕЦ МЕСТО
stack-edit-give = Выдать оружие
stack-edit-hint-give = Даёт бойцу другое оружие; заодно можно выдать или забрать щит.
stack-edit-usage-give = выдать БОЕЦ ОРУЖИЕ [со щитом|без щита]
stack-edit-status = Статус
stack-edit-hint-status = Отправляет в нокдаун, обезоруживает или, наоборот, ставит на ноги, освобождает и возвращает оружие.
stack-edit-usage-status = статус БОЕЦ нокдаун|обезоружен|свободен
stack-edit-modifier = Модификатор ситуации
stack-edit-hint-modifier = Прибавляет N к сумме бойца во всех дальнейших стычках. 0 снимает модификатор.
stack-edit-usage-modifier = модификатор БОЕЦ N
stack-edit-distract = Отвлечь всех
stack-edit-hint-distract = Что-то отвлекает всех: инициатива бросается заново, и новый стек действует сразу.
stack-edit-usage-distract = отвлечь
stack-edit-row = Строка в таблицу оружия
stack-edit-hint-row = Даёт одному оружию модификатор против другого до конца боя. Новая строка важнее прежних.
stack-edit-usage-row = строка ОРУЖИЕ ПРОТИВ N [со щитом|без щита] [чистое поле|коридор|заросли]
stack-edit-spend = Свой эффект за запас
stack-edit-hint-spend = Вы описываете эффект и называете цену, а победитель стычки платит её из запаса. Остаток идёт в урон.
stack-edit-usage-spend = потратить ЦЕНА ЭФФЕКТ
stack-edit-spawn = Добавить бойца
stack-edit-hint-spawn = Добавляет бойца, который слушается вас. Он бросает инициативу и заявляется уже в этом раунде.
stack-edit-usage-spawn = добавить КОМПЛЕКТ [МЕСТО] [ИМЯ] [СТОРОНА]

stack-param-unit = Боец
stack-param-value = Значение
stack-param-gauge = Показатель
stack-param-item = Оружие
stack-param-weapon = Оружие
stack-param-against = Против
stack-param-shield = Щит
stack-param-terrain = Местность
stack-param-condition = Статус
stack-param-modifier = Модификатор
stack-param-price = Цена
stack-param-effect = Эффект
stack-param-kit = Комплект
stack-param-name = Имя
stack-param-side = Сторона
stack-side-gm = Сторона ГМа
stack-shielded-shield = со щитом
stack-shielded-noshield = без щита
stack-condition-down = в нокдауне
stack-condition-disarmed = без оружия
stack-condition-free = на ногах и с оружием

## The journal and the audit

stack-unnamed = Боец { $number }
stack-reading = { $gauge } { $value }
stack-row = { $weapon } { $modifier }, если у противника: { $against }
stack-spawned = { $name } ({ $kit }, { $place }, инициатива { $initiative })
stack-public-edit = Правка ГМа — { $name }: { $after }.
stack-public-distract = По решению ГМа что-то отвлекает всех.
stack-public-row = ГМ дополняет таблицу оружия. { $row }.
stack-public-spend = Решение ГМа о запасе: { $effect }
stack-public-spawn = ГМ вводит в бой нового бойца: { $arrival }.
stack-log-rise = { $name } снова в бою.

## Refusals

stack-refusal-nobody-stands = На ногах никого нет. Добавьте бойца или дайте здоровье павшему.
stack-refusal-one-place = В этой сцене всего одно место.
stack-refusal-already-there = { $name } уже там. Выберите другое место.
stack-refusal-no-margin = Сейчас никто не тратит запас. Дождитесь, пока кто-нибудь выиграет стычку.
stack-refusal-too-many-fighters = Бойцов ГМа в бою может быть не больше { $most }. Лучше дайте здоровье кому-то из павших.
stack-refusal-fallen = { $name } вне боя. Павшие встают, если дать им здоровье.
stack-refusal-has-left = { $name } больше не участвует в бою. Поможет только откат.
stack-refusal-too-much = Этот показатель не бывает больше { $most }.
