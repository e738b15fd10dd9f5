"""Whether the level of strength has changed, when, and with what."""
