"""The words of a question in Japanese: those that its tables list, and the rest."""
