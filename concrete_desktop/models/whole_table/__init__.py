"""Predicting every row of a table."""
