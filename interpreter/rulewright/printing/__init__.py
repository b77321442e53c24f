"""Cards and handouts, as web pages, PDFs, pictures and Tabletop Simulator decks.

`faces` decides what a card says, for all of those and for the table. The rest only lay it out.
"""
