## Профиль в мини-приложении

app-open-profile = Профиль
app-profile-tab-titles = Обзор
app-profile-tab-battles = Бои
app-profile-tab-kits = Комплекты
app-profile-tab-opponents = Соперники
app-profile-empty-title = Завершённых боёв пока нет
app-profile-empty-text = После первого боя здесь появятся ваши рейтинги, статистика и титулы. Их видите только вы.
app-profile-more = Показать ещё
app-profile-undated = без даты
app-profile-ratings = Рейтинги
app-profile-no-ratings = Рейтинга пока нет. В него идут бои с людьми — в группе или через /play.
app-profile-place = № { $place } из { $players }
app-profile-chart = Рейтинг после каждого боя
app-profile-after = Бой { $battle }, { $day }
app-profile-at-first = До первого боя
app-profile-course = С { $first } до { $last }. Максимум: { $highest }.
app-profile-all-time = Всё время
app-profile-latest = Последние { $count }
app-profile-record = Побед: { $wins }, ничьих: { $draws }, поражений: { $losses }.
app-profile-totals = Всего
app-profile-head-wins = Поб.
app-profile-head-draws = Нич.
app-profile-head-losses = Пор.
app-profile-head-kits = Комплект
app-profile-head-opponents = Соперник
app-profile-against-people = Против людей
app-profile-against-computer = Против бота
app-profile-against-scene = В сценах
app-profile-with-computer = против бота
app-profile-opponent-stranger = Бои через /play
app-profile-opponent-forgotten = Все, кто попросил их забыть
app-profile-no-records = Пока пусто. Сюда идут бои против людей и ботов.
app-profile-titles = Титулы: { $count }
app-profile-no-titles = Выиграйте турнир, и титул появится здесь.
app-profile-team = Команда: { $team }
app-profile-entrants = Участников: { $entrants }
app-profile-shared = первое место поделено
app-profile-battles = Боёв: { $count }
app-profile-allies = На вашей стороне: { $names }
app-profile-void = Аннулирован
app-profile-lesson = Урок
app-profile-part-gm = Вы — ГМ
app-profile-part-replaced = Вас заменили
app-profile-no-replay = Повтор больше не хранится

## В чате

command-profile = Мой профиль: рейтинги, статистика, титулы и все бои
profile-button-open = Открыть график
profile-button-titles = Титулы
profile-legend = Числа — это победы, ничьи и поражения.
profile-more-ladders = Остальные рейтинги — в мини-приложении: { $count }
