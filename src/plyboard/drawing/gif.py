"""From a series of SVG pictures to an animated GIF, which is written frame by frame.

Pillow's own `save` keeps every frame until the end, so we call its functions for a header and for
one frame. Each frame holds only the pixels that changed, with a palette of its own. What stands
still is never painted again, and so cannot flicker.
"""

from __future__ import annotations

import io
from collections.abc import Callable, Iterable, Iterator
from functools import reduce

from PIL import GifImagePlugin, Image, ImageChops

from plyboard.drawing.raster import MAX_GIF_PIXELS, png_size, svg_to_png
from plyboard.errors import OptionError

_PAUSE_SECONDS = 2  # The last frame stays this much longer than the others.
_UNCHANGED = 255  # The transparent index. The 255 others are for a frame's colours.
_LEAVE_IN_PLACE = 1  # The disposal method by which a frame is painted over the one before.
_FOREVER = 0
_TRAILER = b";"


def gif_chunks(pictures: Callable[[], Iterable[str]], frame_seconds: float) -> Iterator[bytes]:
    """The bytes of a GIF that loops. `pictures` is called twice: to measure, and then to paint."""
    frame_count, size = _measured(pictures())
    before = None
    for number, svg in enumerate(pictures(), 1):
        frame = _painted(svg, size)
        if before is None:
            header, _ = GifImagePlugin.getheader(Image.new("P", size), info={"loop": _FOREVER})
            yield b"".join(header)
        patch, corner = _patch(before, frame)
        seconds = frame_seconds + _PAUSE_SECONDS if number == frame_count else frame_seconds
        parts = GifImagePlugin.getdata(
            patch,
            corner,
            duration=round(seconds * 1000, -1),  # A GIF counts in hundredths of a second.
            transparency=_UNCHANGED,
            disposal=_LEAVE_IN_PLACE,
            include_color_table=True,
        )
        yield b"".join(parts)
        before = frame
    yield _TRAILER


def _measured(pictures: Iterable[str]) -> tuple[int, tuple[int, int]]:
    """How many frames there are, and a size that holds each. A score may add a row, say."""
    frame_count = width = height = 0
    for own_width, own_height in map(png_size, pictures):
        frame_count += 1
        width, height = max(width, own_width), max(height, own_height)
        if frame_count * width * height > MAX_GIF_PIXELS:
            raise OptionError(
                f"the frames are over the limit of {MAX_GIF_PIXELS:,} pixels in all;"
                " give a smaller size"
            )
    return frame_count, (width, height)


def _painted(svg: str, size: tuple[int, int]) -> Image.Image:
    """A picture on an opaque ground, which has the colour of its top edge or else is white."""
    picture = Image.open(io.BytesIO(svg_to_png(svg))).convert("RGBA")
    middle = picture.width // 2
    ground = picture.crop((middle, 0, middle + 1, 1)).resize(size, Image.Resampling.NEAREST)
    frame = Image.new("RGB", size, "white")
    for layer in (ground, picture):
        frame.paste(layer, mask=layer)
    return frame


def _patch(before: Image.Image | None, frame: Image.Image) -> tuple[Image.Image, tuple[int, int]]:
    """What turns one frame into the next, and where its top left corner goes."""
    if before is None:
        return _with_palette(frame), (0, 0)
    difference = reduce(ImageChops.lighter, ImageChops.difference(before, frame).split())
    box = difference.getbbox() or (0, 0, 1, 1)  # A frame in which nothing changes takes its time.
    unchanged = difference.crop(box).point(lambda level: 0 if level else 255)
    changes = frame.crop(box)
    changes.paste("black", mask=unchanged)  # These pixels must not use up the palette.
    patch = _with_palette(changes)
    patch.paste(_UNCHANGED, mask=unchanged)
    return patch, box[:2]


def _with_palette(image: Image.Image) -> Image.Image:
    """Median cut gives the common colours exactly. The palette is filled up to `_UNCHANGED`."""
    indexed = image.quantize(_UNCHANGED, Image.Quantize.MEDIANCUT)
    indexed.putpalette(bytes(indexed.getpalette() or ()).ljust(3 * 256, b"\0"))
    return indexed
