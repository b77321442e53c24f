"""The second pass: takes the syntax tree, and gives the checked tree.

It resolves names, works out types, and refuses what is impure, circular or nested too deeply. A
mistake is reported and stands as a `Broken` node, so that one run finds them all. Expressions and
statements hold one another, so these modules call one another freely.
"""
