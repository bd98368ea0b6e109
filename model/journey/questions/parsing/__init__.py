"""From the words of a question to a Question. Every word is accounted for, or it is refused."""
