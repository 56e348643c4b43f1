"""Wraps drawn pages in a PDF file. The same pages always give the same bytes."""

from collections.abc import Sequence
from itertools import accumulate
from zlib import compress

from purrplex.printing.lettering import coded

_HEAD = b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n"
_ROUND_LINES = "1 J 1 j"
_LATIN = "<</Type/Font/Subtype/Type1/BaseFont/{}/Encoding/WinAnsiEncoding>>"
_FONTS = f"<</Plain {_LATIN.format('Helvetica')}/Bold {_LATIN.format('Helvetica-Bold')}/Chinese 4 0 R>>"
_CHINESE = (
    "<</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H/DescendantFonts[5 0 R]>>",
    "<</Type/Font/Subtype/CIDFontType0/BaseFont/STSong-Light/FontDescriptor 6 0 R/DW 1000"
    "/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>>>",
    "<</Type/FontDescriptor/FontName/STSong-Light/Flags 6/FontBBox[-25 -254 1000 880]"
    "/ItalicAngle 0/Ascent 880/Descent -120/CapHeight 880/StemV 58>>",
)
_FIRST_PAGE = 7  # objects count from 1: the catalogue, the page tree, the title, and three for Chinese


def document(pages: Sequence[Sequence[str]], paper: tuple[int, int], title: str, language: str) -> bytes:
    """Each page is a list of operators; the paper's width and height are in points."""
    numbers = range(_FIRST_PAGE, _FIRST_PAGE + 2 * len(pages), 2)
    kids = " ".join(f"{number} 0 R" for number in numbers)
    opening = (
        f"<</Type/Catalog/Pages 2 0 R/Lang({language})/ViewerPreferences<</DisplayDocTitle true>>>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]/MediaBox[0 0 {paper[0]} {paper[1]}]>>",
        f"<</Title<feff{coded(title)}>/Producer(Purrplex)>>",
        *_CHINESE,
    )
    objects = [text.encode() for text in opening]
    for number, page in zip(numbers, pages, strict=True):
        drawing = "\n".join([_ROUND_LINES, *page])
        # Some readers ask for a language pack as soon as a page names the Chinese font.
        fonts = _FONTS if "/Chinese" in drawing else _FONTS.replace("/Chinese 4 0 R", "")
        packed = compress(drawing.encode())
        objects += [
            f"<</Type/Page/Parent 2 0 R/Resources<</Font{fonts}>>/Contents {number + 1} 0 R>>".encode(),
            b"<</Length %d/Filter/FlateDecode>>\nstream\n%b\nendstream" % (len(packed), packed),
        ]
    body = [b"%d 0 obj\n%b\nendobj\n" % numbered for numbered in enumerate(objects, 1)]
    *starts, end = accumulate(map(len, body), initial=len(_HEAD))
    index = "".join(f"{start:010} 00000 n \n" for start in starts)
    closing = (
        f"xref\n0 {len(body) + 1}\n0000000000 65535 f \n{index}"
        f"trailer\n<</Size {len(body) + 1}/Root 1 0 R/Info 3 0 R>>\nstartxref\n{end}\n%%EOF\n"
    )
    return b"".join([_HEAD, *body, closing.encode()])
