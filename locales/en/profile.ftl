## A profile, in the Mini App

app-open-profile = Profile
app-profile-tab-titles = Overview
app-profile-tab-battles = Battles
app-profile-tab-kits = Kits
app-profile-tab-opponents = Opponents
app-profile-empty-title = No finished battles yet
app-profile-empty-text = Your ratings, records and titles will be here after your first battle. Only you see them.
app-profile-more = Show more
app-profile-undated = date unknown
app-profile-ratings = Ratings
app-profile-no-ratings = No rating yet. Battles with people count for one, in a group or found with /play.
app-profile-place = No. { $place } of { $players }
app-profile-chart = Rating after each battle
app-profile-after = Battle { $battle }, { $day }
app-profile-at-first = Before the first battle
app-profile-course = From { $first } to { $last }. Highest: { $highest }.
app-profile-all-time = All time
app-profile-latest = Last { $count }
app-profile-record = Wins: { $wins }, draws: { $draws }, losses: { $losses }.
app-profile-totals = In all
app-profile-head-wins = Won
app-profile-head-draws = Drawn
app-profile-head-losses = Lost
app-profile-head-kits = Kit
app-profile-head-opponents = Opponent
app-profile-against-people = Against people
app-profile-against-computer = Against the computer
app-profile-against-scene = In scenes
app-profile-with-computer = against the computer
app-profile-opponent-stranger = Found with /play
app-profile-opponent-forgotten = All who asked to be forgotten
app-profile-no-records = Nothing yet. Battles against people and the computer count here.
app-profile-titles = Titles: { $count }
app-profile-no-titles = Win a tournament, and its title will be here.
app-profile-team = Team: { $team }
app-profile-entrants = Entrants: { $entrants }
app-profile-shared = shared title
app-profile-battles = Battles: { $count }
app-profile-allies = On your side: { $names }
app-profile-void = Voided
app-profile-lesson = Lesson
app-profile-part-gm = You were the GM
app-profile-part-replaced = You were replaced
app-profile-no-replay = The replay is no longer kept

## In the chat

command-profile = My profile: ratings, records, titles and all battles
profile-button-open = Open the chart
profile-button-titles = Titles
profile-legend = The figures are wins, draws and losses.
profile-more-ladders = Other ratings, which the Mini App shows: { $count }
