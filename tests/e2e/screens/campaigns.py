"""A tour of a campaign's screens."""

from tests.support.campaigns import Club

HEROES = {"en": ("Ilya Muromets", "Dobrynya"), "ru": ("Илья Муромец", "Добрыня")}
WORDS = {
    "en": ("Owes the miller ten coins.", "Rusty key"),
    "ru": ("Должен мельнику десять монет.", "Старая карта"),
}


async def campaign(tour):
    world, gm, (first, second, third, *_) = tour.world, tour.gm, tour.players
    club = Club(world, gm, world.telegram.create_group("Club", [one.user for one in (gm, *tour.players)]))
    (hero, friend), (notes, keepsake) = HEROES[tour.language], WORDS[tour.language]
    await gm.says("/campaign", club.group)
    for player, commands in (
        (first, (f"/character {hero}", "/kit 1", f"/notes {notes}")),
        (second, (f"/character {friend}", "/kit 2")),
    ):
        await player.says("/join", club.group)
        for command in commands:
            await player.says(command)
    room = await club.begins()
    for seat, hp in ((0, 70), (1, 0)):
        unit = next(unit for unit in (await world.view(gm, room))["units"] if unit["seat"] == seat)
        await world.acts(gm, room, "gm_hp", unit=unit["id"], value=hp)
    await world.acts(gm, room, "gm_end", winner="0")
    await gm.says(f'/gm loot #1 "{keepsake}"')
    await third.says("/join", club.group)

    await tour.opens(first, room)
    await tour.shows("scene-result", "dialog")
    await tour.taps("app-campaign")
    await tour.shows("party", ".character")
    await gm.says("/scene causeway")
    await tour.opens(first)
    await tour.shows("list", ".ticket")
    await tour.opens(first, (await club.document()).id)
    await tour.shows("scene-open", ".ticket.yours")
    await tour.app.root.locator(".deed").last.scroll_into_view_if_needed()
    await tour.shows("chronicle")
    await tour.clicks(".ticket.yours")
    await tour.shows("scene-lobby", "[data-action=leave]")

    await gm.says("/begin", club.group)
    await third.says("/kit 3")
    room = (await club.campaign()).current.room
    await tour.app.passes_lottery()
    await tour.shows("scene-opening", ".missed")
    await world.acts(gm, room, "gm_reserve", kit="hound", cell=[7, 1], round=3)
    await world.acts(gm, room, "gm_reserve", kit="hound", cell=[3, 8])
    await tour.opens(gm, room)
    await tour.shows("gm-reserves", "[href$=marker-reserve]")
    await gm.says("/gm resume")
    for _ in range(2):
        await gm.says("/gm skip")
    while not (await world.view(gm, room))["prompt"]:
        await world.passes(5)
    await tour.opens(gm, room)
    await tour.shows("gms-turn", "[data-action=end_turn]")
    await world.acts(gm, room, "gm_spawn", kit="hound", cell=[3, 6])
    await tour.opens(first, room)
    await tour.shows("monsters", "[href$=piece-beast]")
