"""Binds the interface to the page through PyScript. It can be imported only in a browser."""
