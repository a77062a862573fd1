"""Lets `python -m app` stand for `fogarena` in a checkout."""

from app.cli import main

main()
