"""Tournaments of teams: how teams form, field their line-ups and play a match. A team is one seed."""
