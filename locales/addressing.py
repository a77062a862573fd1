"""Reads a GM's "all:", in any language, from the start of a ruling's words."""

from engine.battle.gm.overrides import ALOUD, RULINGS
from engine.protocol.prompt import Action
from locales.translator import LANGUAGES, Translator


def listed_words(key: str) -> set[str]:
    return {word for language in LANGUAGES for word in Translator(language).say(key).split()}


def with_audience(action: Action) -> Action:
    words = action.args.get("words")
    if action.action not in RULINGS or not isinstance(words, str):
        return action
    head, _, rest = words.partition(":")
    address = [word for word in head.lower().split() if word not in listed_words("gm-chat-fillers")]
    if not rest.strip() or " ".join(address) not in listed_words("gm-chat-everyone"):
        return action
    return Action(action=action.action, args=action.args | {"words": rest, ALOUD: True})
