"""The two exact solvers, the named rules and the grade."""
