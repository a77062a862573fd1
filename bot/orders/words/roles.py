"""The parts that a word can play in an order."""

from enum import StrEnum, auto


class Role(StrEnum):
    # Words for actions.
    VERB = auto()
    LIGHT = auto()
    """Goes with an action, but needs another word to name it: "take", "change"."""
    PRELUDE = auto()
    """Leads up to an action, and may stand for it: "take aim"."""
    MANNER = auto()
    """Narrows a verb down, or stands for it: "aimed"."""
    EPITHET = auto()
    """A manner that is also an everyday adjective: "strong"."""
    DEED = auto()
    """A noun that a verb may take, or that stands for one: "shot"."""
    ANSWER = auto()
    """Stands for an action only when it stands alone: "yes", "done"."""

    USING = auto()
    """Stands for the action of whichever item it is said of: "throw"."""
    FETCHING = auto()
    GIVING = auto()

    # Words for what an action takes.
    PROP = auto()
    """Names an item or a feature of the map, which a battle may well not have."""
    THING = auto()
    """Names a choice, an item, a unit or a marker by the key of its label, or a choice by its value."""
    GEAR = auto()
    """Any weapon at all."""
    PARAM = auto()
    """Says what the value beside it is for: "stance"."""
    SELF = auto()
    FOE = auto()
    """An enemy who is not named: "him", "the target"."""
    PLAYER = auto()
    TAG = auto()
    SIDE = auto()
    """A direction that depends on which way one faces."""

    # The purpose of a walk.
    AWAY = auto()
    TOWARDS = auto()
    COVER = auto()
    RETURN = auto()
    STEP = auto()
    """One cell, unless a number says otherwise."""
    FAR = auto()
    UTMOST = auto()
    """As far, or as many times, as the points allow."""

    # Numbers, and what they count.
    NUMBER = auto()
    ORDINAL = auto()
    POOL = auto()
    """A number of dice, written with how many are kept: "5k3"."""
    TIMES = auto()
    PACES = auto()
    POINTS = auto()
    PRICE = auto()
    """Leads up to a cost: "for", "total"."""
    LEFT = auto()
    """Says that the points beside it are those that remain."""
    GAUGE = auto()
    """Something other than points that players keep count of: "hp"."""
    COST = auto()
    WHOLE = auto()
    """Adds nothing to a number after it: "all"."""

    # Links.
    TO = auto()
    FROM = auto()
    VIA = auto()
    WITH = auto()
    FACING = auto()
    AVERTED = auto()
    """What follows it is to be at one's back."""
    NEARBY = auto()
    """The cell or the unit after it is not itself the goal: "beside", "towards"."""
    AND = auto()
    THEN = auto()
    EARLIER = auto()
    """What follows it is done before what came before it: "but first"."""
    LATER = auto()
    """What follows it is done after the rest of its sentence: "before"."""
    FIRST = auto()
    AGAIN = auto()

    # Words about the order itself.
    ME = auto()
    HE = auto()
    HIS = auto()
    YOU = auto()
    ARTICLE = auto()
    NEGATION = auto()
    CORRECTION = auto()
    ASKING = auto()
    MUSING = auto()
    """What is said beside it is not being done: "maybe", "last time"."""
    COMMENT = auto()
    """Belongs to talk about the game: "lol", "too expensive"."""
    KEEPING = auto()
    """Says what points are saved for."""
    SUMMARY = auto()
    IF = auto()
    TRIGGER = auto()
    ELSE = auto()
    ONWARD = auto()
    """Back to the order, after a condition."""
    HALT = auto()
    ANYTIME = auto()
    FILLER = auto()
    FLAVOUR = auto()
    """Colours a deed and changes nothing: "carefully", "in the ribs"."""
    SCENERY = auto()
    """Flavour that is a place: "the wall"."""
    UNKNOWN = auto()

    # Punctuation.
    COMMA = auto()
    STOP = auto()
    LINE = auto()
    QUESTION = auto()
    COLON = auto()
    OPEN = auto()
    CLOSE = auto()
    STAR = auto()


Senses = dict[Role, frozenset[str]]
"""The roles of a word, each with the actions, labels or figures that it may stand for."""

NOTHING: frozenset[str] = frozenset()

NAMING = frozenset({Role.VERB, Role.PRELUDE, Role.MANNER, Role.DEED, Role.ANSWER})
ACTING = NAMING | {Role.LIGHT}
PURPOSES = frozenset({Role.AWAY, Role.TOWARDS, Role.COVER, Role.RETURN, Role.STEP, Role.FAR, Role.UTMOST})
PREPOSITIONS = (Role.FROM, Role.VIA, Role.FACING, Role.AVERTED, Role.TO, Role.WITH)
