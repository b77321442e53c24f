"""Checks the YAML of entries, and turns it into cards.

`schemas` makes a schema from a kind, `validation` words what jsonschema finds by it, and `editors`
publishes it. What is left to `cards` is what no schema knows: the names of entries.
"""
