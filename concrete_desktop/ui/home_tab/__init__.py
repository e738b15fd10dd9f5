"""The start page: the jobs on offer, and recent work."""
