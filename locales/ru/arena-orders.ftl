## The Arena's verbs, by action. One that is listed under several actions may mean any of them, the first most likely.

-arena-shoot =
    стрелять, выстрелить, выстреливать, стрельнуть, пострелять, обстрелять, обстреливать, расстреливать, пристрелить, подстрелить, огонь, (открывать|открыть|вести) огонь, палить, пальнуть,
    шмалять, шмальнуть, бахнуть, бахать, жахнуть, садить, (жать|нажать|нажимать|давить|надавить|выжать|выжимать) (|на )(спуск|курок|крючок|спусковой крючок), (спустить|спускать) курок, атаковать, атака
-arena-hit = бить, ударить, ударять, лупить, всадить, всаживать, дать, давать, добивать, добить, выпустить, выпускать, послать, посылать, отправить, отправлять, разрядить, разряжать, использовать
orders-verb-arena-move = { -orders-walk }
orders-verb-arena-aimed_shot = { -arena-shoot }
orders-verb-arena-snap_shot = { -arena-shoot }
orders-verb-arena-knife =
    бить, ударить, ударять, (|за|по|при)резать, резануть, пырнуть, пырять, (|у|за)колоть, кольнуть, полоснуть, полосовать, ткнуть, тыкать, чиркнуть, кромсать, атаковать, атака, чиркать
orders-verb-arena-reload = (|пере|до)заряжать(|ся), (|пере|до)зарядить(|ся), перезарядка, перезаряд, дозарядка, релоад, передёрнуть затвор
orders-verb-arena-turn = (по|раз)ворот, (по|раз|до)ворачивать(|ся), оборачиваться, (повер|развер|довер)нуть(|ся), обернуться, крутануться
orders-verb-arena-look_around =
    (осматриваться|осмотреться|оглядываться|оглядеться|озираться|осмотр|осматривать|осмотреть|оглядывать|оглядеть)(| вокруг| кругом| по сторонам| местность| окрестность| территория),
    (смотреть|посмотреть|глядеть|оглянуться) (вокруг|по сторонам), (вертеть|крутить) головой, круговой (обзор|осмотр), сканировать(| местность)
orders-verb-arena-freeze =
    замереть, замирать, застыть, застывать, засада, затаиться, затаиваться, притаиться, засесть, залечь, залегать, (|под)караулить, поджидать, овервотч,
    (садиться|сесть|сидеть|вставать|встать|уходить|уйти|ждать|ложиться|лечь|оставаться|становиться) в засада, (устраивать|устроить|ставить) засада
orders-verb-arena-end_turn = { -orders-end }
orders-answer-arena-end_turn = { -orders-done }, жду, ждать, стою, стою на месте, остаюсь на месте, ничего не делаю
orders-answer-arena-freeze = жду, ждать

## Verbs that put the weapon which they name in hand, and those that put the other one there

orders-take-arena-draw =
    доставать, достать, вынимать, вынуть, выхватывать, выхватить, вытаскивать, вытащить, вытянуть, вытягивать, извлекать, извлечь, выдернуть, выдёргивать, вооружаться, вооружиться, расчехлять(|ся), расчехлить(|ся),
    обнажать, обнажить, экипировать, брать, взять, браться, взяться, хватать, схватить, снимать, снять, сдёрнуть, сдёргивать, скинуть, скидывать, вскинуть, вскидывать, перехватить, перехватывать, готовить, приготовить
orders-take-arena-pick_up = поднимать, поднять, подбирать, подобрать, забирать, забрать, лутать, брать, взять
orders-swap-arena-switch = (|по)менять, сменить, сменять, смена, заменить, переключать(|ся), переключить(|ся), свап, свапать, свапнуть, (перейти|переходить) на (запасной|основной)

## Verbs that need another word to name the action

orders-light-arena-draw = в руки, в руку, наголо, на изготовку, наизготовку, наготове, к бою
orders-light-arena-aimed_shot = { -arena-hit }
orders-light-arena-snap_shot = { -arena-hit }
orders-light-arena-knife = { -arena-hit }, наносить, нанести, втыкать, воткнуть, вонзать, вонзить, вгонять, вогнать, работать, орудовать, махать, взмахнуть, засаживать, засадить
orders-light-arena-reload = (|по)менять, сменить, смена, заменить, вставлять, вставить, загнать, загонять, вогнать, вгонять, добить, добивать, набивать, дослать, досылать
orders-light-arena-turn = смотреть, посмотреть, глядеть, оглянуться

## Words that lead up to an action, narrow a verb down, or stand for it

orders-prelude-arena-aimed_shot = (|при)целиться, прицеливаться, прицеливание, выцеливать, выцелить, метить, (брать|взять|ловить|поймать) на (мушка|прицел), в прицел, с прицела, на (мушка|прицел)
orders-prelude-arena-knife = замахиваться, замахнуться
orders-manner-arena-aimed_shot = прицельно, прицельный, прицел, прицелом, с прицеливанием, хедшот
orders-manner-arena-snap_shot = навскидку, на вскидку, вскидку, вскидка, навскидка, навскид, от бедра, с бедра, не (целясь|прицеливаясь), без прицеливания, неприцельный, неприцельно, (быстрый|беглый) (выстрел|огонь)
orders-manner-arena-knife = нож, ножик, ножичек, клинок, лезвие, финка, кинжал, тесак, ножевой, врукопашную
orders-manner-arena-reload = магазин, обойма, рожок, патроны

## Nouns that a verb may take, that may be counted, or that stand alone

orders-deed-arena-aimed_shot = выстрел, стрельба, пуля
orders-deed-arena-snap_shot = выстрел, стрельба, пуля
orders-deed-arena-knife = удар, тычок, укол

## Weapons, by the keys of their names

orders-gear-arena-weapon = оружие, ствол, пушка, волына, огнестрел, другой, трофей
orders-thing-arena-weapon-rifle = винтовка, винтарь, винт, винтовочка, карабин, ружьё
orders-thing-arena-weapon-smg = автомат, пп, калаш
orders-thing-arena-weapon-machine_gun = пулемёт, пулик
orders-thing-arena-weapon-sniper_rifle = снайперский(| винтовка), снайперка, винтовка, винтарь
orders-thing-arena-weapon-shotgun = дробовик, дробаш, ружьё, помпа
orders-thing-arena-weapon-silenced_pistol = бесшумный(| пистолет), пистолет(| с глушителем), пистоль
orders-thing-arena-weapon-pistol = пистолет, пистоль, пистолетик, пест, пестик, пистик
orders-thing-arena-weapon-revolver = револьвер, наган, кольт
orders-thing-arena-weapon-sawn_off = обрез

## Whichever weapon is carried first, and second

orders-item-arena-1 = основной
orders-item-arena-2 = запасной, второе оружие, второй ствол, вторичка

## The parts of an order that is shown as an example

orders-example-arena-draw = достаю оружие
orders-example-arena-aimed_shot = стреляю прицельно по { $cell }
orders-example-arena-snap_shot = стреляю навскидку по { $cell }
orders-example-arena-reload = перезаряжаюсь
orders-example-arena-move = иду на { $cell }
orders-example-arena-end_turn = конец хода
