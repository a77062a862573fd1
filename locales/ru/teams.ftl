## Teams in a tournament

team-unnamed = Команда { $number }
team-size =
    { $size ->
        [1] нет
       *[other] { $size } на { $size }
    }
team-match-battle = общий бой
team-match-duels = серия дуэлей

## What people are told in private

team-notice-joined = { $name } теперь в команде «{ $team }».
team-notice-accepted = Теперь вы в команде «{ $team }».
team-notice-left = { $name } больше не в команде «{ $team }».
team-notice-left-short = { $name } больше не в команде «{ $team }», и игроков теперь не хватает. Команда играет дальше, а вы можете позвать кого-нибудь нового.
team-notice-captain = Теперь вы капитан команды «{ $team }» и выбираете состав на каждый матч.
team-notice-captain-missed = Вы не заявили состав и пропустили матч, поэтому капитан команды «{ $team }» теперь { $name }.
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
team-notice-unopposed = В матче { $match } соперникам некого выставить против вас: у вас техническая победа.
team-notice-decider = В матче { $match } равный счёт. Всё решит дуэль: { $first } — { $second }.

## Refusals

team-refusal-blank-name = В названии команды нужен хотя бы один видимый знак.
team-refusal-name-taken = Такое или очень похожее название уже занято. Выберите другое.
team-refusal-small-map = Для общего боя нужны карты, где хватит места на { $seats } бойцов. Выберите карты побольше или серию дуэлей.
