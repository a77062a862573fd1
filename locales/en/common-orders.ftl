### The words of any order, in every ruleset. Those of all languages are accepted from everybody.
### Each message is a list with commas, and "(go|run) back" stands for "go back, run back".
### A word also stands for its forms in -s, -ed and -ing, unless such a form is listed itself.
### The part of an `orders-word-` key after that prefix is a role in bot/orders/words/roles.py.

## Walking

-orders-retreat =
    retreat, withdraw, withdrew, flee, fled, disengage, backpedal, back (away|off|up|out), backs, (fall|fell|pull|draw) back, get (away|out), (make|put|gain|open|create) (|some |the )(distance|space),
    (drop|ease|shrink) back, give ground, gtfo
-orders-approach =
    approach, close (in|the distance|the gap|distance|up), charge, chase, pursue, follow, (go|come|move|run|walk|step|get|rush|stride|sneak) (up to|in|next to), (go|run) after
-orders-hide = hide, hid, (take|took|find|seek) cover
-orders-walk =
    move, movement, mv, go, went, walk, run, ran, step, (take|took) a step, head (to|for|toward|towards|over|back|out), heads, heading, advance, proceed, return, come, came, relocate, reposition, shift,
    dash, sprint, jog, rush, hurry, race, bolt to, dart, sneak, snuck, creep, crept, crawl, slip, slide, slid, edge, inch, sidle, stalk, prowl, pad, tiptoe, stride, strode, march, stroll, wander, trudge, limp, stagger, stumble,
    scramble, scurry, scoot, hop, jump, leap, leapt, spring, dive, dove, duck (to|into|behind|back), roll (to|into|behind|back), push (to|up|on), get to, make (for|my way|his way|her way), circle, sidestep to, (change|switch) position,
    { -orders-retreat }, { -orders-approach }, { -orders-hide }, (sprint|run|dash|bolt|break) for
# A term may hold only 2,500 characters, so the rarer words for a walk have their own.
-orders-travel =
    amble, saunter, shuffle, scamper, scuttle, slink, slunk, skulk, trot, hustle, hobble, lumber, stomp, glide, vault, clamber, wade, waltz, mosey, travel, backtrack, leg it,
    (put|place|get|take) me, (work|pick) (my|his|her) way,
    keep (moving|going|walking)
orders-word-away = { -orders-retreat }, away, out of (reach|range), as far (|away )as (possible|i can)
orders-word-towards = { -orders-approach }, closer, nearer, adjacent, next to, up close, into (melee|reach)(| range), after (him|her|them)
orders-word-cover = { -orders-hide }, cover, behind (|the |a )(wall|corner), out of (sight|view|the line of fire), break (line of sight|los)
orders-word-return = return, back (again|to where i was|to the start)
orders-word-step = step, (take|took) a step, hop
orders-word-far = far, flee, fled, as far (|away )as (possible|i can)
orders-word-utmost =
    all (|of )(|my |the )(|remaining )(ap|tp|points), (the|my) (rest|remainder), remaining, whatever is left, (what's|whats|all that is|all that's) left, all the way, max, full speed,
    as (far|many times|many|much|often) as (possible|i can|it goes|ap allow|ap allows|tp allow|tp allows), until (|i am |i'm |i run )out, (the|my) whole (mag|magazine), maximum, highest, empty (the|my) (mag|magazine|clip),
    (the|my) whole turn

## Ending a turn

-orders-end =
    end, pass, skip, (end|finish|pass|skip|yield) (|my |the |his |her |of |of my )turn, endturn, eot, turn (over|end|done), (that's|that is|that ends) my turn, (my|the) turn is (over|done)
-orders-done = done, i'm done, that's (all|it), finish, your (turn|move|go), over to you

## Links

orders-word-to = to, at, on, onto, into, in, toward, towards, against, upon, vs
orders-word-from = from, off, out of
orders-word-via = via, through, thru, by way of, past
orders-word-with = with, using, by, without
orders-word-facing = facing, watching, covering, watch, eyes, trained, pointed, pointing, guarding
orders-word-averted = (my|his|her) back (to|on|towards)
orders-word-nearby = of, next to, adjacent, near, beside, between, behind, under, along, across, past, toward, towards, nothing
orders-word-and = and, plus
orders-word-comma = but, so that
orders-word-then = then, next, after that, afterwards, finally, lastly, followed by, follow (up|it up), from there
orders-word-earlier = but first, after, before that
orders-word-later = before
orders-word-first = first
orders-word-again = again, once more, one more time, another, more, repeat, same again

## People

orders-word-me = i, i'll, i'm, i've, we, let's, let me, imma
orders-word-self = my feet, me, myself, self, himself, herself
orders-word-he = he, she, he's, she's, they
orders-word-you = you, your, you're, u, ur, your (turn|move|go), over to you
orders-word-foe = him, her, them, enemy, opponent, target, foe, bastard, anyone, someone, anybody, somebody
orders-word-his = his, her, their
orders-word-player = player, fighter, unit, number, p
# Each entry is a name with its short forms.
orders-nicknames =
    anna annie ann, alexander alex sasha, robert bob rob, william bill will, elizabeth liz beth, michael mike, james jim, john jack, katherine kate, richard dick rick, thomas tom, margaret meg

## Numbers, and what they count

orders-word-times = time, x
orders-word-paces = cell, square, tile, step, pace, space, hex
orders-word-points = ap, tp, point, pts, (action|turn) point
orders-word-price = for, total, in total, cost, spend, spent, used
orders-word-left = left, left over, remaining, remain, to spare
orders-word-gauge = energy, hp, health, dmg, ammo
orders-word-whole = all, both
orders-times-2 = twice, double, double tap
orders-times-3 = thrice, triple
orders-times-4 = quadruple
orders-number-0 = zero
orders-number-1 = one, single
orders-number-2 = two, couple, pair, both
orders-number-3 = three
orders-number-4 = four
orders-number-5 = five
orders-number-6 = six
orders-number-7 = seven
orders-number-8 = eight
orders-number-9 = nine
orders-number-10 = ten
orders-number-20 = twenty
orders-number-30 = thirty
orders-number-40 = forty
orders-ordinal-1 = the first
orders-ordinal-2 = second
orders-ordinal-3 = third
orders-ordinal-4 = fourth
orders-ordinal-5 = fifth
orders-ordinal-6 = sixth
orders-ordinal-7 = seventh
orders-ordinal-8 = eighth
orders-ordinal-9 = ninth
orders-ordinal-10 = tenth
orders-ordinal-11 = eleventh
orders-ordinal-12 = twelfth
orders-ordinal-13 = thirteenth
orders-ordinal-14 = fourteenth
orders-ordinal-15 = fifteenth
orders-ordinal-16 = sixteenth

## Words about the order itself

orders-word-negation = no, not, never, don't, doesn't, won't, can't, cannot, without, instead of, except, (anything|anyone|anywhere|everything|all) but, rather than, nor, forget, skip the, scratch, (cease|hold) (|my )fire
orders-word-correction =
    no, nope, oops, whoops, wait, sorry, actually, rather, instead, i mean, i meant, make (that|it), (scratch|cancel|strike|belay) that, never mind, nevermind, nvm, correction, typo, my bad, on second thought, er, err, cancel, undo, edit, upd
orders-word-asking = how, what, what's, which, why, where, who, whose, is, are, does, did, do (i|you|we), can, could, should, would, will (i|it|that), am i, any
orders-word-musing =
    if, unless, or, whether, maybe, perhaps, probably, might, may, could, couldn't, would, wouldn't, i'd, should, shouldn't, should've, (i|you|he|she) can, think, thought, wonder, consider, guess, not sure, idk, dunno, wish, hope, plan, need, wanted, forgot, remember,
    yesterday, tomorrow, later, earlier, usually, (last|next|previous) (time|turn|round|game|battle|match), (ready|about|prepare|tempted) to, hold on, hang on, (wait|just|give me|one) (|a )(sec|second|minute|moment|min), brb, afk, kidding, jk, pretend, feign, feint
orders-word-comment =
    lol, lmao, haha, hahaha, wow, omg, wtf, ugh, damn, dang, oof, ouch, yikes, hmm, hm, huh, meh, gg, tbh, imo, btw, kinda, op, nerf, bug, bot, button, rule, dice, rng, odds, chance, percent,
    is, isn't, are, aren't, was, wasn't, were, it's, that's, been, seem, feel, suck, too, very, really, way too, always, already, ever, such, pretty,
    nice, good, great, cool, bad, better, best, worse, worst, useless, broken, expensive, cheap, overpowered, unfair, lucky, unlucky, love, hate, i like, work, miss, bed, dinner, lunch, coffee, hi, hello, come on, c'mon, wait, hold
orders-word-keeping = save, keep, bank, reserve, hold back, leave
orders-word-summary = summary, total, action, ooc, order, turn, my turn, mechanics, mechanically, tldr, tl dr, in short, gm, for the (gm|bot), result, recap
orders-word-anytime = resign, surrender, give up, forfeit, concede, quit
orders-aloud = aloud, out loud

## Conditions

orders-anywhere-withdraw_order = (withdraw|cancel|scrap) (|my |the )(order|plan), cancel
orders-word-if = if, when, as soon as, in case
orders-word-else = otherwise, else, if not
orders-word-onward = continue, (go|carry|press|move) on, keep (going|moving|walking), anyway
orders-word-halt = stop, halt, stay(| put), stand still
orders-when-contact = (on|upon) (contact|sight)
orders-when-hit = on (|a )hit
orders-when-miss = on (|a )miss
orders-when-fall = on (|a )kill
orders-when-attacked = under (fire|attack)
orders-trigger-contact = see, spot, meet, notice, find, appear, show up, contact
orders-trigger-hit = hit, land, connect
orders-trigger-miss = miss
orders-trigger-fall = fall, die, dead, drop, kill, go down, is down
orders-trigger-attacked = attack, shot at, fired (on|at|upon), shoots, fires, ambushed

# Made of harmless words, and yet not harmless.
orders-word-unknown = over (his|her|their|the) (head|shoulder)

## Words that change nothing

orders-word-article = a, an, the, my, his, their, some
orders-word-filler =
    will, am, shall, want to, would like to, i'd like to, gonna, wanna, decide to, try, attempt, go ahead, time to, it, that, this, please, pls, plz, thanks, ok, okay, alright, yes, yeah, well, fine,
    so, now, just, only, also, once, immediately, right away, do, make, made, perform, start, begin, continue, of, over, here, there, this turn, straight, directly, side, direction, position,
    on the spot, in place, in a row, currently, own, else, nothing, anything, yet, for now, simply
orders-word-scenery = wall, corner, corridor, yard, crate, ground, floor, fog, shadow, dark, dust, place
orders-word-flavour =
    quickly, swiftly, fast, slowly, carefully, cautiously, warily, quietly, silently, softly, calmly, coolly, coldly, firmly, grimly, angrily, wildly, savagely, viciously, fiercely, desperately, smoothly, sharply, gently, deftly, nimbly,
    hastily, suddenly, briskly, steadily, boldly, casually, nervously, hard, low, deep, point blank, (with|in) all my (might|strength), for good measure, in return,
    quick, swift, careful, steady, clean, sharp, heavy, wide, short, trusty, old, fresh, new, full, empty, cold, little,
    head, jaw, nose, teeth, eye, neck, throat, chest, torso, body, center mass, centre mass, gut, belly, stomach, rib, heart, shoulder, arm, hand, finger, leg, knee, thigh, in the (face|back), right (in|into|at|under|between|through),
    belt, sheath, pocket, bag, pack, along, under, behind, across, near, beside, between,
    sigh, exhale, inhale, breathe, (take|took) a (|deep )breath, hold (my|his|her) breath, grin, smirk, smile, frown, squint, growl, snarl, roar, shout, yell, whisper, mutter, say, said, curse, swear, spit, nod, shrug, wince, laugh, chuckle,
    (grit|clench) (my|his|her) teeth, crouch, kneel, listen, focus, hesitate, without (hesitation|hesitating|thinking|a word), stay(| put), do nothing, duck, wink, grunt, cough, sneer, glare, yawn, gasp, scream, hiss, groan, sniff, whistle, hum, cackle, giggle, bow, salute, shiver, flinch, wrist, elbow, shin, lip, armour, armor, cloak, helm, helmet, lazily, furiously, gracefully, neatly, gingerly, stealthily, vicious, savage, sir, check (the|my|his|her) (mag|magazine|ammo),
    hurriedly, frantically, lightly, heavily, loudly, wearily, reluctantly, eagerly, cheerfully, happily, proudly, confidently, expertly, clumsily, awkwardly, brutally,
    ruthlessly, mercilessly, blindly, rapidly, promptly, instantly, abruptly, deliberately, methodically, patiently, politely, elegantly, noiselessly, soundlessly,
    wordlessly, darkly, wickedly, menacingly, defiantly, bravely, tightly, squarely, cleanly, real quick, in one (|smooth |fluid |swift )(motion|movement),
    without (warning|a sound), under (my|his|her) breath, brutal, fierce, wild, wicked, nasty, ugly, grim, smooth, fluid, neat, deft, rusty, battered, trembling, shaking,
    gloved, palm, chin, cheek, temple, skull, forehead, brow, ear, flank, kidney, collarbone, ankle, visor, breastplate, hood, hat, boot, sleeve, robe, coat, glove, flourish,
    bellow, howl, shriek, grumble, mumble, murmur, snort, scowl, grimace, pant, swore, spat, shudder, tremble, (wipe|mop) (my|his|her) brow, crack (my|his|her) knuckles,
    (narrow|roll) (my|his|her) eyes, (bite|lick) (my|his|her) lip, ring out, rang out,
    fingertip, (close|shut) (my|his|her) eyes

## Directions on the map, and then those that depend on which way one faces

orders-thing-grid-direction-n = north, northward, northern, n, up
orders-thing-grid-direction-ne = north(| )east, ne, up right
orders-thing-grid-direction-e = east, eastward, eastern, e, right
orders-thing-grid-direction-se = south(| )east, se, down right
orders-thing-grid-direction-s = south, southward, southern, s, down
orders-thing-grid-direction-sw = south(| )west, sw, down left
orders-thing-grid-direction-w = west, westward, western, w, left
orders-thing-grid-direction-nw = north(| )west, nw, up left
orders-side-ahead = ahead, forward, in front of me
orders-side-right = right
orders-side-back = back, backward, around, round, 180
orders-side-left = left
