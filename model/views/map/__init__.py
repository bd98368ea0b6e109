"""A journey drawn in characters: a viewport on the globe, the land in it, tracks and labelled marks."""
