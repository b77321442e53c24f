"""Playing in a terminal.

`loop` runs a match to its end, and `prompt` carries out what people type. `menu` and `story` put
questions and transcripts into words. `position` draws a scene, with `table` and `grid` on a
`canvas`.
"""
