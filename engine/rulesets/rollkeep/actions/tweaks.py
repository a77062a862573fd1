"""The actions that change the parts of an unsent attack: their dice, their raises and their order."""

from abc import abstractmethod

from msgspec.structs import replace

from engine.protocol.prompt import Option
from engine.protocol.slate import Tap
from engine.protocol.text import Phrase, phrase
from engine.rules.toolkit import params
from engine.rules.toolkit.actions import Args, phrase_if
from engine.rulesets.rollkeep import drafts
from engine.rulesets.rollkeep.actions.drafting import MOST_RAISES, Drafting
from engine.rulesets.rollkeep.decisions import HeroTurn


class Tweak(Drafting):
    """Changes one part, by a tap on its row."""

    def __init__(self, name: str, face: str, word: str, step: int = 0) -> None:
        super().__init__(name, "dice")
        self.face = face
        self.word = phrase(f"rollkeep-word-{word}")
        self.step = step

    def why_not_at(self, turn: HeroTurn, place: int) -> Phrase | None:
        return None

    @abstractmethod
    def tweaked(self, turn: HeroTurn, place: int) -> HeroTurn: ...

    def shown(self, turn: HeroTurn) -> HeroTurn:
        """What changes a figure works on the plain attack too."""
        return drafts.with_plain_attack(turn) if self.step and drafts.is_attacking(turn) else turn

    def offer(self, turn: HeroTurn) -> Option | None:
        shown = self.shown(turn)
        numbers = (place + 1 for place in range(len(shown.draft)) if not self.why_not_at(shown, place))
        parts = {number: phrase("rollkeep-part-number", number=number) for number in numbers}
        return (
            self.option(params.choice("part", "rollkeep-param-part", parts), keyless=True) if parts else None
        )

    def reshaped(self, turn: HeroTurn, args: Args) -> HeroTurn:
        place = int(args["part"]) - 1
        return self.tweaked(self.shown(turn).selecting(place), place)

    def tap(self, turn: HeroTurn, place: int) -> Tap:
        args = {"part": str(place + 1)}
        return Tap(self.label, self.name, args, self.face, self.word, reason=self.why_not_at(turn, place))


class ShiftDie(Tweak):
    """With no die to spare, one more is taken from the largest other part."""

    def why_not_at(self, turn: HeroTurn, place: int) -> Phrase | None:
        if self.step < 0:
            return phrase_if(turn.shares[place] <= 1, "rollkeep-refusal-last-die")
        most = min(turn.caps[turn.draft[place].skill], turn.dice - len(turn.draft) + 1)
        return phrase_if(turn.shares[place] >= most, "rollkeep-refusal-most-dice")

    def tweaked(self, turn: HeroTurn, place: int) -> HeroTurn:
        turn = _changed(turn, place, dice=turn.shares[place] + self.step)
        if self.step < 0 or turn.spare >= 0:
            return turn
        donor = max(
            (other for other in range(len(turn.draft)) if other != place), key=turn.shares.__getitem__
        )
        return _changed(turn, donor, dice=turn.shares[donor] - 1)


class ShiftRaise(Tweak):
    def why_not_at(self, turn: HeroTurn, place: int) -> Phrase | None:
        part = turn.draft[place]
        return (
            phrase_if(part.skill != "attack", "rollkeep-refusal-trick-raise")
            or phrase_if(part.raises + self.step < 0, "rollkeep-refusal-no-raise")
            or phrase_if(part.raises + self.step > MOST_RAISES, "rollkeep-refusal-most-raises")
        )

    def tweaked(self, turn: HeroTurn, place: int) -> HeroTurn:
        return _changed(turn, place, raises=turn.draft[place].raises + self.step)


class Move(Tweak):
    """Swaps a part with its neighbour. Each takes its dice along."""

    def why_not_at(self, turn: HeroTurn, place: int) -> Phrase | None:
        return phrase_if(not 0 <= place + self.step < len(turn.draft), "rollkeep-refusal-no-neighbour")

    def tweaked(self, turn: HeroTurn, place: int) -> HeroTurn:
        other, parts = place + self.step, list(turn.draft)
        parts[place], parts[other] = parts[other], parts[place]
        moved = turn.drafting(*parts).selecting(other)
        if moved.shares[other] == turn.shares[place]:
            return moved
        return _changed(_changed(moved, other, dice=turn.shares[place]), place, dice=turn.shares[other])


class Remove(Tweak):
    def tweaked(self, turn: HeroTurn, place: int) -> HeroTurn:
        rest = turn.drafting(*turn.draft[:place], *turn.draft[place + 1 :])
        return (drafts.evened(rest) if rest.spare < 0 else rest).selecting(max(place - 1, 0))


class Select(Tweak):
    """Opens a part's taps, when there are too many parts for all to have them."""

    def tweaked(self, turn: HeroTurn, place: int) -> HeroTurn:
        return turn


class Even(Drafting):
    def offer(self, turn: HeroTurn) -> Option | None:
        is_uneven = turn.spare < 0 or any(part.dice for part in turn.draft)
        return self.option(primary=turn.spare < 0) if is_uneven else None

    def reshaped(self, turn: HeroTurn, args: Args) -> HeroTurn:
        return drafts.evened(turn).selecting(0)


def _changed(turn: HeroTurn, place: int, **changes: int) -> HeroTurn:
    return turn.drafting(*turn.draft[:place], replace(turn.draft[place], **changes), *turn.draft[place + 1 :])
