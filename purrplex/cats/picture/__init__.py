"""Reads a cats board from a screenshot: edges, grid, cells, marks and borders, then regions.

There is no numpy in the browser, so no loop here visits each pixel. Slices, `translate` tables and big
integers do that.
"""
