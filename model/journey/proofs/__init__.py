"""What follows from constraints exactly, with no probability and no engine."""
