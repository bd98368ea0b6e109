"""What a reader takes elsewhere: articles as HTML or EPUB, and words as Anki cards."""
