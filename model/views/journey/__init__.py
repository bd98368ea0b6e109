"""What the journey screen shows: the stages of the work, its lists, its settings and its map."""
