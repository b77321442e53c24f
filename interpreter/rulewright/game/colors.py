"""A pack names colours in free text. Front ends only ever get `#rrggbb` out of it."""

import re

SEAT_COLORS = ("#3b82f6", "#dc3d43", "#30a46c", "#d9a521", "#8e4ec6", "#12a594")
NAMED = {
    "black": "#1f2328",
    "white": "#f5f5f4",
    "grey": "#8b929a",
    "gray": "#8b929a",
    "silver": "#c0c4c9",
    "red": "#dc3d43",
    "orange": "#ee7d22",
    "yellow": "#e9c022",
    "green": "#30a46c",
    "teal": "#12a594",
    "cyan": "#1fb2cf",
    "blue": "#3b82f6",
    "navy": "#27408b",
    "purple": "#8e4ec6",
    "violet": "#8b6cef",
    "magenta": "#d6409f",
    "pink": "#f08cb8",
    "brown": "#96673c",
    "olive": "#7f8b2e",
    "gold": "#d9a521",
    "crimson": "#dc143c",
    "royalblue": "#4169e1",
    "seagreen": "#2e8b57",
    "goldenrod": "#daa520",
    "slategray": "#708090",
    "slateblue": "#6a5acd",
    "chocolate": "#d2691e",
}


def safe_color(text: str) -> str:
    """`#rrggbb` for a known name, `#rgb` or `#rrggbb`, and nothing for anything else."""
    text = text.strip().lower()
    if re.fullmatch("#[0-9a-f]{3}", text):
        return "#" + "".join(digit * 2 for digit in text[1:])
    return text if re.fullmatch("#[0-9a-f]{6}", text) else NAMED.get(text, "")
