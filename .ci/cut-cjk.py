"""Cuts Noto Sans CJK down to the characters that are built in.

    python3 cut-cjk.py NotoSansCJK-Regular.ttc NotoSansCJK-Regular.otf.gz

It needs fontTools. The result has the forms of the characters for China and for Japan.
"""

import gzip
import io
import sys

from fontTools import subset
from fontTools.ttLib import TTFont

# Each standard's characters are those of a range of two-byte codes.
STANDARDS = [
    ("gb2312", 0xA1A1, 0xF7FE),  # simplified Chinese, with the symbols of its first rows
    ("big5", 0xA140, 0xC67E),  # the common traditional characters
    ("euc_jp", 0xA1A1, 0xF4A6),  # kana, and both levels of JIS X 0208, whose second is for names
    ("euc_kr", 0xB0A1, 0xC8FE),  # the common Hangul
]
BLOCKS = [
    (0x20, 0x7E),
    (0x3000, 0x30FF),  # punctuation and kana
    (0x3131, 0x318E),  # the letters of Hangul
    (0xFA0E, 0xFA6D),  # older forms that Japanese names keep
    (0xFF01, 0xFF9F),  # full and half widths
]
IN_NAMES = "𠮷髙﨑德濵栁堃喆昇犇玥珮瑄妘姵芃苡禕翃"  # These are rare outside names.
SIMPLIFIED_CHINESE = 2  # its index in the collection


def characters() -> str:
    found = [chr(code) for first, last in BLOCKS for code in range(first, last + 1)]
    for encoding, first, last in STANDARDS:
        for code in range(first, last + 1):
            try:
                found.append(code.to_bytes(2, "big").decode(encoding))
            except UnicodeDecodeError:
                pass  # The ranges have gaps.
    return "".join(found) + IN_NAMES


def main(source: str, target: str) -> None:
    font = TTFont(source, fontNumber=SIMPLIFIED_CHINESE, recalcTimestamp=False)
    options = subset.Options(layout_features=["ccmp", "kern", "locl", "mark"], hinting=False, name_IDs=["*"])
    options.layout_scripts = ["DFLT.dflt", "hang.dflt", "kana.dflt", "kana.JAN ", "hani.dflt", "hani.JAN "]
    options.drop_tables += ["BASE", "VORG", "vhea", "vmtx"]
    cutter = subset.Subsetter(options)
    cutter.populate(text=characters())
    cutter.subset(font)
    file = io.BytesIO()
    font.save(file)
    with open(target, "wb") as packed:
        packed.write(gzip.compress(file.getvalue(), mtime=0))


if __name__ == "__main__":
    main(*sys.argv[1:])
