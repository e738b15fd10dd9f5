"""A ledger's tables and reports."""
