"""What teammates may tell each other under any ruleset: a few words, or a cell."""

from engine.board.grid import Cell
from engine.protocol.events import Cue, Line, Seat
from engine.protocol.prompt import Option, Param
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Scene
from engine.protocol.text import CellName, OwnWords, PlayerName, phrase
from engine.rules.context import ActionContext

MOST_WORDS = 300
"""In characters."""

PING = Option(
    action="ping",
    label=phrase("option-ping"),
    icon="ping",
    hint=phrase("option-ping-hint"),
    params=[Param(name="cell", kind="cell")],
)


def living_teammates(scene: Scene, seat: Seat) -> list[Seat]:
    for own in scene.order:
        if own.seat == seat:
            friends = {place.seat for place in scene.order if place.side == own.side and not place.out}
            return sorted(friends - {seat})
    return []


def ping(scene: Scene, seat: Seat, cell: Cell, context: ActionContext) -> None:
    rows = scene.board.rows if scene.board else []
    if not (0 <= cell[1] < len(rows) and 0 <= cell[0] < len(rows[0])):
        raise Refusal("refusal-bad-argument", kind="cell")
    cue, where = Cue(kind="ping", cells=[cell]), CellName(cell=cell)
    theirs = phrase("team-ping", name=PlayerName(seat=seat), cell=where)
    context.tell(living_teammates(scene, seat), Line(text=theirs, tone="talk"), cue)
    context.tell([seat], Line(text=phrase("team-ping-yours", cell=where)), cue)


def talk(scene: Scene, seat: Seat, words: str, context: ActionContext) -> None:
    words, listeners = " ".join(words.split()), living_teammates(scene, seat)
    if not listeners:
        raise Refusal("refusal-no-teammates")
    if not 0 < len(words) <= MOST_WORDS:
        raise Refusal("refusal-talk-length", most=MOST_WORDS)
    said = OwnWords(words, PlayerName(seat))
    theirs = phrase("team-talk", name=PlayerName(seat), words=said)
    context.aside(listeners, Line(text=theirs, tone="talk"))
    context.aside([seat], Line(text=phrase("team-talk-yours", words=said)))
