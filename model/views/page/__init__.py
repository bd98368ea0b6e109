"""An article on a screen. Summary -> blocks -> typeset text -> lines, each only as it comes into view."""
