"""One module a file format. Each gives Documents, and takes a `title` for where the file has none.

A format of text has `parse(text, title, provenance)`. One of bytes, or one too large to hold, has
`read(stream, title, provenance)`. One that holds many articles also takes `part`, which picks one.
"""
