"""One board of each game, and ways to lay out any table of cells."""

import json

CATS = ["AABBBB", "ACCBDB", "ACCCDD", "ECCDDD", "EEEFDD", "EEFFFF"]
SUDOKU = [
    "..3.2.6..",
    "9..3.5..1",
    "..18.64..",
    "..81.29..",
    "7.......8",
    "..67.82..",
    "..26.95..",
    "8..2.3..9",
    "..5.1.3..",
]
SOLVED = [
    "483921657",
    "967345821",
    "251876493",
    "548132976",
    "729564138",
    "136798245",
    "372689514",
    "814253769",
    "695417382",
]
TRUTH = ["D2T L0F R1T D3F", "U0T R2F L1T U1F", "R3T D1F U2T L0T", "U1F L1T R0F U3T"]


def lines(table, between, start="", end=""):
    return "\n".join(start + between.join(row) + end for row in table)


def sheet(rows):
    return [[cell.strip(".") for cell in row] for row in rows]


def numbered(table, heads="ABCDEFGHIJKLMNOPQRST"):
    return [["", *heads[: len(table)]], *([str(number), *row] for number, row in enumerate(table, 1))]


def markdown(table):
    rule = ["---"] * len(table[0])
    return lines([table[0], rule, *table[1:]], " | ", "| ", " |")


def boxed(table):
    rule = "┼".join(["───"] * len(table))
    return f"┌{rule}┐\n" + lines(table, " │ ", "│ ", " │").replace("\n", f"\n├{rule}┤\n") + f"\n└{rule}┘"


def counted(table):
    return [str(number) for number in range(1, len(table) + 1)]


LAYOUTS = {
    "spaces": lambda table: lines(table, " "),
    "indented": lambda table: lines(table, "  ", "\t", " "),
    "commas": lambda table: lines(table, ", "),
    "trailing separator": lambda table: lines(table, ";", end=";"),
    "tabs": lambda table: lines(table, "\t"),
    "quoted": lambda table: lines(table, '","', '"', '"'),
    "windows": lambda table: "\ufeff" + lines(table, ",").replace("\n", "\r\n") + "\r\n",
    "old mac": lambda table: lines(table, ",").replace("\n", "\r"),
    "double spaced": lambda table: lines(table, " ", end="\n"),
    "titled": lambda table: f"My puzzle, no. 12\n2027-01-02\n{lines(table, ' ')}\nRating: 3.4\n",
    "fenced": lambda table: f"```text\n{lines(table, ' ')}\n```",
    "sheet": lambda table: (
        f"sep=,\nTuesday{',' * len(table)}\n{',' * len(table)}\n{lines(numbered(table), ',')}"
    ),
    "named columns": lambda table: lines([[f"col{name}" for name in counted(table)], *table], ","),
    "counted columns": lambda table: lines([counted(table), *table], ","),
    "remarks column": lambda table: lines([[*row, "looks fine"] for row in table], ","),
    "empty rows": lambda table: lines([*table[:2], [""] * len(table), *table[2:], [""] * len(table)], ","),
    "captioned rows": lambda table: "\n".join(f"Row {n}: {' '.join(row)}" for n, row in enumerate(table, 1)),
    "quoted mail": lambda table: lines(table, " ", "> "),
    "yaml": lambda table: "rows:\n" + lines(table, ", ", "  - [", "]"),
    "markdown": markdown,
    "markdown with heads": lambda table: markdown(numbered(table, counted(table))),
    "markdown with empty heads": lambda table: markdown([[" "] * len(table), *table]),
    "boxed": boxed,
    "slashes": lambda table: lines(table, " ").replace("\n", " / "),
    "matlab": lambda table: "[" + lines(table, " ").replace("\n", "; ") + "]",
    "numpy": lambda table: "[" + lines(table, " ", " [", "]").strip() + "]",
    "python": lambda table: f"grid = {table!r}",
    "java": lambda table: "int[][] grid = {\n" + lines(table, ", ", "  {", "},") + "\n};",
    "flat": lambda table: ",".join(cell for row in table for cell in row),
    "flat json": lambda table: json.dumps([cell for row in table for cell in row], indent=1),
    "indented json": lambda table: json.dumps(table, indent=2),
    "nested json": lambda table: json.dumps({"data": {"id": 7, "tags": ["new"], "Layout": table}}),
    "wrapped rows": lambda table: json.dumps({"colorGrid": [{"colors": row} for row in table]}),
    "javascript": lambda table: f"// level\nconst level = {{\n  size: 6, // side\n  board: {table!r},\n}};",
}
