"""Answers to commands and taps. A handler parses, calls one service, and words the outcome."""
