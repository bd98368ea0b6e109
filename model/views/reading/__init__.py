"""The state of the reading screen. A method that returns text returns what to tell the reader."""
