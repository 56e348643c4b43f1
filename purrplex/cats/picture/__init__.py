"""Reads a cats board from a screenshot: edges, lines, a grid, fills, marks and borders, then regions.

There is no numpy in the browser, so no loop here visits each pixel. Slices, `translate` tables and big
integers do that.
"""
