"""The calculation of JGJ 55-2011, which needs no tests."""
