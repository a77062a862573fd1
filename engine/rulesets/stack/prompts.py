"""The question that a seat is asked."""

from engine.protocol.prompt import Prompt
from engine.protocol.text import phrase
from engine.rulesets.stack.actions import default_of, options_of
from engine.rulesets.stack.actions.spending import loser_of
from engine.rulesets.stack.knowledge import Knowledge
from engine.rulesets.stack.lines import clash_line, declaration_line


def prompt_for(known: Knowledge) -> Prompt | None:
    question = known.question
    if question is None:
        return None
    position = known.position
    about = question.about
    if question.kind == "spend":
        clash, reckoning = known.clashes[-1]
        title = phrase("stack-prompt-spend", margin=reckoning.margin, name=loser_of(position, question).name)
        detail = [clash_line(position, clash, reckoning, known.rolls)]
    else:
        title = phrase(
            f"stack-prompt-{question.kind}", name="" if about is None else position.fighters[about].name
        )
        detail = [] if about is None else [declaration_line(position, about, known.rolls.get(about, []))]
    return Prompt(
        title=title,
        default=default_of(known, question),
        options=options_of(known, question),
        budget="margin" if question.kind == "spend" else None,
        detail=detail,
    )
