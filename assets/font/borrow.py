"""Copies into a font the letters and marks that it lacks, from a TrueType font.

Noto Sans CJK has only a part of Latin Extended-A, and its quotation marks and its ellipsis are
those of Chinese text. So those come from Noto Sans.

Usage: borrow.py FONT DONOR
"""

import sys

from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont

IF_MISSING = range(0x100, 0x180)
# Romanian's letters with a comma, the capital sharp s, the quotation marks and the ellipsis.
ALWAYS = [*range(0x218, 0x21C), 0x1E9E, *range(0x2018, 0x201B), *range(0x201C, 0x201F), 0x2026, 0x2039, 0x203A]
FIRST_NUMBER = 65000  # of the new glyphs; the subset has none so high


def borrow(path: str, donor_path: str) -> None:
    font, donor = TTFont(path, recalcTimestamp=False), TTFont(donor_path)
    top, known = font["CFF "].cff.topDictIndex[0], font.getBestCmap()
    programs, outlines, donor_names = top.CharStrings, donor.getGlyphSet(), donor.getBestCmap()
    order = list(font.getGlyphOrder())
    # The new glyphs share the settings of the letter "a".
    group = top.FDSelect[order.index(known[ord("a")])]
    private = top.FDArray[group].Private
    for i, code in enumerate([code for code in IF_MISSING if code not in known] + ALWAYS):
        outline, name = outlines[donor_names[code]], f"cid{FIRST_NUMBER + i}"
        pen = T2CharStringPen(outline.width - private.nominalWidthX, outlines)
        outline.draw(pen)
        programs.charStrings[name] = len(order)
        programs.charStringsIndex.append(pen.getCharString(private, top.GlobalSubrs))
        top.FDSelect.append(group)
        order.append(name)
        font["hmtx"][name] = (outline.width, outline.lsb)
        for table in font["cmap"].tables:
            if table.isUnicode() and table.format != 14:
                table.cmap[code] = name
    top.charset = order
    font.setGlyphOrder(order)
    font.save(path)


if __name__ == "__main__":
    borrow(sys.argv[1], sys.argv[2])
