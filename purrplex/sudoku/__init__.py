"""Sudoku: each row, column and box holds the digits 1 to 9 once."""
