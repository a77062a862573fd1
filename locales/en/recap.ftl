## How a battle ended

recap-finish =
    Round { $round }: { $name } { $how ->
        [shot] { $cells ->
            [0] fires
            [1] fires point-blank
           *[other] fires from { $cells } cells away
        }
        [strike] lands the last blow
       *[harm] brings gear into play
    } ({ $harm }), and { $victim } is out.
recap-harm =
    { $rules ->
        [frames] { $amount ->
            [one] { $amount } hit
           *[other] { $amount } hits
        }
       *[other] { $amount } damage
    }
recap-resigned = { $name } resigns in round { $round }.
recap-timed-out = { $name } runs out of time in round { $round }.
recap-removed = In round { $round }, a GM’s decision puts { $name } out.
recap-fell = Round { $round }: { $how }
recap-out = { $name } is out.
recap-stopped = The battle is brought to an end in round { $round }.
recap-lead =
    { $when ->
        [first] The lead is taken in the first round and never given up
        [last] It all turns in the last round
       *[between] The winning lead is taken in round { $round }
    }: the score is { $own }:{ $other }.
recap-lasted = The battle ends in round { $round }.
recap-heaviest = The battle lasts to round { $last }. The best blow by { $name } comes in round { $round } ({ $harm }).

## How it went

recap-comeback = A comeback: in round { $round }, health stood at { $own } against { $other }.
recap-flawless = A win without a scratch.
recap-hits =
    { $attacks ->
        [0] no attacks
       *[other] { $hits } of { $attacks }
    }
recap-duel = Hits: { $name } — { $own }, { $rival } — { $other }.
recap-sides =
    Hits: { $count ->
        [one] the winner
       *[other] the winners
    } — { $own }, the others — { $other }.
recap-everyone = Hits on all sides: { $all }.
recap-no-attacks = Not a single attack was made.

## A tournament's results

recap-deciding = The deciding battle:
recap-corrected = This result no longer stands.
recap-final = The final, from first move to last
recap-no-animation = I may not send animations here, but you can get it in a private chat with me.
