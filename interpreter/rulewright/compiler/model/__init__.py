"""What the passes share: types, symbols, and the checked tree. It knows nothing of Python."""
