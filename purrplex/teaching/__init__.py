"""What explains a puzzle to a player, for any game."""
