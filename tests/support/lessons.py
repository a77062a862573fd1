"""A newcomer in the Mini App, who taps only what a lesson points at."""

from engine.services.rooms.gms_turn import COMPUTER_PAUSE

RINGED = '.tutored :is(.tap, .arrow, .key[data-action]):not([aria-disabled="true"])'


async def obeys(world, app, person, battle, at_each_step):
    """`at_each_step` is awaited with the step's number. Gives the numbers of the steps that were taken."""
    taken = []
    while not (view := await world.view(person, battle))["result"]:
        if not view["prompt"]:
            await world.passes(COMPUTER_PAUSE)
            continue
        await app.catches_up(view["seq"])
        await app.sees(view["lesson"])
        taken.append(view["tutorial"]["step"])
        assert len(taken) == taken[-1], "a step was not taken"
        await at_each_step(taken[-1])
        await _taps_what_is_marked(app)
        await world.settle()
    return taken


async def _taps_what_is_marked(app):
    cell = app.screen.locator(".board .pointed")
    if await cell.count():
        await cell.click(force=True)
    else:
        await app.screen.locator(RINGED).first.click()
    await app.settled()
    confirmation = app.root.locator("[data-confirm], dialog .main")
    if await app.screen.locator(".lesson").count() and await confirmation.count():
        await confirmation.last.click()
        await app.settled()
