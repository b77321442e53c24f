"""Pages for a browser: the table, a replay to share, and cards to print.

Only `server` needs the `web` extra. Nothing here knows any game.
"""
