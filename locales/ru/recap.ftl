## Чем закончился бой

recap-finish =
    Раунд { $round }: { $name } { $how ->
        [shot] { $cells ->
            [0] стреляет
            [1] стреляет в упор
            [one] стреляет с { $cells } клетки
            [few] стреляет с { $cells } клеток
           *[many] стреляет с { $cells } клеток
        }
        [strike] наносит последний удар
       *[harm] пускает в ход снаряжение
    } ({ $harm }), и { $victim } выбывает.
recap-harm =
    { $rules ->
        [frames] { $amount ->
            [one] { $amount } попадание
            [few] { $amount } попадания
           *[many] { $amount } попаданий
        }
       *[other] урон { $amount }
    }
recap-resigned = В раунде { $round } { $name } сдаётся.
recap-timed-out = В раунде { $round } { $name } проигрывает по времени.
recap-removed = В раунде { $round } { $name } выбывает по решению ГМа.
recap-fell = Раунд { $round }: { $how }
recap-out = { $name } выбывает из боя.
recap-stopped = Бой остановлен в раунде { $round }.
recap-lead =
    { $when ->
        [first] Перевес держится с первого раунда до последнего
        [last] Всё решает последний раунд
       *[between] Решающий перевес появляется в раунде { $round }
    }: счёт { $own }:{ $other }.
recap-lasted = Бой заканчивается в раунде { $round }.
recap-heaviest = Бой идёт до раунда { $last }. Свой лучший удар { $name } наносит в раунде { $round } ({ $harm }).

## Как он шёл

recap-comeback = Волевая победа: в раунде { $round } здоровья оставалось { $own } против { $other }.
recap-flawless = Победа без единой царапины.
recap-hits =
    { $attacks ->
        [0] ни одной атаки
       *[other] { $hits } из { $attacks }
    }
recap-duel = Попадания: { $name } — { $own }, { $rival } — { $other }.
recap-sides =
    Попадания: { $count ->
        [1] у победителя
       *[other] у победителей
    } — { $own }, у остальных — { $other }.
recap-everyone = Попаданий на всех: { $all }.
recap-no-attacks = Обошлось без единой атаки.

## Результаты турнира

recap-deciding = Решающий бой:
recap-corrected = Этот результат больше не действует.
recap-final = Финал от первого хода до последнего
recap-no-animation = Сюда мне нельзя отправлять анимации, но её можно получить в личном чате со мной.
