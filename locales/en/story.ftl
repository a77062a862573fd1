## The campaign that comes with the bot

story-name = The Last Signal
arena-kit-hound = Marsh hound
alias-hound = dog
arena-kit-ferryman = Ferryman
arena-kit-looter = Looter
arena-kit-foreman = Foreman
arena-kit-warden = The Warden

story-causeway-name = The causeway
arena-map-causeway = { story-causeway-name }
arena-map-causeway-blurb = The only dry way across the marsh.
story-causeway-opening =
    Every evening for nine years, the station beyond the marsh has read out the weather, and then the list of safe paths. Six days ago the voice changed. The new list is wrong, and two caravans that trusted it have not come back.

    The village has given you what gear it has, and one request: find Vera, the radio operator.

    Now the causeway lies ahead, in the east. The ferryman’s lamp is lit, though the ferry sank last spring. Something pads through the reeds. Draw your weapons, and do not step where the air shimmers.
story-causeway-ending =
    Under the ferryman’s bench lie the caravans’ packs, sorted and priced. On top is a page from the station’s logbook, with tomorrow’s “safe path” written out in advance. It leads straight to this spot.

    In the margin, in another hand, is a line of tiny dots and dashes: PUMPHOUSE. ALIVE. V.
story-causeway-notes =
    The Warden, once the marsh’s ranger, has seized the station. He reads out false paths, and his men rob whoever follows them. The ferryman keeps the loot and the dogs.

    He waits by his hut at L3. If the party talks to him, he trades the pumphouse’s whereabouts for his life. There are crates at B9 and M2, and a hidden hazard at E9 or H7.

story-pumphouse-name = The pumphouse
arena-map-pumphouse = { story-pumphouse-name }
arena-map-pumphouse-blurb = Brick rooms round one long corridor.
story-pumphouse-opening =
    The pumps have stood still for years, but there is smoke from the chimney and fresh mud on the steps. Boots go up and down the corridor, always at the same pace.

    Somewhere behind the brick, a spoon is tapping on a pipe. Three short, three long, three short.

    The looters do not know that you are here. The first shot will tell them.
story-pumphouse-ending =
    Vera is thin and hoarse, and has already unscrewed half of her door with the spoon.

    “He made me write the lists, and I put a mistake in each, so that somebody would notice,” she says. “Now listen. He has tuned the mast to a note that draws the beasts. At dusk he will tell the whole village that a flood is coming, and that the only safe path is past his gate.”

    She looks at the sun. “I can put it right in five minutes, if you get me to the microphone.”
story-pumphouse-notes =
    Vera is locked in the north-east room. One looter walks the corridor, and the rest keep to their rooms until they see somebody or are hurt.

    A patient party can take them one at a time. Reward that: the door at E10 leads round the patrol. There are crates at F2, N2, F11 and N10.

story-mast-name = The mast
arena-map-mast = { story-mast-name }
arena-map-mast-blurb = The station’s yard, at dusk.
story-mast-opening =
    You feel the mast before you see it: a hum in the teeth. It stands to the north, behind sandbags, and the loudspeaker on it crackles.

    “I kept this marsh for twenty years,” says the Warden, “and nobody ever paid for the way across. Go home. I shall read you a very good path.”

    Far off in the reeds, something answers the hum. Vera crouches behind the fence with her screwdriver. “Be quick,” she says. “That is coming here.”
story-mast-ending =
    Vera pulls one wire, and the hum stops. Out in the dusk, the reeds grow still.

    She sits down, moves the Warden’s mug aside, and clears her throat. “This is the station. Wind from the west, no flood, and none expected. Disregard the last six lists. Here are the safe paths.”

    She reads them all, and then, for the first time in nine years, adds something: your names.
story-mast-notes =
    The Warden holds the mast at G3, and leaves it only for a fight. The hum brings beasts from the north in later rounds, so a party that dawdles fights both at once.

    If the players think of shooting the loudspeaker, let it work: remove the beasts that have come with /gm kick. There are crates at B2, L2 and B10.
