"""Two or three cats in each row, column and region: Star Battle. Imported only when a puzzle asks for it."""
