## The GM's edits

rollkeep-edit-hp = Health
rollkeep-edit-hint-hp = Sets a hero’s health or a squad’s brutes, or changes them by +N or -N. At 0 they fall; above it the fallen rise.
rollkeep-edit-usage-hp = hp UNIT N
rollkeep-edit-set = Set wounds
rollkeep-edit-hint-set = Sets a hero’s dramatic or flesh wounds, or changes them by +N or -N. No check is rolled.
rollkeep-edit-usage-set = set UNIT hp|dramatic|flesh N
rollkeep-edit-aware = Make aware
rollkeep-edit-hint-aware = They learn of the fight, and join it between rounds.
rollkeep-edit-usage-aware = aware UNIT
rollkeep-edit-unaware = Make unaware
rollkeep-edit-hint-unaware = They lose their initiative and defence, and see nothing of the fight until they learn of it.
rollkeep-edit-usage-unaware = unaware UNIT
rollkeep-edit-gait = How they move
rollkeep-edit-hint-gait = Sets the TN of someone who is not yet fighting: 0 standing, 5 walking, 10 running, 15 sprinting.
rollkeep-edit-usage-gait = gait UNIT standing|walking|running|sprinting
rollkeep-edit-brutes = Add brutes
rollkeep-edit-hint-brutes = Adds a squad. With a commander it acts right after them, on their orders; without one, after all heroes, on yours.
rollkeep-edit-usage-brutes = brutes SQUAD [COUNT] [COMMANDER]
rollkeep-edit-spawn = Add a hero
rollkeep-edit-hint-spawn = Adds a hero whom you command. They roll initiative and a defence between rounds.
rollkeep-edit-usage-spawn = spawn KIT [NAME] [SIDE]

rollkeep-param-unit = Fighter
rollkeep-param-value = Value
rollkeep-param-gauge = Gauge
rollkeep-param-gait = Movement
rollkeep-param-kit = Kit
rollkeep-param-squad = Squad
rollkeep-param-leader = Commander
rollkeep-param-name = Name
rollkeep-param-side = Side
rollkeep-gauge-hp = Health
rollkeep-gauge-dramatic = Dramatic wounds
rollkeep-gauge-flesh = Flesh wounds
rollkeep-side-gm = The GM’s side
rollkeep-unnamed = Stranger { $number }

## The journal

rollkeep-log-arrives = The GM brings in { $name }.
rollkeep-log-edited = The GM’s edit — { $name }: { $what } { $before } → { $after }.
rollkeep-log-lulled = The GM has you caught off guard: you know of no fight.
rollkeep-log-rises = { $name }: back in the fight.

## Refusals

rollkeep-refusal-all-aware = Everybody knows of the fight. Make somebody unaware first.
rollkeep-refusal-none-aware = Nobody knows of the fight as it is.
rollkeep-refusal-full = A battle takes at most { $most } heroes and squads. Give health to one that fell instead.
rollkeep-refusal-has-left = { $name } has left the battle. Only an undo can bring them back.
rollkeep-refusal-squad-wounds = Brutes take no wounds. Set the squad’s health, which is how many stand.
rollkeep-refusal-too-much = That gauge goes up to { $most }.
