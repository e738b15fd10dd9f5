"""The Production tab."""
