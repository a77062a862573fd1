## Боты

computer-level = Уровень
computer-level-easy = Лёгкий
computer-level-normal = Обычный
computer-level-hard = Сильный
computer-name-easy = Лёгкий бот
computer-name-normal = Обычный бот
computer-name-hard = Сильный бот
computer-button = Боты
computer-add = Добавить бота
computer-remove = Убрать бота
computer-substitute = Отдать место боту
computer-autopilot = Бот за моих бойцов
computer-autopilot-hint = Вашими бойцами командует бот. Он знает только то, что знают они.
computer-autopilot-usage = бот лёгкий|обычный|сильный|вручную
computer-by-hand = Вручную
computer-pauses = В сцене остались одни боты, поэтому она на паузе: слово за ГМом.
computer-refusal-none = Ботов здесь нет.
computer-refusal-no-people = В бою одни боты. Нужен хотя бы один человек: игрок или ГМ.

## Тренировка

command-practice = Тренировка с ботом
practice-button = Тренировка с ботом
practice-headline = Тренировка: выберите комплект, и бой начнётся
practice-refusal-no-gm = В тренировке нет ГМ. Создайте бой командой /battle гм и добавьте в него ботов.
practice-usage = Не понимаю «{ $word }». Напишите /practice, затем правила ({ $rules }) и уровень ({ $levels }) — или просто /practice.
