"""Builds the site, the offline file and the puzzle libraries."""
