"""What the cats view needs before Python is up."""

from purrplex.cats.colours import PALETTE

OWN = {"palette": PALETTE}
