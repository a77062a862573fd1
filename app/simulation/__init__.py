"""`fogarena simulate`: computer against computer under any ruleset, with no Redis and no Telegram."""
