"""A ruleset as a later release might ship it."""

from functools import cache

from pydantic import ValidationError


@cache
def rebalanced(rules):
    """Every whole number of the content is one more or one less, where either is allowed."""
    model, sections = type(rules.content), rules.content.model_dump(mode="json")
    for holder, name in list(_numbers(sections)):
        was = holder[name]
        for holder[name] in (was + 1, was - 1, was):
            try:
                model.model_validate(sections)
                break
            except ValidationError:
                pass
    content = model.model_validate(sections)
    assert content.numbers != rules.content.numbers
    return type(rules)(content)


def _numbers(plain):
    for name, value in plain.items() if isinstance(plain, dict) else enumerate(plain):
        if type(value) is int:
            yield plain, name
        elif isinstance(value, dict | list):
            yield from _numbers(value)
