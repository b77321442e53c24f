"""How big a pack may be. Each limit is far above real use, and turns a hang into a refusal."""

MEGABYTE = 1_000_000

FILE_BYTES = 1 * MEGABYTE
PACK_BYTES = 8 * MEGABYTE  # After unzipping, and with the packs that a bundle carries.
ZIP_BYTES = 50 * MEGABYTE  # As stored, pictures and all.
PACK_FILES = 500
LISTED_FILES = 10_000  # Files and folders of any type that are looked at to find those.
NESTING = 32
STACK_PACKS = 64
MESSAGES = 50  # Of one sort in one place. Past that, more would not help.
