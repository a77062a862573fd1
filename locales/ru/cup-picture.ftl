## Картинка с сеткой или таблицей

cup-picture-side-main = Верхняя сетка
cup-picture-side-losers = Нижняя сетка
cup-picture-stage =
    { $part ->
       *[main] Тур { $round }
        [final] Финал
        [reset] Решающий финал
        [third] За третье место
    }
cup-picture-match = № { $match }
cup-picture-live = идёт матч
cup-picture-how =
    { $how ->
       *[walkover] тех. победа
        [both_absent] обоюдная неявка
        [ruled] решение судьи
    }
cup-picture-bye = без соперника
cup-picture-winner-of = победитель № { $match }
cup-picture-loser-of = проигравший № { $match }
cup-picture-column-points = Очки
cup-picture-column-record = В–Н–П
cup-picture-column-tiebreak = Коэф.
cup-picture-ties-swiss = Коэффициент Бухгольца
cup-picture-ties-robin = Коэффициент Зоннеборна — Бергера
