"""What a fighter has to decide with, and how a hero's attack dice are shared among the parts of a draft."""

from dataclasses import dataclass, replace
from functools import cached_property

from engine.rulesets.rollkeep.fighter import GUARDS, SKILLS, Fighter, Guard, Hero, Skill, Squad
from engine.rulesets.rollkeep.odds import mean
from engine.rulesets.rollkeep.state import Part, Stance, State


@dataclass(frozen=True)
class FirstDefence:
    """A hero who has just rolled initiative chooses a first defence."""

    kind = "first_defence"
    draft = ()
    hero: Hero
    opening: bool
    """It is the start of the battle, so the choice holds for a turn of their own as well."""


@dataclass(frozen=True)
class SquadTurn:
    """A squad picks its target."""

    kind = "squad"
    squad: Squad
    foes: list[Fighter]
    spoiled_tn: int
    brute_wounds: int


@dataclass(frozen=True)
class HeroTurn:
    """A hero's turn."""

    kind = "hero"
    hero: Hero
    foes: list[Fighter]
    spoiled_tn: int
    defended: bool
    all_out: bool
    draft: tuple[Part, ...] = ()
    selected: int = 0
    spent: int = 0
    retinue: tuple[SquadTurn, ...] = ()
    """What the same seat will be asked next."""

    def foe(self, unit: str) -> Fighter:
        return next(foe for foe in self.foes if foe.id == unit)

    @cached_property
    def caps(self) -> dict[Skill, int]:
        """The dice that each skill would have alone."""
        kit = self.hero.kit
        halves = 3 if self.all_out else 2
        return {skill: max((kit.finesse + kit.rank(skill)) * halves // 2 - self.spent, 0) for skill in SKILLS}

    @cached_property
    def dice(self) -> int:
        """Those of the best skill used."""
        return max((self.caps[part.skill] for part in self.draft), default=self.caps["attack"])

    @cached_property
    def shares(self) -> list[int]:
        """Each part's dice. Those with no number of their own are dealt the rest, one at a time."""
        shares = [part.dice or 1 for part in self.draft]
        caps = {place: self.caps[part.skill] for place, part in enumerate(self.draft) if part.dice is None}
        for _ in range(self.dice - sum(shares)):
            if wanting := [place for place, cap in caps.items() if shares[place] < cap]:
                shares[min(wanting, key=shares.__getitem__)] += 1
        return shares

    @property
    def spare(self) -> int:
        """Below 0 while more is shared out than the skills used so far allow."""
        return self.dice - sum(self.shares)

    def drafting(self, *parts: Part) -> "HeroTurn":
        return replace(self, draft=parts)

    def selecting(self, place: int) -> "HeroTurn":
        return replace(self, selected=place)

    def taking(self, stance: Stance) -> "HeroTurn":
        return replace(self, defended=True, all_out=not stance)


Decision = FirstDefence | HeroTurn | SquadTurn


def decision_of(state: State, seat: int) -> Decision | None:
    if seat not in state.awaited:
        return None
    mover = state.mover
    if mover is None:
        return FirstDefence(state.hero(seat), opening=state.round == 0)
    return hero_turn_of(state) if isinstance(mover, Hero) else squad_turn_of(state, mover)


def hero_turn_of(state: State) -> HeroTurn:
    turn, hero = state.turn, state.mover
    assert turn
    assert isinstance(hero, Hero)
    foes = state.foes_of(hero)
    followers = (squad for squad in state.squads if squad.leader == hero.seat and squad.is_to_act)
    return HeroTurn(
        hero=hero,
        foes=foes,
        spoiled_tn=state.numbers.spoiled_tn,
        defended=turn.defended,
        all_out=turn.defended and hero.all_out,
        draft=tuple(turn.draft),
        selected=min(turn.selected, max(len(turn.draft) - 1, 0)),
        spent=turn.spent,
        retinue=tuple(squad_turn_of(state, squad) for squad in followers if foes),
    )


def squad_turn_of(state: State, squad: Squad) -> SquadTurn:
    return SquadTurn(squad, state.foes_of(squad), state.numbers.spoiled_tn, state.numbers.brute_wounds)


def usual_guard(hero: Hero, wanted: str = "") -> Guard:
    """The one that is wanted, if they can use it, or else the one that rolls higher."""
    return max(hero.guards, key=lambda guard: (guard == wanted, mean(hero.guard_pool(guard))))


def split_stances(hero: Hero) -> list[Stance]:
    """Every way to share all of the better defence's dice between the two."""
    parry, footwork = map(hero.guard_dice, GUARDS)
    dice = max(parry, footwork)
    shares = range(max(dice - footwork, 1), min(parry, dice - 1) + 1)
    return [{"parry": share, "footwork": dice - share} for share in shares]
