## Energy's verbs, by action. One that is listed under several actions may mean any of them.

orders-verb-energy-move =
    mov(e|es|ed|ing), go(|es|ing), went, walk(|s|ed|ing), run(|s|ning), ran, step(|s|ped)(| up| back| away), take a step, head(|ing) (to|for),
    advance, approach(|es), close in, retreat, back (off|away), dash, charge, rush, return, (go|come|move|run|walk) up to, (go|come|move|run|fall) back to
orders-verb-energy-ordinary_attack = attack(|s|ed), hit(|s), strik(e|es), punch(|es|ed), slap(|s), jab(|s), smack(|s)
orders-verb-energy-advanced_attack = attack(|s|ed), hit(|s), strik(e|es), kick(|s|ed), grapple, tackle, trip
orders-verb-energy-weapon_attack = attack(|s|ed), hit(|s), strik(e|es), slash(|es|ed), stab(|s|bed), cut(|s), chop(|s), hack(|s), swing(|s), thrust(|s), lunge(|s)
orders-verb-energy-weak_magic = attack(|s|ed), hit(|s), strik(e|es), cast(|s|ing), blast(|s), zap(|s), shoot(|s), hurl(|s)
orders-verb-energy-medium_magic = attack(|s|ed), hit(|s), strik(e|es), cast(|s|ing), blast(|s), zap(|s), shoot(|s), hurl(|s)
orders-verb-energy-strong_magic = attack(|s|ed), hit(|s), strik(e|es), cast(|s|ing), blast(|s), zap(|s), shoot(|s), hurl(|s)
orders-verb-energy-medicine = heal(|s|ed), cure, treat, (restore|recover|regain) health, drink(|s), take(|s), give(|s), apply, bandage, patch up
orders-verb-energy-herb = heal(|s|ed), cure, treat, (restore|recover|regain) health, pick(|s|ed)(| up), gather, pluck, eat(|s), chew, take(|s), give(|s), apply
orders-verb-energy-healing_magic = heal(|s|ed), cure, treat, (restore|recover|regain) health, cast heal(|ing)(| magic| spell), healing (magic|spell)
orders-verb-energy-energy_magic =
    energi(s|z)e(|s), recharge, meditate, (restore|recover|regain|replenish|give)(|s) (|my )energy, (|cast )energy (magic|spell)
orders-verb-energy-end_turn = (end|ends|finish|pass|skip)(| turn| my turn| the turn), end of (|my )turn, endturn, eot, done, that's (all|it), wait, rest, catch my breath
orders-verb-energy-dodge = dodg(e|es|ed|ing), evade(|s), duck(|s), sidestep, try to dodge
orders-verb-energy-magic_dodge = blink, teleport, magic(|al|ally) dodge, dodge (with|by|using) magic, dodge magically
orders-verb-energy-take_hit = take (it|the hit|the blow), (don't|do not|won't|no) dodge, stand (still|firm)
orders-verb-energy-standing_answer = dodg(e|ing), standing answer, auto(| )dodge

## Words that narrow a verb down, or stand for it

orders-manner-energy-ordinary_attack = ordinary, basic, plain, normal, fist(|s), bare hands
orders-manner-energy-advanced_attack = advanced, special, combo, technique
orders-manner-energy-weapon_attack = weapon, blade, sword, rapier, axe, staff, spear, dagger
orders-manner-energy-weak_magic = weak(| magic| magical| spell), magic, spell
orders-manner-energy-medium_magic = medium(| magic| magical| spell), magic, spell
orders-manner-energy-strong_magic = (strong|powerful)(| magic| magical| spell), magic, spell
orders-manner-energy-medicine = medicine(|s), potion(|s), elixir, salve
orders-manner-energy-herb = herb(|s)
orders-manner-energy-healing_magic = magic, spell

## Nouns that a verb may take, that may be counted, or that stand alone

orders-deed-energy-ordinary_attack = attack(|s), blow(|s), strike(|s), punch(|es)
orders-deed-energy-advanced_attack = attack(|s), blow(|s), strike(|s), kick(|s)
orders-deed-energy-weapon_attack = attack(|s), blow(|s), strike(|s), slash(|es), thrust(|s)
orders-deed-energy-weak_magic = attack(|s), spells, bolt(|s)
orders-deed-energy-medium_magic = attack(|s), spells, bolt(|s)
orders-deed-energy-strong_magic = attack(|s), spells, bolt(|s)

## Answers to the dodge question, now and in advance

orders-answer-energy-dodge = yes, yeah, yep, sure
orders-answer-energy-take_hit = no, nope, nah
orders-choice-energy-ask = ask(| me), always ask(| me)
orders-choice-energy-sensible = (if|when) (it's |)worth it, sensibly, wisely, auto(|matically)
orders-choice-energy-dodge = always
orders-choice-energy-magic_dodge = always (by|with) magic, always dodge (by|with) magic, always magically
orders-choice-energy-take_hit = never

## Things on the field, by the keys of their names

orders-thing-energy-herb = herb(|s), (to|onto|towards) (|the |a |the nearest )herb(|s)
orders-thing-energy-kit-knight = knight
orders-thing-energy-kit-duellist = duel(|l)ist
orders-thing-energy-kit-mage = mage, wizard
orders-thing-energy-kit-healer = healer
orders-thing-energy-kit-berserker = berserk(|er)
orders-filler-energy-body = in the (face|head|chest), hard

## The parts of an order that is shown as an example

orders-example-energy-move = move to { $cell }
orders-example-energy-weapon_attack = hit { $target } with my weapon
orders-example-energy-medium_magic = medium magic at { $target }
orders-example-energy-energy_magic = restore energy
orders-example-energy-end_turn = end
orders-example-energy-dodge = dodge
