"""The two solvers, the rules and the grade."""
