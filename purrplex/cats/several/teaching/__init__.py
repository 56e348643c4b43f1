"""The rules' findings as sentences and drawings."""
