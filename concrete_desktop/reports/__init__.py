"""A survey's results as PDF, Word and Excel."""
