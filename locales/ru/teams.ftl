## Teams in a tournament

team-unnamed = Команда { $number }
team-subject = Команда «{ $name }»
team-result-win = побеждает команда «{ $name }»
team-headline-champion = Чемпионы — { $name }!
team-size =
    { $size ->
        [1] нет
       *[other] { $size } на { $size }
    }
team-match-battle = общий бой
team-match-duels = серия дуэлей
cup-setting-team_size = Команды
cup-setting-team_match = Матч команд
team-option-found = Создать команду
team-option-ask = В команду
team-option-field = Состав
team-option-invite = Позвать игрока
team-option-drop = Убрать игрока
team-option-rename = Переименовать
team-option-pass = Новый капитан
team-option-leave = Уйти из команды
team-option-withdraw = Снять команду
team-option-withdraw-confirm = Снять всю команду с турнира? В оставшихся матчах ей засчитают поражение.
team-param-name = Название команды
team-param-order = Номера игроков по порядку
team-param-team = Команда
team-param-member = Игрок

team-advice-alone = Вы записаны, но пока без команды. Создайте свою или попроситесь в чужую, иначе на старте вас распределят.
team-advice-alone-late = Чтобы сыграть в этом сезоне, создайте команду или попроситесь в чужую. Срок — { $date }.
team-advice-too-late = Запись закрыта, а вы без команды. Вас ещё может взять команда, из которой кто-то ушёл.
team-advice-short = Не хватает игроков: { $count }.
team-advice-short-late = Не хватает игроков: { $count }. Команда вступит в сезон, как только соберётся. Срок — { $date }.

## Its officials

cup-command-expel = Отстранить игрока
cup-hint-expel = Убирает одного игрока насовсем. Его команда играет дальше.
cup-usage-expel = отстранить ИГРОК
cup-command-captain = Назначить капитана
cup-hint-captain = Делает игрока капитаном его команды.
cup-usage-captain = капитан ИГРОК
cup-command-rename = Переименовать
cup-hint-rename = Даёт команде другое название.
cup-usage-rename = переименовать КОМАНДА НАЗВАНИЕ
cup-audit-expel = отстраняет игрока: { $name }
cup-audit-captain = назначает капитана: { $name }
cup-audit-rename = переименовывает команду, теперь это «{ $name }»

## Questions

team-ask-begin = Начать сейчас? Не все игроки в полных командах, поэтому команды соберутся сами. Всего команд будет: { $count }.
team-ask-begin-short = Неполные команды дополнятся или распадутся: { $teams }.
team-ask-begin-unattached = Игроков без команды: { $count }.
team-ask-begin-left-out = Останутся без места: { $count }.
team-ask-leave = { $name }, уйти из команды «{ $team }» и из турнира? Вернуться будет нельзя.
team-ask-expel = { $name } насовсем покинет команду «{ $team }» и турнир. Отстранить?
team-ask-gives-up = Это значит уступить место в матче { $match } и сдаться, если бой уже идёт.
team-ask-short = Команде будет не хватать игроков.
team-ask-last = В команде никого не останется, и в оставшихся матчах ей засчитают поражение.
team-ask-withdraw = Снять с турнира всю команду «{ $name }»?
team-ask-pass = Капитаном команды «{ $team }» вместо вас станет { $name }. Согласны?

## What people are told in private

team-notice-joined = { $name } теперь в команде «{ $team }».
team-notice-accepted = Теперь вы в команде «{ $team }».
team-notice-left = { $name } больше не в команде «{ $team }».
team-notice-left-short = { $name } больше не в команде «{ $team }», и игроков теперь не хватает. Команда играет дальше, а вы можете позвать кого-нибудь нового.
team-notice-captain = Теперь вы капитан команды «{ $team }» и выбираете состав на каждый матч.
team-notice-captain-missed = Вы пропустили матч и не дали о себе знать, поэтому капитан команды «{ $team }» теперь { $name }.
team-notice-made-up = Команды собраны. Вы играете за «{ $team }»: { $names }. Капитан — { $captain }.
team-notice-left-out = Турнир начался без вас: на ещё одну команду не хватило игроков.
team-notice-no-teams = Турнир больше не командный. Вы остаётесь в нём и играете за себя.
team-notice-now-teams = Турнир теперь командный, { $size } на { $size }. Создайте команду или вступите в чужую, иначе на старте вас распределят.
team-notice-no-room = Команды стали меньше, и в команде «{ $team }» для вас нет места. Вы остаётесь в турнире без команды.
team-notice-field = Заявите состав на матч { $match }. Соперники увидят его, только когда заявят свой. Не заявите — команда сыграет в нынешнем порядке.
team-notice-field-soon = Время на заявку состава на матч { $match } почти вышло.
team-notice-field-missed = Состав на матч { $match } не заявлен, поэтому команда играет в нынешнем порядке.
team-notice-reserve = В матче { $match } вы в запасе. Я позову вас, если кто-то из команды не придёт.
team-notice-called-up = { $name } не играет в матче { $match }, и на замену выходите вы.
team-notice-missed = Вы не явились на матч { $match } вовремя, и он идёт без вас.
team-notice-missed-replaced = Вы не явились на матч { $match } вовремя, и вместо вас выходит игрок из запаса.
team-notice-unopposed = В матче { $match } соперникам некого выставить против вас: в своей дуэли у вас техническая победа.
team-notice-result = Матч { $match } окончен: { $result }.
team-notice-decider = В матче { $match } равный счёт. Всё решит дуэль: { $first } — { $second }.
team-notice-asked = { $name } просится в команду «{ $team }».
team-notice-invited = { $name } зовёт вас в команду «{ $team }».
team-notice-turned-away = У капитана команды «{ $team }» нет для вас места. Вы остаётесь в турнире без команды.
team-notice-withdrawn = Капитан снимает команду «{ $team }» с турнира. Если из-за этого прервётся ваш бой, ваш рейтинг не снизится.
team-notice-disqualified = Вашу команду дисквалифицировали. В оставшихся матчах ей засчитано поражение.
team-notice-expelled = Судья отстраняет вас от турнира.
team-notice-renamed = Судья меняет название вашей команды. Теперь это «{ $team }».
team-notice-captain-changed = По решению судьи капитан команды «{ $team }» теперь не вы, а { $name }.
team-notice-substitute = { $old } уступает вам место в команде «{ $team }». Когда будет матч, я позову вас.
team-notice-replaced = В вашей команде замена: { $old } уходит, { $new } приходит.

## Refusals

team-refusal-long-name = Название слишком длинное. Знаков в нём может быть не больше { $most }.
team-refusal-name-fixed = После жеребьёвки название не меняют. Сменить его может судья.
team-refusal-no-teams = Этот турнир не командный. До старта организатор может изменить это в настройках.
team-refusal-no-team = Вы не в команде.
team-refusal-in-team = Вы уже в команде. Сначала уйдите из неё.
team-refusal-too-many = Мест больше нет: команд в этом турнире может быть не больше { $most }.
team-refusal-none-open = Сейчас ни в одной команде нет мест. Создайте свою.
team-refusal-full = В этой команде нет мест: вместе с запасными в ней может быть не больше { $most } игроков.
team-refusal-fixed = Команда уже в сетке, и её игроки не меняются. Отстранить или заменить игрока может судья.
team-refusal-gone = Эта команда выбыла из турнира.
team-refusal-has-played = Вы уже были в команде на этом турнире, и в другую вступить нельзя.
team-refusal-has-overseen = Вам видны бои этого турнира без тумана, поэтому играть в нём нельзя.
team-refusal-waits-to-play = { $name } есть в списке участников и ещё может сыграть. Чтобы судить сезон, нужно сначала из него выйти.
team-refusal-not-captain = Это может только капитан команды.
team-refusal-already-captain = { $name } уже капитан.
team-refusal-not-seeded = Вашей команды ещё нет в сетке.
team-refusal-no-choice = В вашей команде играют все, поэтому выбирать состав не нужно.
team-refusal-nobody = В вашей команде больше никого нет.
team-refusal-all-taken = Сейчас никто не ищет команду. Отправьте ссылку на команду тем, кого хотите позвать.
team-refusal-turned-away = Капитан этой команды вас не берёт. Попроситесь в другую или создайте свою.
team-refusal-asked = Вы уже просились в эту команду. Дело за её капитаном.
team-refusal-too-late = На матч { $match } составы больше не принимаются, поэтому ничего не изменилось.
team-refusal-bad-lineup = Назовите игроков своей команды, каждого по разу. Их должно быть не меньше { $count }.
team-refusal-blank-name = В названии команды нужен хотя бы один видимый знак.
team-refusal-name-taken = Такое или очень похожее название уже занято. Выберите другое.
team-refusal-small-map = Для общего боя нужны карты, где хватит места на { $seats } бойцов. Выберите карты побольше или серию дуэлей.
team-refusal-none-yet = Команд пока нет.
