"""One module a file format. Each gives a Document, and takes a `title` for where the file has none.

A format of text has `parse(text, title, provenance)`. One of bytes, or one too large to hold, has
`read(stream, title, provenance)`. One that holds many articles yields them, and takes `part` to pick one.
"""
