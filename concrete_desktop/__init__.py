"""Concrete Desktop: offline estimation of concrete compressive strength."""

__version__ = "0.3.0"
