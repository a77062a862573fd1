## Lessons

command-lesson = A two-minute lesson
lesson-button = Learn in two minutes
lesson-offer = New to these rules? A two-minute lesson
lesson-pick = Which rules would you like to learn? A lesson takes about two minutes, and you can leave it at any time.
lesson-others = Other lessons
lesson-title = Lesson · { $rules }
lesson-watch = Watch what your sparring partner does.
lesson-leave = Leave the lesson
lesson-leave-confirm = Leave the lesson? You can take it again from the start.
lesson-left = You can take this lesson again at any time.
lesson-over = The lesson is closed
lesson-done = Lesson complete
lesson-refusal-closed = The lesson has no use for that just now. Follow the step, or leave the lesson.
lesson-refusal-astray = The lesson goes a step at a time, so nothing was done. { $step }
lesson-refusal-watch = Your sparring partner is moving. The next step comes in a moment.
app-lesson-offer = Two-minute lesson
app-lesson-pick = Which rules to learn?
app-lesson-step = Step { $step } of { $steps }
app-lesson-called = Your battle is waiting for you
app-lesson-again = Take it again
app-lesson-practise = Practise

## Arena

lesson-arena-draw = Everything costs action points (AP). Tap “{ $key }”: you cannot attack with empty hands.
lesson-arena-search = You see only the lit cone in front of you, and so does the enemy. Walk to { $cell } to look for them, at 1 AP a step.
lesson-arena-fire = There they are! You always stop when you spot somebody. Tap “{ $key }”: it costs more than a snap shot, but hits twice as often.
lesson-arena-hide = A hit! Walls stop both sight and shots, so do not stay in the open. Step behind the wall, to { $cell }.
lesson-arena-end = Out of sight, you cannot be shot at. Tap “{ $key }”.
lesson-arena-ambush = They will come looking for you. Tap “{ $key }” and face south: it takes the whole turn, but you fire at the first to step into sight.
lesson-arena-finish = A hit from ambush ends the enemy's turn. Finish them with “{ $key }”: one aimed hit in six is a headshot.
lesson-arena-done = Look, fire, hide: that is the Arena. These dice were set in advance, so now try a practice with real ones.

## Energy

lesson-energy-approach = Every step and blow costs both turn points (TP) and energy. A sword reaches only the next cell, so step to { $cell }.
lesson-energy-strike = Tap “{ $key }”. An attack always hits unless it is dodged.
lesson-energy-again = That failed dodge took their last TP, so nothing can stop your next blow. Tap “{ $key }” again.
lesson-energy-keep = You have TP for a third blow, but only the TP that you keep can pay for dodges. Tap “{ $key }”.
lesson-energy-dodge = Here comes the axe! Tap “{ $key }”: it costs 5 TP and 5 energy, and works half of the time.
lesson-energy-bear = Another blow. You have health to spare but little energy, and at 10 energy you faint. Tap “{ $key }”.
lesson-energy-recover = At 20 energy or less you are too tired to attack. Tap “{ $key }”, which works once a turn.
lesson-energy-finish = Your enemy is worn out, and faints at 10 health. Finish it with “{ $key }”.
lesson-energy-done = Keep TP for dodges, and never run out of energy. These dice were set in advance, so now try a practice with real ones.

## Initiative Stack

lesson-stack-attack = You are on top of the stack, so you declare first. Tap “{ $key }”, with a stance of 4: it adds to the margin of whoever wins.
lesson-stack-spend = The higher total wins the clash, and the margin is yours to spend. Tap “{ $key }”: they will have −3 next round.
lesson-stack-wait = You need not show your hand first. Tap “{ $key }” to hear what they declare.
lesson-stack-dodge = They attack, and their roll is hidden until you declare. Tap “{ $key }”: a defender can win a clash too.
lesson-stack-carry = Their armour would take most of so small a margin. Tap “{ $key }”, and it is added if you beat them next round.
lesson-stack-stake = With that margin in hand, stake everything. Tap “{ $key }”, with a stance of 6.
lesson-stack-finish = Both stances and the carried margin add up. Tap “{ $key }”: your axe multiplies what gets past their armour.
lesson-stack-done = Choose your stake, win the clash, spend the margin. These dice were set in advance, so now try a practice with real ones.

## Frames

lesson-frames-aim = Each frame acts once a round: it names a target, and then rolls. Aim your frame 11 at the enemy's 21.
lesson-frames-dice = A coloured die has one job, but a white one can do any. Give the white 6 to the attack.
lesson-frames-fire = Tap “{ $key }” to fire from here. A target that has not acted yet acts at once, so your frame will pause.
lesson-frames-answer = Now they aim at your 12, so it must act out of turn too: that is a cascade. Aim back at 21.
lesson-frames-lose = Each hit takes a system of your choice, with its dice. Give up the armour: it has done its job this round.
lesson-frames-base = Bases score as much as frames, and nobody guards this one. Go to { $cell } to take it, and you will fire from there.
lesson-frames-clock = When the Doomsday clock reaches 0, the highest score wins. You are ahead, so tap “{ $key }”.
lesson-frames-done = Take bases, and hurry the clock while you lead. These dice were set in advance, so now try a practice with real ones.

## Roll and Keep

lesson-rollkeep-defend = You roll your defence first, and every attack on you must reach that target number (TN). Tap “{ $key }”: roll 5 dice, keep the best 2.
lesson-rollkeep-trick = Your TN held. Theirs is 27, hard for a plain blow to reach, so tap “{ $key }”: that trick brings a Parry down to 15.
lesson-rollkeep-share = Your dice are now split between the trick and the blow. The Beat needs only 10, so give the blow one more die with “+”.
lesson-rollkeep-roll = Each part shows its exact odds, and they are rolled in order. Tap “{ $key }”.
lesson-rollkeep-afresh = They gave up their defence for more dice, and still missed. From round 2 you defend afresh each turn: tap “{ $key }”.
lesson-rollkeep-blows = Their TN is only 5, so even a few dice will hit. Tap “{ $key }”: each hit deals its own damage.
lesson-rollkeep-finish = Flesh wounds that they cannot bear become dramatic ones, and two more will end it. Tap “{ $key }”.
lesson-rollkeep-done = Spoil a high TN with a trick, and meet a low one with many blows. These dice were set in advance, so now try a practice with real ones.
