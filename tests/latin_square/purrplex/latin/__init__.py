"""A Latin square: each row and each column holds the digits 1 to 4 once."""
