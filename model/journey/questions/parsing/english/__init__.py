"""The words of a question in English: those that its tables list, and the rest."""
