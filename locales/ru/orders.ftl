## Answers to a typed order

orders-empty = Не вижу здесь приказа. Напишите, что делаете, например: { $example }
orders-too-long = Слишком длинный приказ. Сократите его: предел по числу знаков — { $most }.
orders-too-many-steps = В приказе слишком много шагов. Оставьте не больше { $most }.
orders-too-vague = В приказе слишком много неясного. Назовите точно каждое действие и его цель.
orders-unknown = Не понимаю «{ $words }». Приказ пишется так: { $example }
orders-misspelt = Не понимаю «{ $words }». Может быть, «{ $nearest }»?
orders-negated = «{ $words }»: отрицания и условия в приказе не работают. Напишите только то, что делаете, например: { $example }
orders-anytime = «{ $words }» — не часть хода, для этого есть своя кнопка или команда. Чтобы сдаться, отправьте /resign.
orders-no-such-cell = Клетки «{ $words }» нет. На этой карте клетки от { $first } до { $last }.
orders-no-verb = «{ $words }»: допишите, что нужно сделать, например: { $example }
orders-clash = В «{ $words }» смешаны два действия. Оставьте одно или разделите их запятой.
orders-stray = Непонятно, к чему «{ $words }» в «{ $clause }». Уберите это или напишите отдельным действием через запятую.
orders-missing =
    «{ $words }»: { $kind ->
        [path] допишите, на какую клетку
        [cell] допишите клетку
        [number] допишите число
       *[choice] уточните вариант — так, как он назван на кнопке
    }.
orders-missing-choice = «{ $words }»: назовите один из вариантов — { $choices }.
orders-not-now = «{ $words }» — сейчас так нельзя. Ответьте на вопрос панели, например: { $example }
orders-not-acting = «{ $words }» сейчас не ходит. Уберите это или назовите того, чей ход.
orders-illegal = «{ $words }» — не получится. { $reason }
orders-not-there = «{ $words }» — не с той клетки: в этот момент вы стоите на { $cell }. Начните с неё или укажите только, куда идти.
orders-nobody = «{ $words }»: такой цели вы не видите. Назовите её так, как она подписана на панели.
orders-not-carried = «{ $words }»: такого у вас нет. Назовите то, что есть, или уберите это слово.
orders-not-held = «{ $words }»: в этот момент у вас в руках другое. Сначала смените оружие или уберите это слово.
orders-already-held = «{ $words }»: в этот момент это уже у вас в руках. Менять ничего не нужно.
orders-ambiguous = «{ $words }» можно понять по-разному. Что вы имеете в виду?
orders-ambiguous-and-more = «{ $words }» можно понять очень по-разному. Выберите вариант или напишите точнее.
orders-are-you-sure = { $question }
orders-figure = { $figure }

## The words of any order, in every ruleset. Those of all languages are accepted from everybody.
## Each message is a list with commas, and "шаг(|а)" stands for "шаг, шага".

orders-to = на, в, во, к, ко, до, по
# The last is a Latin letter.
orders-from = с, со, из, от, c
orders-via = через, по
orders-facing = лицом, глядя, смотря, взглядом
orders-and = и, а, плюс
orders-then = потом, затем, далее, дальше, после (этого|чего), в конце, наконец
orders-again = ещё, ещё раз, снова, опять, повторно, повторяю
orders-paces = клет(ка|ку|ки|ке|ок|кам), шаг(|а|ов)
orders-player = игрок(|а|у|е), бо(ец|йца|йцу), номер(|а|у)
orders-self = себя, себе, собой, меня, мне
orders-filler =
    я, мы, мой, моя, моё, сво(й|ю|ё|его|ей), его, её, него, неё, нему, ней, пожалуйста, спасибо, ну, так, ладно, ок,
    сейчас, теперь, сначала, сперва, просто, также, тоже, быстро, сразу, прямо, там, тут, здесь, оттуда, отсюда,
    хочу, буду, давай, дела(ю|ть|ет|й), сдела(ю|ть|л|ла|й), произв(ожу|одит|ести|ёл|ела), соверш(аю|ить|ил|ила),
    ход, точк(а|у|и|е), позици(я|ю|и), сторону, направлени(е|и), на месте,
    враг(|а|у), противник(|а|у), соперник(|а|у), цел(ь|и)
orders-negation = не, нет, ни, без, нельзя, вместо, если, или, либо, может, отмена, отставить
orders-resign = сда(юсь|ться|лся|лась|ёмся), капитулирую
orders-name-endings = а, я, у, ю, е, и, ы, ом, ем, ой, ей, ого, ому, ую
orders-times = раз(|а)
orders-times-2 = дважды
orders-times-3 = трижды
orders-times-4 = четырежды
orders-number-0 = ноль, нуль
orders-number-1 = од(ин|ну|на|ним|ной), перв(ого|ому|ый|ым|ая|ую|ой)
orders-number-2 = два, две, двумя, втор(ого|ому|ой|ым|ая|ую)
orders-number-3 = три, тремя, третий, треть(его|ему|им|я|ю|ей)
orders-number-4 = четыре, четырьмя, четвёрт(ого|ому|ый|ым|ая|ую|ой)
orders-number-5 = пять(|ю), пят(ого|ому|ый|ым|ая|ую|ой)
orders-number-6 = шесть(|ю), шест(ого|ому|ой|ым|ая|ую)
orders-number-7 = семь(|ю), седьм(ого|ому|ой|ым|ая|ую)
orders-number-8 = восемь(|ю), восьм(ью|ого|ому|ой|ым|ая|ую)
orders-number-9 = девять(|ю)
orders-number-10 = десять(|ю)

## Directions on the map, and then those that depend on which way one faces

orders-thing-grid-direction-n = север(|а|у), вверх, наверх
orders-thing-grid-direction-ne = северо(| )восток(|а|у), св, вверх вправо, вправо вверх
orders-thing-grid-direction-e = восток(|а|у), вправо, направо
orders-thing-grid-direction-se = юго(| )восток(|а|у), юв, вниз вправо, вправо вниз
orders-thing-grid-direction-s = юг(|а|у), ю, вниз
orders-thing-grid-direction-sw = юго(| )запад(|а|у), юз, вниз влево, влево вниз
orders-thing-grid-direction-w = запад(|а|у), влево, налево
orders-thing-grid-direction-nw = северо(| )запад(|а|у), сз, вверх влево, влево вверх
orders-side-ahead = вперёд
orders-side-right = вправо, направо
orders-side-back = назад, кругом
orders-side-left = влево, налево
