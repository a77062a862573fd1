## Места, медали и рейтинг

cup-title-shared = Чемпионы — { $names }!
cup-title-shared-by-many =
    { $count ->
        [one] Первое место делит { $count } участник!
        [few] Первое место делят { $count } участника!
       *[many] Первое место делят { $count } участников!
    }
cup-csv-column-medal = Медаль
cup-csv-column-remark = Примечание
rating-battle-unrated = без рейтинга
rating-battle-voided = аннулирован
cup-medal-gold = золото
cup-medal-silver = серебро
cup-medal-bronze = бронза
cup-remark-withdrew = отказ от участия
cup-remark-disqualified = дисквалификация
cup-remark-left = вне турнира
cup-remark-absent = неявка
