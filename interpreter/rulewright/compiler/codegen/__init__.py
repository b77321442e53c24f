"""The last pass: writes the checked tree as Python, and lays out the engine's rows and cells.

Nothing else knows Python. A pack's words never become code: its names turn into generated names
and slot numbers, and its text into constants. In what is written, `S` is the machine, `T` its
things, `C` its cells, `K` the constants, `me` a rule's bearer and `ev` an event's row.
"""
