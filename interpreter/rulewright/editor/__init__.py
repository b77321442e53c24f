"""The language server.

`workspace` checks packs with their unsaved text. `meanings` answers hover and go to definition.
`completion` asks `yaml_place` where the cursor is, and then `probe` or `yaml_completion`.
Only `server` knows the protocol: the rest count lines and letters from 1, as diagnostics do.
"""
