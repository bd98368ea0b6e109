"""Whether the wording ties two numbers together, so that they ought to agree.

Each module lists the ties of one kind that a text may hold, with the signs in its wording and the outcome of
the arithmetic. ``assets/scripts/fit_ties.py`` learns from real biographies which outcome the signs foretell.
No sign may depend on the numbers themselves.
"""
