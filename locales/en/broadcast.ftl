## The broadcast

setting-broadcast = Broadcast
cup-setting-broadcast = Broadcast
broadcast-name = Broadcast
broadcast-off = off
broadcast-late =
    { $delay ->
        [one] 1 round late
       *[other] { $delay } rounds late
    }
broadcast-warning = There is a broadcast: anyone, your opponent too, can see where every fighter stood { $delay ->
        [one] 1 round
       *[other] { $delay } rounds
    } ago. A fighter who stays put is exposed. You may watch it as well.
broadcast-changed = The terms have changed. { $warning }
broadcast-pick-again = { $change } Pick your kit again to agree, or leave.
broadcast-rematch = The rematch has a broadcast. Read the warning on its card, and tap Join there.
broadcast-dropped = The terms have changed: there will be no broadcast.
broadcast-not-yet = Before the first move
broadcast-refusal-off = This battle has no broadcast. It is turned on in the settings, before the battle begins.
question-undo-broadcast = The broadcast has run on since then, so everyone has seen positions that will be fresher than its delay allows
broadcast-begins = Begins in round { $round } · { $late }
broadcast-opening = The opening · { $late }
broadcast-after = Round { $round } · { $late }
broadcast-whole = The end of the battle

## In the chat

card-score = Hits · damage dealt · taken
card-score-fallen = fallen: { $fallen } of { $units }
card-broadcast = Broadcast: { $caption }
card-broadcast-command = To see it during the battle, send me /broadcast.
command-broadcast = The battle’s delayed broadcast

## In the Mini App

app-broadcast = Broadcast
app-watch-tabs = What to watch
app-watch-field = Field
app-watch-score = Score
app-watch-scoreboard = Scoreboard
app-watch-fighter = Fighter
app-watch-hits = Hits
app-watch-dealt = Dealt
app-watch-taken = Taken
app-watch-out = out
app-watch-fallen = fallen: { $fallen } of { $units }
app-watch-journal = Journal
app-watch-rewind = From the start
app-watch-fog = The map is in the fog of war, so only what everybody knows is shown here.
