"""Using each tab once on the bundled examples, for the self-test and the manual's pictures."""
