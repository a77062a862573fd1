"""The question that a seat is asked, with the facts that its options are made from."""

from engine.rulesets.stack.arithmetic import bonuses, damage_of, odds_to_roll, odds_to_win, skill_against
from engine.rulesets.stack.fighter import Fighter
from engine.rulesets.stack.knowledge import Knowledge
from engine.rulesets.stack.position import Question


class Decision:
    def __init__(self, known: Knowledge, question: Question) -> None:
        self.known = known
        self.question = question
        self.position = known.position
        self.round = known.position.round
        self.me = known.me
        self.margin = known.margin or 0
        self.in_reach = known.position.in_reach_of(self.me)
        self.kind = "spend" if question.kind == "spend" else self.me.better_defence
        """A declaration's prompt lists the better defence early, so there is a kind for each."""

    @property
    def other(self) -> Fighter:
        """The attacker to answer, the one to interrupt, or the loser."""
        assert self.question.about is not None
        return self.position.fighters[self.question.about]

    @property
    def likeliest_target(self) -> Fighter | None:
        """Whoever the question is about, or else the weakest."""
        about, health = self.question.about, self.known.health
        return min(self.in_reach, key=lambda enemy: (enemy.seat != about, health(enemy)), default=None)

    @property
    def is_opposed(self) -> bool:
        """Whether any declaration now means a clash with the other."""
        kind = self.question.kind
        return kind == "answer" or (kind == "interrupt" and self.position.can_hinder(self.me, self.other))

    def damage(self, price: int = 0) -> int:
        """What is left of the margin, once that is paid, would do to the loser."""
        return damage_of(self.margin - price, self.me, self.other)

    def matchup(self, skill: str, enemy: Fighter) -> tuple[int, int]:
        """What each would add to their roll. One who has yet to declare is taken to use their best skill."""
        me, now = self.me, self.round
        if enemy.seat in now.declared:
            theirs = skill_against(enemy, now.declared[enemy.seat], me)
        else:
            theirs = max(("attack", enemy.better_defence), key=enemy.skill)
        place = next((clash.place for clash in now.due if clash.pair == (enemy.seat, me.seat)), enemy.place)
        return (
            sum(bonuses(self.position, me, skill, enemy, place).values()),
            sum(bonuses(self.position, enemy, theirs, me, place).values()),
        )

    def odds(self, skill: str, enemy: Fighter) -> float:
        """One whom the GM brings in may find that the enemy's roll has been shown to all already."""
        mine, theirs = self.matchup(skill, enemy)
        if dice := self.known.rolls.get(enemy.seat):
            return odds_to_roll(sum(die.value for die in dice) + theirs - mine + 1)
        return odds_to_win(mine - theirs)
