"""How well a year suits the place where a biography tells it. `slips` turns that into flags."""
