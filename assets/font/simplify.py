"""Straightens the nearly straight curves of the characters that only names use.

They are most of the font, and a line takes far fewer bytes than a curve. No edge moves by more
than TOLERANCE, which is a third of a pixel in the largest name at 800x480.

It also puts all characters on a coarser grid, where most numbers take one byte and not two. That
moves a point by at most a fifth of a pixel, in letters that are 100 pixels high.

Usage: simplify.py FONT TEXT, where the characters of TEXT are left as they are.
"""

import math
import sys

import cffsubr
from fontTools.pens.filterPen import FilterPen
from fontTools.pens.recordingPen import RecordingPen
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.scaleUpem import scale_upem

TOLERANCE = 10  # thousandths of an em
UNITS_PER_EM = 250
FIRST_HAN, LAST_HAN = 0x4E00, 0x9FFF

Point = tuple[float, float]


def bulge(start: Point, controls: list[Point], end: Point) -> float:
    """Returns how far, at most, a cubic curve strays from its chord."""
    across, down = end[0] - start[0], end[1] - start[1]
    furthest = max(abs((x - start[0]) * down - (y - start[1]) * across) for x, y in controls)
    return 0.75 * furthest / (math.hypot(across, down) or 1)


class StraighteningPen(FilterPen):
    def __init__(self, out: TransformPen) -> None:
        super().__init__(out)
        self.at: Point = (0, 0)

    def moveTo(self, pt: Point) -> None:
        self.at = pt
        super().moveTo(pt)

    def lineTo(self, pt: Point) -> None:
        self.at = pt
        super().lineTo(pt)

    def curveTo(self, *points: Point) -> None:
        *controls, end = points
        if bulge(self.at, controls, end) < TOLERANCE:
            super().lineTo(end)
        else:
            super().curveTo(*points)
        self.at = end


def simplify(path: str, exact: str) -> None:
    font = TTFont(path, recalcTimestamp=False)
    outlines, factor = font.getGlyphSet(), UNITS_PER_EM / font["head"].unitsPerEm
    in_names = {name for code, name in font.getBestCmap().items() if FIRST_HAN <= code <= LAST_HAN and chr(code) not in exact}
    recordings = {}
    for name in font.getGlyphOrder():
        recordings[name] = RecordingPen()
        scaled = TransformPen(recordings[name], (factor, 0, 0, factor, 0, 0))
        outlines[name].draw(StraighteningPen(scaled) if name in in_names else scaled)
    # This rounds each step of an outline, and those errors would add up. So the outlines are drawn again.
    scale_upem(font, UNITS_PER_EM)
    programs = font["CFF "].cff.topDictIndex[0].CharStrings
    for name, recording in recordings.items():
        private, width = programs[name].private, font["hmtx"][name][0]
        pen = T2CharStringPen(None if width == private.defaultWidthX else width - private.nominalWidthX, None)
        recording.replay(pen)
        programs[name] = pen.getCharString(private)
    cffsubr.subroutinize(font)  # strokes that recur are stored once
    font.save(path)


if __name__ == "__main__":
    simplify(sys.argv[1], sys.argv[2])
