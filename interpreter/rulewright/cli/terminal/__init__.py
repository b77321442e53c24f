"""Playing in a terminal.

`match` runs the game among bots and `person`s. `menu` and `story` put questions and transcripts
into words. `position` draws a scene, with `table` and `grid` on a `canvas`. `keeping` saves.
"""
