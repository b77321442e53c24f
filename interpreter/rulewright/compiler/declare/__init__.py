"""The first pass: names every declaration and entry, and applies what mods change.

`parents` settles what each kind is built on, `declarations` and `entries` make the symbols, and
`amendments` applies `replace`, `disable` and `extend`. Before entries are made, `rows` reads
those of sheets, with `columns` and `cells`. No expression is looked into yet.
"""
