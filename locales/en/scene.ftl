## A scene's enemies, under any rules

scene-gm = GM
scene-enemy = Enemy
scene-headline-enemy = The enemy’s move
scene-edit-reserve = Keep in reserve
scene-edit-hint-reserve = Prepares an enemy who waits off the field, unknown to the players, until the round that you name or until you call it.
scene-edit-usage-reserve = reserve KIT [WHERE] [ROUND] [NAME]
scene-edit-call = Call in
scene-edit-hint-call = Brings an enemy who waits onto the field.
scene-edit-usage-call = call NAME|all
scene-param-kit = Enemy
scene-param-round = Round
scene-param-whom = Who
scene-everyone = All
scene-arrives = round { $round }
scene-arrives-at-a-word = at your word
scene-loot = { $item } ×{ $count }
scene-log-loot = { $name } leaves loot: { $loot }.
scene-refusal-round-has-come = It is round { $round } already. Name a later one, or add the fighter at once with spawn.
scene-refusal-too-many = A scene takes at most { $most } enemies, counting those who wait.
scene-refusal-nobody-waits = Nobody is waiting in reserve.
scene-flaw-monster-is-kit = The monster “{ $monster }” has the id of a kit. Give it another.
