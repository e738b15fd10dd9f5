"""Improving a mix that is in production."""
