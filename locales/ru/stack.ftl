stack-name = Стек инициативы

## Kits and weapons

stack-kit-knight = Рыцарь
stack-kit-knight-blurb = Меч, щит и кольчуга, которой не страшны слабые удары. Нетороплив, зато живуч. Хорош для первого боя.
stack-kit-spearman = Копейщик
stack-kit-spearman-blurb = Силён в атаке, особенно в коридоре. Держитесь подальше от зарослей, а в поле — от щитов.
stack-kit-berserker = Берсерк
stack-kit-berserker-blurb = Одна удачная стычка решает бой, а секира крушит щиты. Защиты почти никакой.
stack-kit-rogue = Плут
stack-kit-rogue-blurb = Лучший уворот, победы на контратаках, в зарослях — как дома. Умеет всех отвлечь.
stack-kit-monk = Монах
stack-kit-monk-blurb = Чаще всех выигрывает стычки, но бьёт несильно. Сбейте с ног — и дожимайте.
stack-kit-commoner = Зауряд Заурядович
stack-kit-bandit = Разбойник
stack-weapon-sword = Меч
stack-weapon-spear = Копьё
stack-weapon-axe = Секира
stack-weapon-daggers = Кинжалы
stack-weapon-staff = Посох
stack-weapon-unarmed = Голые руки
stack-weapon-detail = урон ×{ $multiplier }
stack-multiplier =
    { $tenths ->
        [0] { $whole }
       *[other] { $whole },{ $tenths }
    }
stack-shield = Щит
stack-worn = Доспех
stack-worn-detail = поглощает { $armour }
stack-initiative = Инициатива

## Scenes

stack-scene-field = Чистое поле
stack-scene-field-blurb = Одно место, и спрятаться негде. Самый простой бой.
stack-scene-gate = Городские ворота
stack-scene-gate-blurb = Площадь и тесная арка. Стычка идёт там, где стоит атакованный.
stack-scene-forest = Лесная дорога
stack-scene-forest-blurb = Поляна и дорога, а между ними чаща, где хороши кинжалы.
stack-scene-ruins = Руины замка
stack-scene-ruins-blurb = Четыре места на любой вкус: хватит на большую свалку.
stack-place-field-1 = Луг
stack-place-gate-1 = Площадь
stack-place-gate-2 = Арка
stack-place-forest-1 = Поляна
stack-place-forest-2 = Чаща
stack-place-forest-3 = Дорога
stack-place-ruins-1 = Сад
stack-place-ruins-2 = Двор
stack-place-ruins-3 = Галерея
stack-place-ruins-4 = Зал
stack-unnamed-place = Место { $number }
stack-terrain-open = чистое поле
stack-terrain-corridor = коридор
stack-terrain-thicket = заросли
stack-with-exit = { $terrain }, выход
stack-exit-place = { $place } (выход)
stack-located = { $place } · { $terrain }

## The screen

stack-headline-yours =
    Раунд { $round } · { $kind ->
        [spend] Потратьте запас
        [interrupt] Прервёте?
        [answer] Вас атакуют
       *[declare] Ваша заявка
    }
stack-headline-theirs =
    Раунд { $round } · { $kind ->
        [spend] { $name } тратит запас
        [interrupt] { $name } может прервать
        [answer] { $name } отвечает на атаку
       *[declare] { $name } делает заявку
    }
stack-headline-over = Бой окончен
stack-headline-empty = На ногах никого не осталось. Слово за ГМом
stack-round = Раунд
stack-hp = Здоровье
stack-roll = Бросок
stack-margin = Запас
stack-slate-now = Этот раунд
stack-slate-next = Следующий
stack-slate-places = Места
stack-rises = ↑{ $steps }
stack-sinks = ↓{ $steps }
stack-waiting = ждёт
stack-doing-attack = атака +{ $stance } → { $target }
stack-doing-dodge = уворот −{ $stance }
stack-doing-block = броня −{ $stance }
stack-doing-move = идёт → { $place }
stack-doing-flee = убегает
stack-doing-distract = отвлекает
stack-doing-pick_up = поднимает оружие
stack-doing-stand = стоит
stack-status-unseen-wound = Возможна рана: урон пока скрыт
stack-status-down = Нокдаун: −{ $penalty }
stack-status-falling = Нокдаун: −{ $penalty } в следующем раунде
stack-status-held = В захвате, держит { $name }
stack-status-disarmed = Без оружия
stack-status-modifier = Ситуация { $modifier }
stack-status-carried = Запас +{ $margin } → { $name }
stack-status-carrying = Переносит запас → { $name }

## Sums

stack-term-attack = Атака
stack-term-dodge = Уворот
stack-term-block = Броня
stack-term-reaction = Реакция
stack-term-wits = Сообразительность
stack-term-weapon = оружие
stack-term-down = нокдаун
stack-term-situation = ситуация
stack-shift-difference = разница
stack-shift-winner =
    { $winner } { $way ->
        [attack] в атаке
       *[defence] в защите
    }
stack-shift-loser =
    { $loser } { $way ->
        [attack] в атаке
       *[defence] в защите
    }
stack-shift-floor = не ниже нуля
stack-shift-carried = перенос

## Declarations

stack-prompt-declare = Заявите, что делаете в этом раунде
stack-prompt-answer = Вас атакует { $name }. Чем ответите?
stack-prompt-interrupt = { $name } делает заявку. Прервёте её?
stack-prompt-last = Раунд кончается. Пора сделать заявку
stack-action-attack = Атака
stack-action-dodge = Уворот
stack-action-block = Броня
stack-action-wait = Ждать
stack-action-let_pass = Не прерывать
stack-action-move = Перейти
stack-action-flee = Сбежать
stack-action-distract = Отвлечь
stack-action-pick_up = Поднять оружие
stack-action-stand = Стоять
stack-param-target = Цель
stack-param-stance = Стойка
stack-param-place = Место
stack-hint-attack = Стойка прибавится к запасу, кто бы ни победил.
stack-hint-target = К броску: у вас { $mine }, у цели { $theirs }.
stack-hint-target-undeclared = К броску: у вас { $mine }, у цели не больше { $theirs }.
stack-hint-defend = Защита +{ $skill }. Стойка урежет запас победителя.
stack-hint-hinder = Помешать уйти: навык +{ $skill }. Стойка урежет запас.
stack-hint-wait = Выслушать следующую заявку и при желании прервать.
stack-hint-let_pass = Ждать дальше и выслушать следующую заявку.
stack-hint-move = Перейти в соседнее место после стычек, если одолеете всех, кто мешает.
stack-hint-flee = Уйти через выход после стычек, если одолеете всех, кто мешает. Бегство — это поражение.
stack-hint-distract = Раз за бой. Выбросите { $roll } или больше — все заново бросят инициативу.
stack-hint-pick_up = Оружие вернётся к вам в конце этого раунда.
stack-hint-stand = Ничего не делать. Если нападут, сработает ваш лучший навык защиты.
stack-confirm-flee = Сбежать? Если получится, вы проиграете бой.
stack-warning-flee = поражение
stack-warning-wasted = впустую
stack-confirm-wasted = Удар не нанесёт урона, а запас пропадёт. Всё равно ударить?
stack-preview-attack = +{ $stance } к вашему запасу, если одолеете цель, и +{ $stance } любому, кто одолеет вас.
stack-preview-defend = −{ $stance } к запасу любого, кто вас одолеет, и −{ $stance } к вашему.

## Spending a margin

stack-prompt-spend = Стычка ваша, { $name } уступает. На что потратите запас { $margin }?
stack-damage = Урон { $damage }
stack-action-damage = Урон
stack-action-carry = Перенести
stack-action-knockdown = Нокдаун
stack-action-grapple = Захват
stack-action-disarm = Обезоружить
stack-action-withdraw = Отойти
stack-hint-damage = { $name }: здоровье { $health } → { $left }. { $working }.
stack-hint-kill = { $name } выбывает. { $working }.
stack-hint-stopped = Доспех { $armour } поглотит весь запас.
stack-blow =
    { $armour ->
        [0] { $margin }
       *[other] ({ $margin } − доспех { $armour })
    } × { $multiplier } = { $damage }
stack-hint-rest = { $effect } Плюс урон { $damage }.
stack-hint-rest-kills = { $name } выбывает: остаток даёт урон { $damage }.
stack-hint-carry = +{ $margin } к запасу, если { $name } уступит и в следующем раунде.
stack-effect-knockdown = У противника −{ $penalty } в следующем раунде, и ему не уйти.
stack-effect-grapple = Противник без оружия и не уйдёт, пока не одолеет вас.
stack-effect-disarm = Противник без оружия (×1), пока не поднимет его.
stack-effect-withdraw = Вы уходите, если не помешает кто-то ещё.

## Refusals

stack-refusal-out-of-reach = Ни здесь, ни по соседству противников нет. Подойдите ближе.
stack-refusal-rooted-reach = Здесь противников нет, а перемещаться вы не можете. Заявите что-нибудь другое.
stack-refusal-lull = В прошлом раунде не было стычек, поэтому защищаться нельзя. Атакуйте или перемещайтесь.
stack-refusal-attacked = Вас атакуют, ждать нельзя. Бейте в ответ или защищайтесь.
stack-refusal-nobody-to-hear = Ждать больше нечего. Сделайте заявку.
stack-refusal-distracted = В этом бою вы уже пытались всех отвлечь. Заявите что-нибудь другое.
stack-refusal-down = Вы в нокдауне и не можете перемещаться. Деритесь на месте.
stack-refusal-held = Вы в захвате. Чтобы вырваться, выиграйте стычку у того, кто вас держит.
stack-refusal-no-exit = Выход не здесь. Сначала доберитесь до места «{ $place }».
stack-refusal-here = Вы уже там. Назовите соседнее место.
stack-refusal-not-beside = Это место не по соседству. За раз можно перейти только в соседнее.
stack-refusal-too-far =
    { $reach ->
        [here] Цель в другом месте, а перемещаться вы не можете. Атакуйте того, кто рядом.
       *[beside] Цель дальше соседнего места. Подойдите ближе или выберите другую.
    }
stack-refusal-margin = Нужен запас { $price }, а у вас { $margin }. Нанесите урон или перенесите запас.
stack-refusal-already-down = Противник уже в нокдауне. Потратьте запас на другое.
stack-refusal-already-held = Противник уже в захвате. Потратьте запас на другое.
stack-refusal-apart = Противник уже в другом месте. Потратьте запас на другое.
stack-refusal-no-weapon = У противника и так нет оружия. Потратьте запас на другое.
stack-refusal-won-by-attack = Отойти можно, только победив навыком защиты. Потратьте запас на другое.
stack-refusal-moving = Вы и так перемещаетесь. Потратьте запас на другое.
stack-refusal-hindered = В этом раунде вам уже помешали уйти. Потратьте запас на другое.
stack-refusal-one-at-a-time = Заявляйте по одному действию. Выиграете стычку — вас спросят о запасе.

## The journal

stack-log-initiative = Инициатива брошена. Стек сверху вниз: { $names }.
stack-log-round = Раунд { $round }.
stack-log-round-after-lull = Раунд { $round }. Стычек не было, поэтому защищаться нельзя.
stack-log-last-round = Этот раунд — последний. После него победит сторона, у которой больше здоровья.
stack-declares-attack = { $name } атакует, цель — { $target }, стойка { $stance }.
stack-declares-dodge = { $name } в защите: уворот, стойка { $stance }.
stack-declares-block = { $name } в защите: броня, стойка { $stance }.
stack-declares-move = { $name } заявляет перемещение: { $place }.
stack-declares-flee = { $name } бросается к выходу.
stack-declares-distract = { $name } пытается всех отвлечь.
stack-declares-pick_up = { $name } тянется за оружием.
stack-declares-stand = { $name } стоит на месте.
stack-log-interruption = Прерывание! { $text }
stack-log-with-roll = { $text } Бросок: { $roll }.
stack-log-roll = { $name } открывает бросок: { $roll }.
stack-log-wait = { $name } ждёт.
stack-log-let-pass = { $name } не вмешивается.
stack-log-enters = { $name } идёт к цели, новое место — { $place }.
stack-log-clash = { $winner } выигрывает стычку, { $loser } уступает: { $high } против { $low }. Запас: { $margin }.
stack-log-clash-veiled = { $winner } выигрывает стычку, { $loser } уступает. Числа скрыты от тех, кто ещё не заявился.
stack-log-tie = { $winner } и { $loser } сходятся вничью: { $total } против { $total }.
stack-log-no-margin-veiled = { $seeker } и { $sought } сходятся в стычке, но запаса не получает никто.
stack-spends-damage = { $winner } бьёт, { $loser } принимает удар.
stack-log-spending-veiled = { $winner } наносит урон или переносит запас — пока это скрыто. Цель — { $loser }.
stack-spends-knockdown = { $winner } сбивает с ног: { $loser } в нокдауне.
stack-spends-grapple = { $winner } проводит приём: { $loser } в захвате.
stack-spends-disarm = { $winner } выбивает оружие: { $loser } с голыми руками.
stack-spends-withdraw = { $winner } разрывает дистанцию, { $loser } не поспевает.
stack-spends-ruled = { $winner } тратит запас по решению ГМа, цель — { $loser }.
stack-log-with-damage = { $text } Урон: { $damage }.
stack-log-carry = { $winner } переносит запас { $margin } в следующий раунд, цель — { $loser }.
stack-log-free = { $name } освобождается из захвата.
stack-log-picked-up = { $name } снова с оружием.
stack-log-hindered = { $name } остаётся на месте: уйти не дали.
stack-log-moved = { $name } на новом месте: { $place }.
stack-log-fled = { $name } спасается бегством.
stack-log-distracts = { $name } всех отвлекает: { $total } при нужных { $needed }.
stack-log-fails-to-distract = { $name } никого не отвлекает: { $total } при нужных { $needed }.
stack-log-fall = { $name } падает замертво.
stack-log-resign = { $name } сдаётся.
stack-log-forfeit = { $name } снова не успевает ответить и выбывает.
stack-log-time-out =
    Время вышло. { $left ->
        [1] Не успеете и в следующий раз — выбудете из боя.
        [few] Не успеете ещё { $left } раза подряд — выбудете из боя.
       *[many] Не успеете ещё { $left } раз подряд — выбудете из боя.
    }

## The result

stack-outcome-win = Побеждает { $names }.
stack-outcome-team-win = Побеждает команда: { $names }.
stack-outcome-on-health = Раунд { $round } окончен. Победа по здоровью: { $names }.
stack-outcome-draw = Ничья: к концу раунда { $round } здоровья поровну.
stack-outcome-deserted = Победителя нет: поле боя покинули все.
stack-health-left = Здоровье: { $hp }
stack-fate-fell = Гибель в раунде { $round }
stack-fate-fled = Бегство в раунде { $round }
stack-fate-left = Вне боя с раунда { $round }
stack-summary = { $fate } · урон: { $damage }

## Flaws in a group's own content

stack-flaw-multiplier = В множителе может быть не больше одной цифры после точки, например 1.5.
stack-flaw-no-such-place = Выход и старты задаются номерами мест, здесь — от 1 до { $places }.
stack-flaw-unarmed = «{ $weapon }» означает голые руки. Дайте этому оружию другой идентификатор.
stack-flaw-no-such-weapon = В «{ $entry }» указано оружие «{ $weapon }», а в списке оружия его нет.

## Автоответы

stack-param-answer = Ответ
stack-action-when_attacked = Ответ на атаки
stack-hint-when_attacked = Ответьте на атаки заранее, и вас не придётся ждать.
stack-action-when_waiting = В ожидании
stack-hint-when_waiting = Решите заранее, прерывать ли чужие заявки, пока вы ждёте.
stack-action-when_winning = Трата запаса
stack-hint-when_winning = Решите заранее, на что тратить запас выигранных стычек.
stack-habit-ask = Спрашивать
stack-habit-ask-hint = Бой каждый раз ждёт вашего ответа.
stack-habit-strike_back = Всегда бить в ответ
stack-habit-strike_back-hint = Атаковать нападающего с наименьшей стойкой.
stack-habit-strike_hard = Всегда бить в полную силу
stack-habit-strike_hard-hint = Атаковать нападающего с наибольшей стойкой.
stack-habit-defend = Всегда защищаться
stack-habit-defend-hint = Защищаться лучшим навыком с наименьшей стойкой. Когда защищаться нельзя, вас спросят.
stack-habit-let_pass = Никогда не прерывать
stack-habit-let_pass-hint = Выслушать всех и заявиться в конце.
stack-habit-strike_first = Всегда прерывать
stack-habit-strike_first-hint = Атаковать первого заявившегося противника, до которого можно достать. Остальных не прерывать.
stack-habit-damage = Всегда в урон
stack-habit-damage-hint = Наносить урон, а если его не выйдет — переносить запас.
stack-habit-knockdown = Всегда нокдаун
stack-habit-knockdown-hint = Сбивать с ног, когда это возможно. Если урон добьёт — наносить урон.
stack-habit-grapple = Всегда захват
stack-habit-grapple-hint = Брать в захват, когда это возможно. Если урон добьёт — наносить урон.
stack-habit-disarm = Всегда обезоруживать
stack-habit-disarm-hint = Обезоруживать, когда это возможно. Если урон добьёт — наносить урон.
