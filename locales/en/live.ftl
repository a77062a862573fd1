## A tournament's running battles

app-tournament-running = Live now: { $count }
app-tournament-running-title = Live now
app-tournament-running-all = See all
app-tournament-running-none = No battle is being played now.
app-tournament-running-preparing = Picking kits
app-tournament-running-paused = Paused
app-tournament-running-round = Battle round { $round }
app-tournament-running-round-of = Battle round { $round } of { $last }
app-tournament-running-watching = Watching: { $count }
app-tournament-running-dealt = damage dealt
app-tournament-running-points = points
app-tournament-running-fallen = fallen
app-tournament-running-health = Health: { $percent }%

command-live = The tournament’s matches that are being played now
live-refresh = Refresh
live-more = Other battles
live-headline-called = The players have been called, and are picking their kits
