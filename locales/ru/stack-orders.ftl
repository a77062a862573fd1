## Verbs, by action. One that is listed under several actions may mean any of them.

orders-verb-stack-attack =
    атак(а|у|ую|уй|ует|овать|овал|овала), контратак(а|ую|овать), бью, бить, бей, бьёт, удар(|ю|ить|яю), напа(даю|дать|сть|дение),
    рублю, колю, (бросаюсь|кидаюсь), (иду|перехожу|бросаюсь) в атаку
orders-verb-stack-dodge =
    защи(та|ту|щаюсь|щаться|щается|титься), (встаю|ухожу|перехожу) в (защиту|оборону), оборон(а|яюсь|яться), мешаю, преграждаю путь,
    уворачива(юсь|ться|ется), увернуться, уклон(яюсь|яться|иться|ение)
orders-verb-stack-block =
    защи(та|ту|щаюсь|щаться|щается|титься), (встаю|ухожу|перехожу) в (защиту|оборону), оборон(а|яюсь|яться), мешаю, преграждаю путь,
    блок(|ирую|ировать), (блокирую|парирую) (удар|атаку), парир(ую|овать), (за|при)крываюсь
orders-verb-stack-wait = жду, ждать, ждёт, (вы|о)жида(ю|ть|ние), подожду
orders-verb-stack-let_pass = жду, ждать, жду дальше, пропус(каю|кать|тить|к), не (прерываю|прерывать|вмешиваюсь|мешаю), пас, пусть(| идёт| уходит)
orders-verb-stack-move =
    ид(у|ти|ёт), пойду, пере(хожу|йти|йду|ход), переме(щаюсь|щаться|ститься|щение), бегу, отхожу, отойти, отступ(аю|ить), ухожу
orders-verb-stack-withdraw = ид(у|ти), переме(щаюсь|ститься|щение), отхожу, отойти, отход, отступ(аю|ить), ухожу, разрываю дистанцию
orders-verb-stack-flee = (с|у)бе(гаю|гать|жать|гу), бегство, спасаюсь бегством, бегу к выходу, удираю
orders-verb-stack-distract = отвле(каю|кать|кает|чь|ку|чение)
orders-verb-stack-pick_up = под(нимаю|нимать|нять|ниму|бираю|обрать)
orders-verb-stack-stand = сто(ю|ять|ит), стою на месте, ничего не делаю, пас
orders-verb-stack-damage = урон, повреждени(е|я), нан(ошу|ести) (урон|повреждения), раню, бью, добиваю, добить, убиваю
orders-verb-stack-carry = перен(ошу|ести|ос|есу|осит), сохран(яю|ить), коплю, оставляю
orders-verb-stack-knockdown = нокдаун, сби(ваю|ть)(| с ног), валю, повалить, подсечка
orders-verb-stack-grapple = захват(|ываю|ить), (беру|взять) в захват, хватаю, схватить
orders-verb-stack-disarm =
    (обез|раз)оруж(иваю|ить|ивание|аю), выби(ваю|ть), (хватаю|сбиваю|отнимаю|отбираю) (|его |её )(оружие|меч|копьё|секиру|кинжалы|посох)
orders-answer-stack-let_pass = нет, не надо

## Words that narrow a verb down, or stand for it

orders-manner-stack-dodge = уворот(|ом), уклонением
orders-manner-stack-block = брон(я|ёй|ю), щит(|ом), доспех(|ом)
orders-param-stack-stance = стойк(а|ой|е|у), модификатор(|ом)

## Things, by the keys of their names, and words to skip

orders-thing-stack-kit-knight = рыцар(ь|я|ю)
orders-thing-stack-kit-spearman = копейщик(|а|у)
orders-thing-stack-kit-berserker = берсерк(|а|у)
orders-thing-stack-kit-rogue = плут(|а|у)
orders-thing-stack-kit-monk = монах(|а|у)
orders-thing-stack-place-gate-1 = площад(ь|и)
orders-thing-stack-place-gate-2 = арк(а|у|е), ворот(а|ам)
orders-thing-stack-place-forest-1 = полян(а|у|е)
orders-thing-stack-place-forest-2 = чащ(а|у|е), заросли
orders-thing-stack-place-forest-3 = дорог(а|у|е)
orders-thing-stack-place-ruins-1 = сад(|у)
orders-thing-stack-place-ruins-2 = двор(|у)
orders-thing-stack-place-ruins-3 = галере(я|ю|е)
orders-thing-stack-place-ruins-4 = зал(|у)
orders-filler-stack-words =
    заяв(ка|ляю), прерываю, трачу, запас(|а|ом), весь, всё, всех, следующий раунд, в ответ, с ног, у, от (удара|атаки),
    остат(ок|ки) (в|на) урон, остальное (в|на) урон,
    оружие(|м), меч(|ом), копь(ё|ём), секир(у|ой), кинжал(ы|ами|ом), посох(|ом), кулак(ом|ами)

## The parts of an order that is shown as an example

orders-example-stack-attack = атакую цель { $target }, стойка 2
orders-example-stack-damage = запас в урон
