"""What a board can show: pictures, letters and patterns, as cells that are fixed to regions."""
