"""The truth grid: every cell is a statement about how many cells in one direction are true or false."""
