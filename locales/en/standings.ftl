## Places, medals and ratings

cup-title-shared = { $names } share the title!
cup-title-shared-by-many = { $count } entrants share the title!
cup-csv-column-medal = Medal
cup-csv-column-remark = Remark
rating-battle-unrated = unrated
rating-battle-voided = voided
cup-medal-gold = gold
cup-medal-silver = silver
cup-medal-bronze = bronze
cup-remark-withdrew = withdrew
cup-remark-disqualified = disqualified
cup-remark-left = out of the tournament
cup-remark-absent = never came
