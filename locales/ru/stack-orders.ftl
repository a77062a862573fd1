## Verbs, by action. One that is listed under several actions may mean any of them.

orders-verb-stack-attack =
    атака, атаковать, контратака, контратаковать, бить, удар, ударить, ударять, нападать, напасть, нападение, рубить, колоть, выпад, укол, бросаться, кидаться, (идти|переходить|бросаться) в атаку,
    тычу, тычет, ткнуть, рубануть, уколоть, кольнуть, пырнуть, полоснуть, врезать, лупить, замахиваться, замахнуться
orders-verb-stack-dodge = защита, защищаться, защититься, (вставать|встать|уходить|уйти|переходить) в (защита|оборона), оборона, обороняться, мешать, преграждать путь, уворачиваться, увернуться, уклоняться, уклониться, отпрыгивать, отпрыгнуть, отскакивать, отскочить
orders-verb-stack-block = защита, защищаться, защититься, (вставать|встать|уходить|уйти|переходить) в (защита|оборона), оборона, обороняться, мешать, преграждать путь, блок, (|за)блокировать, (блокировать|парировать|принимать|принять) (удар|атака), парировать, (за|при)крываться, (за|при)крыться, отбивать (удар|атака)
orders-verb-stack-wait = ждать, выжидать, выждать, ожидать, ожидание, выжидание, подожду, подождать
orders-verb-stack-let_pass =
    ждать, жду дальше, пропускать, пропустить, пропуск, не (прерывать|вмешиваться|мешать), пас, (пусть|пускай)(| идёт| уходит| отвлекает| делает), не (стать|буду|хочу) (прерывать|вмешиваться|мешать),
    (прерывать|вмешиваться|мешать) не (буду|стану|хочу)
orders-verb-stack-move = { -orders-walk }, { -orders-travel }
orders-verb-stack-withdraw = { -orders-walk }, { -orders-travel }
orders-verb-stack-flee = (с|у)бегать, (с|у)бежать, бегство, спасаться бегством, бежать к выходу, удирать, удрать
orders-verb-stack-distract = отвлекать, отвлечь, отвлечение
orders-verb-stack-pick_up = поднимать, поднять, подбирать, подобрать
orders-verb-stack-stand = стоять(| на месте), ничего не делать, пас, стою, стою на месте, ничего не делаю
orders-verb-stack-damage = урон, повреждение, ранить, бить, добивать, добить, убивать, дамаг
orders-verb-stack-carry = переносить, перенести, перенос, сохранять, сохранить, копить, оставлять, оставить, приберечь, беречь
orders-verb-stack-knockdown = нокдаун, (сбивать|сбить)(| с ног), валить, повалить, свалить, опрокинуть, опрокидывать, ронять, уронить, подсечка
orders-verb-stack-grapple = захват, захватывать, захватить, хватать, схватить, скрутить
orders-verb-stack-disarm = обезоруживать, обезоружить, обезоруживание, разоружать, разоружить, выбивать, выбить, (хватать|сбивать|отнимать|отбирать) (|его |её )(оружие|меч|копьё|секира|кинжал|посох)
orders-answer-stack-let_pass = нет, не надо

## Words that narrow a verb down, or stand for it

orders-manner-stack-dodge = уворот, уклонение
orders-manner-stack-block = броня, щит, доспех, латы
orders-param-stack-stance = стойка, модификатор, ст

## Standing answers

orders-choice-stack-strike_back = всегда (бить|атаковать) в ответ, всегда контратаковать, всегда отвечать (атака|удар), (если атакуют|когда атакуют|при атаке) (бить|атаковать) в ответ
orders-choice-stack-strike_hard = всегда бить (в полную силу|изо всех сил)
orders-choice-stack-defend = всегда (защищаться|обороняться|уворачиваться|блокировать)
orders-choice-stack-let_pass = (никогда|никого) не прерывать
orders-choice-stack-strike_first = всегда прерывать(| атакой)
orders-choice-stack-damage = всегда (|в |наносить )урон, запас всегда в урон
orders-choice-stack-knockdown = всегда (нокдаун|сбивать с ног|валить)
orders-choice-stack-grapple = всегда (захват|брать в захват|беру в захват|хватать)

## Things, by the keys of their names, and words to skip

orders-thing-stack-kit-knight = рыцарь
orders-thing-stack-kit-spearman = копейщик
orders-thing-stack-kit-berserker = берсерк
orders-thing-stack-kit-rogue = плут
orders-thing-stack-kit-monk = монах
orders-thing-stack-place-gate-1 = площадь
orders-thing-stack-place-gate-2 = арка, ворота
orders-thing-stack-place-forest-1 = поляна
orders-thing-stack-place-forest-2 = чаща, заросли
orders-thing-stack-place-forest-3 = дорога
orders-thing-stack-place-ruins-1 = сад
orders-thing-stack-place-ruins-2 = двор
orders-thing-stack-place-ruins-3 = галерея
orders-thing-stack-place-ruins-4 = зал
orders-filler-stack-words =
    заявка, заявлять, прерывать, прервать, тратить, вкладывать, вложить, пускать, наносить, нанести, брать, взять, запас, следующий раунд, внимание, от (удар|атака),
    (остаток|остальное) (в|на) урон, оружие, меч, копьё, секира, кинжал, посох, кулак, весь, всё, встречный, вмешиваться, перебивать,
    (|с )поле боя, след раунд,
    подставлять, подставить, выставлять, выставить

## The parts of an order that is shown as an example

orders-example-stack-attack = { $target } — моя цель, атакую со стойкой 2
orders-example-stack-damage = запас в урон
