"""What a player's results say."""
