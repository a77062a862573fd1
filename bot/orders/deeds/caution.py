"""The turns of phrase that are made of known words, and are still shown before they are carried out."""

from itertools import pairwise

from bot.orders.deeds.script import Script
from bot.orders.syntax.clauses import Certainty, Clause
from bot.orders.syntax.phrases import Joint, Voice
from bot.orders.words.morphology import FINITE, Form
from bot.orders.words.roles import Role
from bot.orders.words.vocabulary import Vocabulary

_OF_A_WALK = (Role.AWAY, Role.TOWARDS, Role.COVER, Role.RETURN, Role.FAR)


def mark_doubts(script: Script, text: str, vocabulary: Vocabulary) -> None:
    if script.clauses and all(_is_a_price(clause, text) for clause in script.clauses):
        script.is_doubtful, script.is_unlikely = True, len(script.clauses) > 1
    for before, clause in zip([None, *script.clauses], script.clauses, strict=False):
        if _only_prepares(clause) or _is_only_held(clause, vocabulary):
            clause.doubt()
        are_either = any("/" in text[one.end : other.start] for one, other in pairwise(clause.cells))
        is_overruled = before is not None and clause.corrects and clause.certainty is Certainty.FAINT
        if (
            are_either
            or is_overruled
            or _is_only_near(clause)
            or (before and _is_an_alternative(before, clause, text))
        ):
            script.is_unlikely = True
        script.is_doubtful = script.is_doubtful or (
            _has_no_number(clause)
            or _is_anothers(clause, text)
            or _is_quoted(clause, text)
            or (before is None and _may_warn(clause, vocabulary))
            or _helps_an_enemy(clause, vocabulary)
            or (clause.times > 1 and clause.actions <= vocabulary.turning)
            or _takes_the_other(clause, vocabulary)
            or _has_an_idle_purpose(clause, vocabulary)
            or _only_waits(clause)
            or (before is not None and _is_a_saying(before, clause, text))
            or _speaks_of_its_writer(clause, vocabulary)
            or (len(script.clauses) == 1 and (_only_leaves(clause) or clause.roles == {Role.FACING}))
            or _goes_by_scenery(clause, vocabulary)
            or _is_at_a_weapon(clause, vocabulary)
            or _may_describe_a_cell(clause)
            or _may_name_its_owner(clause)
            or _is_a_purpose(clause, before)
            or _is_done_otherwise(clause, vocabulary)
            or (before is not None and _may_correct(before, clause, vocabulary))
            or (before is not None and _may_rename(before, clause, vocabulary))
        )


def _is_a_price(clause: Clause, text: str) -> bool:
    """ "Прицельный 4 од" may only say what it costs. A cost in brackets or a total belongs to an order."""
    is_plain = all(text[note.start - 1] != "(" and not note.has(Role.LEFT) for note in clause.notes)
    is_done = clause.form is Form.OWN or clause.phrase.voice is not Voice.PLAIN
    return len(clause.notes) == 1 and is_plain and not (is_done or clause.arguments or clause.count)


def _is_only_near(clause: Clause) -> bool:
    """With a number of steps, a cell that is not the goal still gives the way."""
    is_terse = not clause.phrase.strange
    return clause.has(Role.NEARBY) and is_terse and not (clause.has_paces or clause.has(Role.STEP))


def _is_anothers(clause: Clause, text: str) -> bool:
    """As "его выстрел" is, and what is quoted after a name and a colon."""
    first = clause.arguments[0] if clause.arguments and clause.arguments[0].leading else None
    if first is None or first.after or first.has(Role.TAG):
        return False
    if first.has(Role.FOE):
        return clause.form is None and all(word.form < Form.MEANS for word in clause.phrase.tokens)
    return bool(first.units) and first.may_be_subject and text.startswith(":", first.end)


def _may_name_its_owner(clause: Clause) -> bool:
    """ "Меч Бориса" may be his, or for him. "Мечом Бориса" is for him."""
    if clause.count or clause.notes or not clause.verbs:
        return False
    are_nouns = all(
        verb.is_a_noun and verb.form is Form.OTHER and not verb.word.isascii() for verb in clause.verbs
    )
    return are_nouns and any(
        token.units and not (token.after or token.leading or token.may_be_subject or token.senses)
        for token in clause.arguments
    )


def _may_describe_a_cell(clause: Clause) -> bool:
    """As "укрытие на Б6" and "до Д2 три клетки" do."""
    if clause.roles == {Role.COVER} and any(not cell.after for cell in clause.cells):
        return True
    return bool(clause.cells and not clause.verbs) and any(
        (word.has(Role.COVER) and word.is_a_noun and not word.after)
        or (word.word == "до" and clause.has_paces)
        for word in clause.phrase.tokens
    )


def _may_warn(clause: Clause, vocabulary: Vocabulary) -> bool:
    """As "осторожно, мина на Г3" does."""
    is_an_item = clause.actions & vocabulary.props.actions and clause.form is None
    return bool(is_an_item and clause.cells) and clause.start > 0 and clause.phrase.joint is Joint.COMMA


def _is_quoted(clause: Clause, text: str) -> bool:
    """As in `I shout "reload"`."""
    return not clause.phrase.is_bare and any(
        verb.start > 0 and text[verb.start - 1] in '«“„"' for verb in clause.verbs
    )


def _takes_the_other(clause: Clause, vocabulary: Vocabulary) -> bool:
    is_other = any("other" in token.means(Role.GEAR) for token in clause.arguments)
    return is_other and clause.actions <= vocabulary.taking


def _has_an_idle_purpose(clause: Clause, vocabulary: Vocabulary) -> bool:
    """Only a walk can go away or to cover, and nothing of the sort is said by its verb."""
    unsaid = (role for role in _OF_A_WALK if not any(verb.has(role) for verb in clause.verbs))
    return clause.has(*unsaid) and not clause.actions & vocabulary.walking


def _is_an_alternative(before: Clause, clause: Clause, text: str) -> bool:
    """As in "aimed / snap" and "то прицельно, то навскидку"."""
    if before.form or clause.form or before.phrase is clause.phrase:
        return False
    one, other = before.phrase.tokens[0], clause.phrase.tokens[0]
    return "/" in text[before.end : clause.start] or (one.has(Role.FILLER) and one.word == other.word)


def _only_prepares(clause: Clause) -> bool:
    """ "Целюсь" fires no shot, though a bare "aim" is short for one."""
    is_short_for_it = clause.phrase.is_bare and all(
        verb.word.isascii() and verb.form is Form.OTHER for verb in clause.verbs
    )
    return clause.has(Role.PRELUDE) and not (
        clause.has(Role.VERB, Role.DEED, Role.LIGHT) or clause.count or clause.notes or is_short_for_it
    )


def _is_a_saying(before: Clause, clause: Clause, text: str) -> bool:
    """ "Навскидку так навскидку" is one shot, and so may "навскидку-навскидку" be."""
    has_fillers = any(token.has(Role.FILLER) for token in clause.phrase.tokens)
    is_twice = before.phrase is clause.phrase and before.actions == clause.actions
    return is_twice and (has_fillers or text[before.end : clause.start] == "-")


def _only_waits(clause: Clause) -> bool:
    """ "Жду" may end the turn, or may not."""
    return any(verb.has(Role.ANSWER) and verb.has(Role.COMMENT) for verb in clause.verbs)


def _speaks_of_its_writer(clause: Clause, vocabulary: Vocabulary) -> bool:
    """ "Мне конец" ends no turn. Only help is given to oneself."""
    is_help = clause.actions & vocabulary.helping
    return not is_help and any(token.has(Role.SELF) for token in clause.phrase.tokens)


def _helps_an_enemy(clause: Clause, vocabulary: Vocabulary) -> bool:
    """As "heal him" does."""
    return bool(clause.actions & vocabulary.helping - vocabulary.placing) and clause.phrase.tokens[-1].has(
        Role.FOE
    )


def _only_leaves(clause: Clause) -> bool:
    """ "Я отойду" may be from the phone."""
    return clause.has(Role.AWAY) and not (
        clause.arguments or clause.notes or clause.has(Role.STEP, Role.UTMOST)
    )


def _has_no_number(clause: Clause) -> bool:
    """ "Snap shots" does not say how many, nor does a number that stands away from its word."""
    is_english_plural = clause.form is None and any(verb.form is Form.TOLD for verb in clause.verbs)
    is_plural = is_english_plural or any(
        verb.form is Form.MANY and verb.has(Role.DEED) for verb in clause.verbs
    )
    is_adrift = any(
        token.is_figure and token.senses.keys() <= {Role.NUMBER} for token in clause.arguments
    ) and any(token.has(Role.PARAM) and token.number is None for token in clause.arguments)
    is_plural |= any(
        token.has(Role.PARAM) and token.form in (Form.MANY, Form.TOLD) for token in clause.arguments
    )
    return is_adrift or (is_plural and not (clause.count or clause.has(Role.UTMOST)))


def _is_only_held(clause: Clause, vocabulary: Vocabulary) -> bool:
    """With no verb, "рапиру в ножны" is no thrust and "стена у Г5" no walk."""
    is_a_deed = clause.has(Role.DEED) or any(
        (verb.form is Form.MEANS and not verb.after) or verb.after is Role.WITH for verb in clause.verbs
    )
    if clause.form is not None or is_a_deed or clause.phrase.voice in (Voice.ASIDE, Voice.SUMMARY):
        return False
    flavour = [
        token
        for token in clause.phrase.tokens
        if token.is_flavour or (token.means(Role.LIGHT) & vocabulary.taking and " " in token.word)
    ]
    if any(verb.is_a_noun for verb in clause.verbs):
        return bool(
            flavour or (clause.actions & vocabulary.striking and any(verb.after for verb in clause.verbs))
        )
    return any(
        token.form in FINITE or not token.word or (token.is_a_noun and not token.after) for token in flavour
    )


def _goes_by_scenery(clause: Clause, vocabulary: Vocabulary) -> bool:
    """A shot at the wall is not at the enemy, nor is a walk up to it."""
    is_unaimed = clause.actions & vocabulary.striking and not clause.named_units
    leads = (Role.TO, Role.VIA, None) if is_unaimed else (Role.TO, Role.VIA)
    is_named = any(token.after in leads and token.has(Role.SCENERY) for token in clause.phrase.tokens)
    return is_named and not (clause.cells or clause.has(Role.COVER))


def _is_at_a_weapon(clause: Clause, vocabulary: Vocabulary) -> bool:
    """As "бью по мечу" and "hit his sword" are."""
    if clause.form in (None, Form.TOLD, Form.PAST) or not clause.actions & vocabulary.striking:
        return False
    return any(
        token.has(Role.MANNER)
        and token.is_a_noun
        and token.form is not Form.MEANS
        and (before.has(Role.HIS) or token.after is Role.VIA)
        for before, token in pairwise(clause.phrase.tokens)
    )


def _is_a_purpose(clause: Clause, before: Clause | None) -> bool:
    """As in "I go to F7 to shoot", which may mean next turn."""
    if clause.form is Form.INFINITIVE and clause.has(Role.AGAIN):
        return True
    if before is None or before.phrase is not clause.phrase:
        return False
    is_helped = any(token.has(Role.FILLER) and token.form in FINITE for token in clause.phrase.tokens)
    is_after_to = any(
        verb.is_a_verb and verb.after is Role.TO and verb.word.isascii() for verb in clause.verbs[:1]
    )
    return is_after_to or (clause.form is Form.INFINITIVE and not is_helped)


def _is_done_otherwise(clause: Clause, vocabulary: Vocabulary) -> bool:
    """ "Бью головой" names no attack of the rules."""
    by_flavour = any(
        token.is_flavour and token.is_a_noun and not token.after and token.form is Form.MEANS
        for token in clause.phrase.tokens
    )
    return by_flavour and bool(clause.actions & vocabulary.striking)


def _may_correct(before: Clause, clause: Clause, vocabulary: Vocabulary) -> bool:
    """A cell alone, straight after a walk to another."""
    are_walks = before.actions & clause.actions & vocabulary.walking and before.cells and clause.cells
    is_set_apart = clause.joint >= Joint.THEN or clause.origin or (before.notes and clause.notes)
    return bool(are_walks) and not (clause.verbs or is_set_apart)


def _may_rename(before: Clause, clause: Clause, vocabulary: Vocabulary) -> bool:
    """ "Бью ногой — обычная атака" may be one blow, with what the rules are to count it as."""
    are_blows = before.actions & vocabulary.striking and clause.actions & vocabulary.striking
    if not are_blows or before.actions == clause.actions or (before.notes and clause.notes):
        return False
    is_a_name = clause.has(Role.DEED) or any(" " in verb.word for verb in clause.verbs)
    names_a_kind = (
        before.form is not None
        and clause.form is None
        and is_a_name
        and not (clause.count or clause.named_units or clause.cells)
    )
    return clause.joint is Joint.COLON or (names_a_kind and clause.joint in (Joint.COMMA, Joint.STOP))
