"""Laying blocks out as PDF, Word and Excel, and drawing their figures."""
