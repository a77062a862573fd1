## Защита

orders-verb-rollkeep-parry = парир(ую|ует|овать|уй|ование|ованием), блокирую, защищаюсь (парированием|шпагой|клинком)
orders-verb-rollkeep-footwork = уклон(яюсь|яется|яться|иться|ение|ением), уворачива(юсь|ется), уворот, защищаюсь уклонением
orders-verb-rollkeep-split = (делю|разделяю|разделить) защиту, обе защиты, парирую и уклоняюсь
orders-verb-rollkeep-all_out = без защиты, отказ(|ываюсь|ывается|аться) от защиты, не защища(юсь|ется)

## Части атаки и то, чем кончается ход

orders-verb-rollkeep-strike = атак(ую|ует|овать|уй|а), бью, бьёт, бить, удар(яю|ить), колю, колет, рублю, рубит, протыкаю, (наношу|делаю) (удар|выпад|атаку)
orders-deed-rollkeep-strike = удар(|а|ов), выпад(|а|ов), укол(|а|ов), атаки
orders-verb-rollkeep-beat = батман, делаю батман, сби(ваю|вает|ть)
orders-verb-rollkeep-bind = захват(|ываю|ывает|ить), делаю захват, связываю, сковываю
orders-verb-rollkeep-disarm = выби(ваю|вает|ть|вание), обезоруж(иваю|ивает|ить), разоружаю
orders-verb-rollkeep-trip = подсечка, подсе(каю|кает|чь), делаю подсечку, подножка, ставлю подножку, сбиваю с ног
orders-verb-rollkeep-roll = броса(ю|ем|й), бросить, бросок, кидаю, готово
orders-verb-rollkeep-pick_up = подбира(ю|ет), подобрать, поднима(ю|ет), поднять
orders-verb-rollkeep-pass = пас, жду, пропус(каю|тить)(| ход), конец хода
orders-verb-rollkeep-charge = натиск, (бруты|отряд) (атакуют|атакует|бьют|бьёт), атак(ую|уем|уют|ует|овать|а), бь(ю|ём|ют)

orders-param-rollkeep-dice = кубик(|а|ов|ом|ами), куб(|а|ов|ом|ами), кост(ь|и|ей|ями)
orders-param-rollkeep-raises = подъём(|а|ов|ом|ами|ы), рейз(|а|ов|ом|ами|ы)
orders-filler-rollkeep-weapon = оружие(|м), клин(ок|ком), шпаг(у|ой), меч(|ом), кинжал(|ом), секир(у|ой), кулак(ом|ами), у, его, её, наношу, делаю
orders-thing-rollkeep-squad-rabble = сброд(|а|у|ом), брут(ы|ов|ам), сквад
orders-thing-rollkeep-squad-thugs = громил(|ы|ам|у), брут(ы|ов|ам), сквад
orders-thing-rollkeep-squad-guards = страж(а|у|е|ников|никам), брут(ы|ов|ам), сквад
orders-thing-rollkeep-squad-elite = гвард(ия|ию|ии|ейцев|ейцам), брут(ы|ов|ам), сквад

## Части приказа, который показывают как пример

orders-example-rollkeep-parry = парирую
orders-example-rollkeep-attack = атакую цель { $target } с подъёмом
orders-example-rollkeep-strike = атакую цель { $target } с подъёмом
orders-example-rollkeep-roll = бросаю
orders-example-rollkeep-charge = натиск на цель { $target }
