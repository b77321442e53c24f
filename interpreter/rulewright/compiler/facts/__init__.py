"""What follows from the checked tree: what a rule can reach, read, roll or change.

Nothing here reports or generates. `lint` and `codegen` ask, and the answers err toward yes.
"""
