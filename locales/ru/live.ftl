## Идущие бои турнира

app-tournament-running = Сейчас идут: { $count }
app-tournament-running-title = Сейчас идут
app-tournament-running-all = Все бои
app-tournament-running-none = Сейчас ни один бой не идёт.
app-tournament-running-preparing = Выбор комплектов
app-tournament-running-paused = Пауза
app-tournament-running-round = Раунд { $round }
app-tournament-running-round-of = Раунд { $round } из { $last }
app-tournament-running-watching = Зрителей: { $count }
app-tournament-running-dealt = урон
app-tournament-running-points = очки
app-tournament-running-fallen = выбыло
app-tournament-running-health = Здоровье: { $percent }%

command-live = Матчи турнира, которые идут сейчас
live-refresh = Обновить
live-more = Другие бои
live-headline-called = Игроки вызваны на матч и выбирают комплекты
