"""Booklets to print. The layout is shared; each game draws its own boards, in its `drawing` module."""
