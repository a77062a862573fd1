## Energy's verbs, by action. One that is listed under several actions may mean any of them, the first most likely.

-energy-hit =
    атаковать, бить, ударить, ударять, лупить, напасть, нападать, добивать, добить,
    пробивать, пробить, поражать, поразить, долбить, колотить, молотить, дубасить
-energy-use = использовать, применять, применить, юзать, юзнуть, давать, дать
-energy-deal =
    { -energy-use }, наносить, нанести, проводить, провести, обрушивать, обрушить, отвесить, отвешивать, добавить, добавлять, отвечать, ответить,
    угощать, угостить, награждать, наградить, встречать, встретить, (пускать|пустить) в (ход|дело), влепить, влеплять
-energy-cast = (|с|на)колдовать, (|с|за)кастовать, кастануть, кастану, каст
-energy-hurl =
    { -energy-deal }, кидать, кинуть, бросать, бросить, пускать, пустить, (за|вы)пускать, (за|вы)пустить, швырять, швырнуть, метать, метнуть, посылать, послать, отправлять, отправить, направлять, направить,
    (|со)творить, читать, прочитать, произносить, произнести, (|с)плести, сплетать, призывать, призвать, жахнуть, шарахнуть, бахнуть, долбануть, жечь, стрелять,
    насылать, наслать, жахать, шарахать, бахать, пулять, пульнуть, шмалять, шмальнуть, выстрелить, высвобождать, высвободить, вызывать, вызвать, накладывать, наложить,
    окатить, обдать, поджарить, поджаривать
-energy-magic = магия, заклинание, заклятие, заклятье, чары, спелл, колдовство, магический(| атака| удар), магией, заклинанием, закл, заклом, заклы
-energy-spell = магия|заклинание|заклятие|заклятье|чары|спелл|магический
-energy-heal =
    (|под|вы|по)лечить(|ся), подлечиваться, лечение, (|от|под)хилиться, хилить, хил, (восстанавливать|восстановить|поправить|поправлять) (здоровье|хп),
    лечу (себя|раны)
orders-verb-energy-move = { -orders-walk }, { -orders-travel }
orders-verb-energy-weapon_attack =
    { -energy-hit }, рубить, рубануть, (|у|про|за)колоть, кольнуть, резать, сечь, рассекать, полоснуть, пронзать, пронзить, проткнуть, протыкать, ткнуть, тыкать, пырнуть,
    тычу, тычет, рассечь, полосовать, резануть, разрубать, разрубить, зарубить, кромсать
orders-verb-energy-ordinary_attack = { -energy-hit }, врезать, вмазать, втащить, стукнуть, двинуть в, заехать, (двинуть|съездить) (ему|ей), заезжать, вдарить, вломить, (дать|давать) (|ему |ей )(в|по) (морда|рожа|лицо|челюсть|нос|зуб|глаз|ухо)
orders-verb-energy-advanced_attack = { -energy-hit }, пинать, пнуть
orders-verb-energy-medium_magic = { -energy-hit }, { -energy-cast }
orders-verb-energy-weak_magic = { -energy-hit }, { -energy-cast }
orders-verb-energy-strong_magic = { -energy-hit }, { -energy-cast }
orders-verb-energy-medicine = { -energy-heal }, перевязывать(|ся), перевязать(|ся)
orders-verb-energy-herb = { -energy-heal }
orders-verb-energy-healing_magic = { -energy-heal }, исцелять(|ся), исцелить(|ся), исцеление
orders-verb-energy-energy_magic =
    (восстанавливать|восстановить|восполнять|восполнить|пополнять|пополнить|восстановление|регенить|реген|возвращать|вернуть|поднять|поднимать) (|себе |свой )(энергия|сила|мана),
    (придавать|придать) (|себе )сил, медитировать, подзаряжаться, подзарядиться, энергию (восстанавливаю|восполняю)
orders-verb-energy-end_turn = { -orders-end }
orders-verb-energy-dodge =
    уклоняться, уклониться, уклонение, уклон, уворачиваться, увернуться, уворот, додж, доджить, (уходить|уйти) (от|из-под) (удар|атака),
    увёртываться, увиливать, увильнуть, извернуться, изворачиваться, поднырнуть, подныривать,
    (уходить|уйти) с линии (удар|атака)
orders-verb-energy-magic_dodge = телепортироваться, телепорт, блинк
orders-verb-energy-take_hit =
    (принимать|принять|держать|выдержать|получать|пропускать|пропустить|ловить|терпеть) (|этот )(удар|урон|атака), (|по|с|вы)терпеть, (|с)танковать, (пусть|пускай) (бьёт|бьют|рубит|попадает), (принимать|принять) на (себя|грудь),
    (брать|взять) (|удар )на себя, удар (беру|принимаю)(| на себя), (снести|сносить) удар
orders-verb-energy-standing_answer = автоуклонение, автоответ

## Verbs that need another word to name the action

orders-light-energy-weapon_attack =
    { -energy-deal }, вонзать, вонзить, втыкать, воткнуть, всадить, всаживать, махать, махнуть, взмахнуть, опускать, опустить, достать, доставать,
    обрушиваться, обрушиться
orders-light-energy-ordinary_attack = { -energy-deal }, прописать, прописывать, зарядить, заряжать, впечатать, впечатывать
orders-light-energy-advanced_attack = { -energy-deal }, врезать, прописать, прописывать, зарядить, заряжать
orders-light-energy-medium_magic = { -energy-hurl }, удар
orders-light-energy-weak_magic = { -energy-hurl }, удар
orders-light-energy-strong_magic = { -energy-hurl }, удар
orders-light-energy-medicine =
    { -energy-use }, (|вы)пить, выпивать, принимать, принять, глотать, глотнуть, проглотить, глоток, хлебнуть, отхлебнуть, осушить, осушать, опрокинуть, опрокидывать, доставать, достать, съесть, ем, допивать, допить, хлебать,
    откупоривать, откупорить, вливать, влить, прихлёбывать, отпить, отпивать, заглатывать, хлопнуть, выхлебать
orders-light-energy-herb = { -energy-use }, срывать, сорвать, рвать, собирать, собрать, подбирать, подобрать, брать, взять, ем, съедать, съесть, жевать
orders-light-energy-healing_magic = { -energy-use }, { -energy-cast }, { -energy-magic }
orders-light-energy-energy_magic = { -energy-use }, { -energy-cast }, { -energy-magic }, восстанавливать(|ся), восстановить(|ся)
orders-light-energy-magic_dodge = { -energy-use }, { -energy-magic }, уклоняться, уклониться, уклонение, уклон, уворачиваться, увернуться, уворот, додж, уходить, уйти, (уходить|уйти) (от|из-под) (удар|атака)
orders-light-energy-standing_answer = уклоняться, уворачиваться

## Words that lead up to an action, narrow a verb down, or stand for it

orders-prelude-energy-weapon_attack = замахиваться, замахнуться, размахнуться, размахиваться, замах, (заносить|занести|выхватывать|выхватить|обнажать|обнажить) (меч|клинок|рапира|топор)
orders-prelude-energy-ordinary_attack = замахиваться, замахнуться, размахнуться, размахиваться
orders-prelude-energy-dodge = отскакивать, отскочить, отпрыгивать, отпрыгнуть, уходить, уйти, отшатнуться, нырять, нырнуть, перекатываться, перекатиться, откатываться, откатиться, отклоняться, отклониться, отпрянуть
orders-armed-energy-weapon_attack = оружие, оружейный, меч, клинок, рапира, шпага, топор, секира, посох, копьё, кинжал, лезвие, остриё, сталь
orders-manner-energy-ordinary_attack = кулак, рукой, голыми руками, без оружия, хук, апперкот, джеб, пощёчина, оплеуха, обычка, (обыкновенный|обычный|простой|базовый) атака
orders-manner-energy-advanced_attack = продвинутый, продвинуть, приём, приёмчик, спецприём, ногой, с ноги, коленом, пинок, подсечка, комбо
orders-manner-energy-medium_magic = { -energy-magic }, ср маг, средней (силы|мощи)
orders-manner-energy-weak_magic = { -energy-magic }
orders-manner-energy-strong_magic = { -energy-magic }
orders-manner-energy-medicine =
    лекарство, зелье, эликсир, снадобье, аптечка, хилка, лечилка, микстура, склянка, пузырёк, (зелье|эликсир) (лечение|здоровье|исцеление), зелька, зельице,
    банка, бутылёк, флакон, фляга, отвар, настойка, бальзам
orders-manner-energy-herb = трава, травка
orders-manner-energy-healing_magic = ({ -energy-spell }) (исцеление|лечение), (лечебный|целительный|исцеляющий) ({ -energy-spell })
orders-manner-energy-energy_magic = ({ -energy-spell }) (энергия|восстановление), энергетический ({ -energy-spell }), энергомагия, на энергию, восстановление
orders-manner-energy-magic_dodge = магией, магически, магический, (с помощью|при помощи|с использованием) ({ -energy-spell }), заклинанием, маг (уклонение|уворот)
orders-epithet-energy-ordinary_attack = обыкновенный, обычный, простой
orders-epithet-energy-advanced_attack = сложный
orders-epithet-energy-weak_magic = слабый, слабенький, малый, лёгкий
orders-epithet-energy-medium_magic = средний, средненький
orders-epithet-energy-strong_magic = сильный, мощный, сильнейший

## Nouns that a verb may take, that may be counted, or that stand alone

orders-deed-energy-weapon_attack = атака, удар, выпад, укол, взмах
orders-deed-energy-ordinary_attack = атака, удар
orders-deed-energy-advanced_attack = атака, удар
orders-deed-energy-medium_magic = атака
orders-deed-energy-weak_magic = атака
orders-deed-energy-strong_magic = атака

## Answers that stand alone, and the answer to the dodge question in advance

orders-answer-energy-end_turn = { -orders-done }, жду, стою, отдыхаю, перевожу дух, ничего не делаю
orders-answer-energy-dodge = да, ага, конечно
orders-answer-energy-take_hit = нет, не, неа, не надо, принимаю, стою, не буду
orders-choice-energy-ask = (|всегда )спрашивать
orders-choice-energy-sensible = по ситуации, с умом, авто, автоматически
orders-choice-energy-dodge = всегда
orders-choice-energy-magic_dodge = всегда магией, всегда уклоняться магией
orders-choice-energy-take_hit = никогда(| не уклоняться)

## Things on the field, by the keys of their names

orders-thing-energy-herb = трава, травка
orders-thing-energy-kit-knight = рыцарь
orders-thing-energy-kit-duellist = дуэлянт, дуэлянтка
orders-thing-energy-kit-mage = маг, волшебник, волшебница, чародей, чародейка, колдун, колдунья, ведьма
orders-thing-energy-kit-healer = целитель, целительница
orders-thing-energy-kit-berserker = берсерк
orders-filler-energy-words = целебный, лечебный, самый, в сторону

## The parts of an order that is shown as an example

orders-example-energy-move = иду на { $cell }
orders-example-energy-weapon_attack = бью оружием по { $cell }
orders-example-energy-medium_magic = бью средней магией по { $cell }
orders-example-energy-energy_magic = восстанавливаю энергию
orders-example-energy-end_turn = конец хода
orders-example-energy-dodge = уклоняюсь
