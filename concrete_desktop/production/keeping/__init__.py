"""The ledger as it is kept: taken from a file, typed into, and updated from a file."""
