"""Every word that a player sees, in Russian and English."""

from locales.translator import LANGUAGES, Translator, language_for

__all__ = ["LANGUAGES", "Translator", "language_for"]
