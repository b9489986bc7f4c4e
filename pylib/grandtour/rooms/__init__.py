"""The room protocol, with no I/O, no clock and no signing of its own. See docs/protocol.md."""
