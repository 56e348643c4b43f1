"""Cats: one in each row, column and region, and no two touching."""
