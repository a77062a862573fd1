## Spectators and commentators, in both front ends

refusal-many-spectators = Сейчас слишком много зрителей. Попробуйте через минуту.

commentary-names = Комментаторы: { $names }
commentary-terms =
    Комментаторы видят весь бой сразу и без тумана: позиции, комплекты и приказы. Переговоров и меток команды, приказов наперёд и личных слов ГМа они не видят и ничего не могут изменить.

    Пересказать увиденное игроку им ничто не мешает, поэтому соглашайтесь, только если доверяете им. { $watch ->
        [if_accepted] Организатор тоже играет, поэтому без согласия хотя бы одного игрока они увидят не больше зрителей, а бой не пойдёт в рейтинг.
       *[anyway] Если хотя бы один игрок не согласится, они всё равно будут смотреть, но бой не пойдёт в рейтинг.
    }
commentary-all-accept = Все игроки согласны на комментаторов.
commentary-not-yet = Пока без согласия на комментаторов: { $names }. Без него бой не пойдёт в рейтинг.
commentary-unrated = Бой не идёт в рейтинг. Без согласия на комментаторов: { $names }.
commentary-accepted-by = Согласны: { $count } из { $all }. Бой идёт в рейтинг, только если согласны все его игроки.
commentary-headline-waiting = Игроки ещё не ответили
commentary-add = Позвать комментатора
commentary-add-hint = Комментатор увидит весь бой и уже не сможет здесь играть, даже если его убрать. У каждого игрока спросят согласие.
commentary-add-whom = @ник
commentary-remove = Убрать комментатора
commentary-remove-confirm = Убрать комментатора? Этот человек станет обычным зрителем, но играть здесь всё равно не сможет.
commentary-whom = Кого убрать?
commentary-accept = Согласиться
commentary-decline = Без рейтинга

commentary-log-named = Весь бой без тумана видят комментаторы: { $names }.
commentary-log-unaccepted = Весь бой без тумана видят комментаторы: { $names }. Согласны на это не все игроки, поэтому бой не идёт в рейтинг.
commentary-log-shut-out = Не все игроки согласны на комментаторов ({ $names }), поэтому те видят не больше зрителей, а бой не идёт в рейтинг.
commentary-log-removed = { $name } больше не комментирует этот бой.

commentary-part-named = Вы комментатор. Когда бой начнётся, вы увидите его без тумана, но играть в нём не сможете. Не рассказывайте игрокам, что видите.
commentary-part-removed = Вы больше не комментируете этот бой.
commentary-notice-named = Вы комментатор: увидите матчи без тумана, но играть в этом турнире не сможете. Если организатор тоже играет, вам откроются только бои, где согласны все игроки. Не рассказывайте игрокам, что видите. Идущие матчи покажет /commentators.
commentary-notice-removed = Вы больше не комментируете этот турнир.
commentary-notice-asked = { $name } теперь комментатор и может увидеть ваши бои без тумана. В рейтинг они пойдут, только если вы согласны. Ответить можно через /commentators или перед первым матчем.

commentary-refusal-none = Комментаторов здесь нет.
commentary-refusal-already = Этот человек уже комментатор.
commentary-refusal-plays = Этот человек здесь играет и комментировать не может.
commentary-refusal-official = ГМ, организатор турнира и судья не могут быть ещё и комментаторами.
commentary-refusal-unknown = Бот не знает этого человека. Пусть сначала напишет боту. А в группе можно ответить на его сообщение командой /commentators.
commentary-refusal-full = Комментаторов может быть не больше { $most }. Сначала уберите кого-нибудь.
commentary-refusal-namings = Больше звать комментаторов здесь нельзя. Предел приглашений: { $most }.
commentary-refusal-late = Комментаторов зовут до начала, а сейчас уже поздно.
commentary-refusal-late-answer = Бой уже начался, отвечать поздно.
commentary-refusal-not-host = Комментаторов выбирает организатор.
commentary-refusal-not-gm = Комментаторов выбирает ГМ.
commentary-refusal-match = Комментаторы у матча общие с турниром, и выбирает их там организатор.
commentary-refusal-not-here = Комментаторы бывают только в обычном бою и в турнире.
commentary-refusal-not-player = Согласие на комментаторов нужно только от игроков. Сначала вступите.
commentary-refusal-accepted = Вы уже согласились на этих комментаторов, и это окончательно.
commentary-refusal-declined = Вы уже выбрали игру без рейтинга.
commentary-refusal-changed = С тех пор позвали ещё одного комментатора. Посмотрите на список и ответьте снова.
commentary-refusal-only-watches = Комментатор только смотрит и действовать не может.
commentary-refusal-barred = Кого позвали комментатором, тот уже не может здесь ни играть, ни быть ГМом или судьёй.
commentary-refusal-shut-out = Не все игроки этого боя согласны на комментаторов, поэтому смотреть его можно только как зритель.
commentary-refusal-not-commentator = Вы здесь не комментатор.

## The chat

command-commentators = Позвать комментаторов или согласиться на них
commentary-chat-nobody = Комментаторов нет.
commentary-chat-nobody-yet = Комментаторов нет. До начала их может позвать организатор или ГМ.
commentary-chat-how = Чтобы позвать комментатора, отправьте /commentators @ник или ответьте этой командой на его сообщение.
commentary-chat-named = { $name } теперь комментатор. Я спрошу согласие у игроков.
commentary-chat-question = Согласны?
commentary-chat-accepted = Вы согласились.
commentary-chat-declined = Вы не согласились и играете без рейтинга.
commentary-chat-live = Нажмите на матч, чтобы следить за ним здесь без тумана.
commentary-chat-removed = Этот человек больше не комментатор.
commentary-chat-following = Буду обновлять панель этого матча здесь.
commentary-button = Комментаторы
card-watching = Смотрят в приложении: { $count }

## The Mini App

app-commentators = Комментаторы: { $names }
app-commentators-what = Что они видят?
app-commentating = Вы комментатор и видите всё.
app-watching = Смотрят: { $count }
