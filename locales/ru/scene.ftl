## A scene's enemies, under any rules

scene-gm = ГМ
scene-enemy = Противник
scene-headline-enemy = Ходит противник
scene-edit-reserve = В резерв
scene-edit-hint-reserve = Готовит противника, который втайне от игроков ждёт за полем: до названного раунда или пока вы его не вызовете.
scene-edit-usage-reserve = резерв КОМПЛЕКТ [ГДЕ] [РАУНД] [ИМЯ]
scene-edit-call = Вызвать из резерва
scene-edit-hint-call = Выводит на поле противника, который ждёт в резерве.
scene-edit-usage-call = вызвать ИМЯ|все
scene-param-kit = Противник
scene-param-round = Раунд
scene-param-whom = Кого
scene-everyone = Все
scene-arrives = раунд { $round }
scene-arrives-at-a-word = по вашему слову
scene-loot = { $item } ×{ $count }
scene-log-loot = { $name } оставляет добычу: { $loot }.
scene-refusal-round-has-come = Уже идёт раунд { $round }. Назовите более поздний или введите бойца сразу командой «добавить».
scene-refusal-too-many = Противников в сцене может быть не больше { $most }, считая резерв.
scene-refusal-nobody-waits = В резерве никого нет.
scene-flaw-monster-is-kit = У монстра «{ $monster }» тот же идентификатор, что у комплекта. Дайте ему другой.
