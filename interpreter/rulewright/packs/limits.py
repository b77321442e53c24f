"""How big a pack may be. Each limit is far above real use, and turns a hang into a refusal."""

MEGABYTE = 1_000_000

FILE_BYTES = 1 * MEGABYTE
PACK_BYTES = 8 * MEGABYTE  # After unzipping, and with the packs that a bundle carries.
ATTACHMENT_BYTES = 20 * MEGABYTE  # A picture, or any other file that is not YAML or rules.
ATTACHED_BYTES = 200 * MEGABYTE  # All of those that a pack names.
SHEET_BYTES = 10 * MEGABYTE  # A CSV file, or a workbook's XML. Its text counts as one file's.
SHEET_ROWS = 10_000
SHEET_COLUMNS = 500
SHEET_CELLS = 1_000_000  # Empty ones too, up to the last filled row and column of each tab.
SHEET_TABLE = 250_000  # Rows times headings, of what is read.
CELL_LETTERS = 32_767  # As in Excel.
SHEET_TABS = 100
PICTURE_PIXELS = 50_000_000
ZIP_BYTES = 250 * MEGABYTE  # As stored, pictures and all.
PACK_FILES = 500
LISTED_FILES = 10_000  # Files and folders of any type that are looked at to find those.
NESTING = 32
STACK_PACKS = 64
MESSAGES = 50  # Of one sort in one place. Past that, more would not help.
ANCESTORS = 100  # of a kind, or of an entry by way of `like`
