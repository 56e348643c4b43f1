"""The calls behind `purrplex.api`, a module each, imported on first use.

A module's name is the call's name. Its `run(args)` returns a JSON value, in which messages may stand for
strings, or a job that ends in one. A call about a puzzle takes the puzzle's own fields as arguments.
"""
