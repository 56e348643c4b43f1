"""Logic puzzles that are proved unique and graded by the deductions they need."""
