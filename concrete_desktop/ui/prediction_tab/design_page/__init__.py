"""Designing a mix: the request, the mixes, their trials and their batch weights."""
