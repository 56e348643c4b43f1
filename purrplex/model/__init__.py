"""What every other part speaks in: puzzles, tiers, jobs, streams and words."""
