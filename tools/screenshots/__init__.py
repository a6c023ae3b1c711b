"""Photographs the real bot on a simulated Discord, at the width of a phone."""
