"""From a target strength to trial mixes."""
