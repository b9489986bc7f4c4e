"""Sizes far above any real game, so that hostile input is refused before it costs anything."""

MAX_STEPS = 20_000
"""A match with this many steps takes no further move."""

MAX_STORED_STEPS = MAX_STEPS + 1_000
"""The chance that follows the last move may carry a match a little past the limit."""

MAX_PAYLOAD = 200_000
"""Letters and digits in a link."""

MAX_TEXT = 2_000_000
"""Characters in a record, or in a message that holds a link."""

MAX_FILE = 4 * MAX_TEXT
"""Bytes in a file, which is that many characters in any encoding."""

MAX_LINES = 100_000
"""Lines in a record, blank ones and comments included."""

MAX_STEP_TEXT = 1_000
"""Characters in one step's notation."""

MAX_NAME = 60
"""Characters in a player's name."""

MAX_OPTION_TEXT = 200
"""Characters in an option that is text."""

MAX_BLOCK_LINES = 2_000
"""Lines of a file that a record holds."""

MAX_DEPTH = 20
"""Lists and objects inside one another, in JSON."""

MAX_NUMBER = 2**31 - 1
"""Any count or total in a link or record."""
