"""The author's side of the table: it follows the packs' files, and tries what is in them.

`bench` answers the page. `following` notices saves, `cards` and `duel` try a card, `numbers` opens
a number to its terms, `examples` runs them, and `quoting` gives any of these its file and line.
"""
