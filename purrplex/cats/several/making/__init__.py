"""Making two-cat puzzles."""
