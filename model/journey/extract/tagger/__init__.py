"""The learned part of the reader: where a person was, and which dates are theirs.

Rules mark what has a closed grammar (`tokens`), a small network scores each token (`network`), and the scores
are read off as stops and dates (`tags`). ``assets/scripts/tagger`` trains it.
"""
