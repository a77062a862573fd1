"""What the fork server does once, so that no run of the `fogarena` command has to."""

import gc
from importlib import import_module

from app.lean_aiogram import import_aiogram
from locales import LANGUAGES, Translator

gc.disable()  # Collecting while aiogram builds its schemas takes a third as long again, and frees little.
import_aiogram()
# Each fork imports the main script again, which is pytest's.
for name in ("pytest", "app.cli", "bot.wiring", "webapp", "engine.services"):
    import_module(name)
for language in LANGUAGES:
    Translator(language).say("language-name")
gc.freeze()
gc.enable()
