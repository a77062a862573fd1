## Вызов в любом чате

challenge-title = { $rules } · { $pace } на ход
challenge-heading = { $name } вызывает на дуэль!
challenge-how = Сразится тот, кто первым примет вызов.
challenge-expires = Вызов истечёт
challenge-accept = Принять
challenge-withdraw = Отозвать
challenge-again = Новый вызов
challenge-button = Вызвать друга
challenge-unread = Не понимаю «{ $words }». Подсказка
challenge-start-first = Сначала запустите бота
challenge-accepted = Дуэли быть! Выберите комплект в личном чате со мной.
challenge-headline =
    { $status ->
       *[preparing] Вызов принят. Дуэль начнётся, когда оба выберут комплекты
        [cancelled] Дуэль отменена. Проигравших нет
        [expired] Дуэль не состоялась: не все выбрали комплект вовремя. Проигравших нет
    }
card-kits-needed = Если комплекты выберут не все, бой отменится
challenge-closed =
    { $fate ->
        [accepted] Этот вызов приняли в другом сообщении.
        [withdrawn] Вызов отозван.
       *[expired] Вызов истёк.
    }
challenge-help = Вызвать на дуэль можно в любом чате, даже если меня там нет: наберите @{ $bot } и пробел и выберите дуэль из списка. Можно добавить правила, время на ход и карту: «@{ $bot } арена 10 мин». Когда вызов примут, я позову вас обоих выбирать комплекты.

## Отказы

challenge-refusal-unknown = Этот вызов больше не действует. Попросите новый.
challenge-refusal-own = Это ваш собственный вызов. Дождитесь, пока его примут, или нажмите «Отозвать».
challenge-refusal-not-yours = Отозвать вызов может только его автор.
challenge-refusal-busy = У автора вызова слишком много незаконченных боёв. Попробуйте позже.
challenge-refusal-too-late = Вызов уже приняли. Пока дуэль не началась, из неё можно выйти в личном чате со мной.
challenge-refusal-no-gm = В этой дуэли ГМа нет. Бой с ГМом создаёт команда /battle gm.
challenge-refusal-closed =
    { $fate ->
        [accepted] Этот вызов уже приняли.
        [withdrawn] Этот вызов отозван.
       *[expired] Этот вызов истёк.
    } Бросьте свой: наберите @ и моё имя.
