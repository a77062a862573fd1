"""How messages go out: as jobs, within the limits that Telegram sets."""
