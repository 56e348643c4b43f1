"""Puzzles from request to release, for any game."""
