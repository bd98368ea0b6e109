"""Judge each constraint against the others."""
