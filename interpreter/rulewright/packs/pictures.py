"""Opens a picture that a pack names, within the limits."""

from __future__ import annotations

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from rulewright.diagnostics import PackError, Report, Span
from rulewright.packs import limits
from rulewright.packs.attachments import Attachment
from rulewright.packs.nodes import shown

if TYPE_CHECKING:
    from PIL.Image import Image

# Not SVG, which can name other files.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")


class Picture(NamedTuple):
    file: Attachment
    span: Span  # where it is named

    @contextmanager
    def opened(self) -> Iterator[Image]:
        """Raises `PackError` if it is too large, or turns out to be damaged while it is open."""
        from PIL import Image, UnidentifiedImageError

        name, report = shown(self.file.name), Report()
        try:
            with warnings.catch_warnings(action="ignore"):
                image = Image.open(io.BytesIO(self.file.read()), formats=_FORMATS)
                if image.width * image.height > limits.PICTURE_PIXELS:
                    raise Image.DecompressionBombError
                yield image
            return
        except Image.DecompressionBombError:
            message = f"{name} has more than {limits.PICTURE_PIXELS // 10**6} million pixels"
            report.error("too-big", message, self.span, "save a smaller copy")
        except UnidentifiedImageError:
            message = f"{name} is not a PNG, JPEG, WebP or GIF picture"
            report.error("bad-picture", message, self.span, "save a copy as PNG or JPEG")
        except (OSError, SyntaxError, ValueError) as error:
            reason = (getattr(error, "strerror", None) or "it is damaged").lower()
            report.error("bad-picture", f"{name} cannot be read: {reason}", self.span)
        raise PackError(report.diagnostics)
