"""The hearer study: a web page on which people resolve descriptions, and the log of their answers."""
