## A player's night

command-night = Your time zone and night
night-button = My night
night-none = No night
night-set = Your night: { $hours }, { $zone }
night-off = You have no night, so your clock never stops
night-no-zone = Set your time zone, and your clock will stop at night
night-about = When a turn lasts an hour or more, your clock stands still during your night, and my messages come without a sound. A night is at most { $most } hours. A battle keeps the night that you had when it began, and a tournament’s playing hours take its place. Others are not told your zone, but they see when your time runs out.
night-until-zone = Until you set a zone, I use that of the battle’s group, if it has one.
night-typing = Tap a city and the hours, or type your own: /night 23:30-7 Europe/Lisbon
night-cities = Los Angeles, Chicago, New York, London, Berlin, Kyiv, Moscow, Kolkata, Sydney
night-refusal-bad-zone = I do not know the time zone “{ $zone }”. Give a large city, or a zone such as Europe/London or UTC+3.
night-refusal-bad-hours = Give the night’s start and end on a 24-hour clock, such as 23-8 or 23:30-7:00.
night-refusal-too-long = A night lasts at most { $most } hours, and { $hours } is longer. Use a 24-hour clock, as in 23-8.

app-days = { $days } d { $hours } h
app-night = My night
app-night-use-zone = Use this phone’s zone: { $zone }
app-night-stopped = Night: your clock is stopped until { $time }
app-night-own = Other hours or another zone
app-night-hours = From and until, such as 23:30-7:00
app-night-zone = A city, or a zone such as UTC+3
