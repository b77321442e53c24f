"""The colours of cards, as `#rrggbb`."""

PLAIN = "#5b8fc7"
# For a game that gives no colours, so that each faction still has one of its own.
PALETTE = ("#d9534f", "#4a9bd1", "#8fb13c", "#b06ac4", "#e09b2d", "#2fb09b", "#dd6497", "#7c82e8")
_UNDER_WHITE_TYPE, _UNDER_BLACK_TYPE, _SEEN_ON_PAPER = 90, 135, 190  # brightnesses, of 255


def darkened(color: str) -> str:
    return _dimmed(color, _UNDER_WHITE_TYPE)


def lightened(color: str) -> str:
    darkness = 255 - min(_brightness(color), _UNDER_BLACK_TYPE)
    return _dimmed(_mixed(color, 255, (255 - _UNDER_BLACK_TYPE) / darkness), _SEEN_ON_PAPER)


def _dimmed(color: str, most: int) -> str:
    return _mixed(color, 0, most / max(_brightness(color), most))


def _brightness(color: str) -> float:
    red, green, blue = bytes.fromhex(color[1:])
    return 0.3 * red + 0.59 * green + 0.11 * blue


def _mixed(color: str, grey: int, share: float) -> str:
    parts = bytes.fromhex(color[1:])
    return "#" + bytes(round(part * share + grey * (1 - share)) for part in parts).hex()
