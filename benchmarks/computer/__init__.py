"""Measures the computer opponent against scripted players."""
