"""Cells of Pasapas's own pictures, whose arrows, discs and cross-hatching run among the digits."""

import json
import random
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from cells import CELL, WIDTH, Label

# Where a step's picture has its grid, in pixels.
MARGIN, GRID = 23.5, 468
# These positions need the hardest techniques, and so give the most chains.
HARDEST = ("x-chain", "xy-chain", "aic", "als-xz", "als-chain", "forcing-chain")

Labelled = tuple[NDArray[np.uint8], Label]


def hard_puzzles() -> list[list[int]]:
    """The givens of the help's examples, which are in SudokuWiki's code."""
    examples = (Path(__file__).parents[1] / "static/examples/techniques.txt").read_text().splitlines()
    codes = [line.split()[1].removeprefix("S9B") for line in examples if line.startswith(HARDEST)]
    cells = [[int(code[at : at + 2], 36) for at in range(0, 162, 2)] for code in codes]
    return [[number if number <= 9 else 0 for number in puzzle] for puzzle in cells]


def shuffled(puzzle: list[int], rng: random.Random) -> list[int]:
    """The same puzzle with other digits and its lines in another order, which is drawn quite differently."""

    def lines() -> list[int]:
        return [3 * band + line for band in rng.sample(range(3), 3) for line in rng.sample(range(3), 3)]

    digits, rows, columns = [0, *rng.sample(range(1, 10), 9)], lines(), lines()
    return [digits[puzzle[9 * row + column]] for row in rows for column in columns]


def sees(one: int, other: int) -> bool:
    same_box = (one // 27, one % 9 // 3) == (other // 27, other % 9 // 3)
    return one // 9 == other // 9 or one % 9 == other % 9 or same_box


def index_of(name: str) -> int:
    return 9 * (int(name[1]) - 1) + "ABCDEFGHI".index(name[0])


def steps(binary: Path, puzzle: list[int], folder: Path) -> Iterator[tuple[Path, list[Label]]]:
    """The picture of each step that removes candidates, which still shows them, and of some singles."""
    log = folder / "log.txt"
    log.write_text("".join(map(str, puzzle)))
    explained = subprocess.run([binary, "explain", "--json", "--lang", "en", log], capture_output=True, check=True)
    solve = json.loads(explained.stdout)
    log.write_text(solve["log"])
    subprocess.run([binary, "render", log, "--out", folder], capture_output=True, check=True)
    pictures, digits = sorted(folder.glob("*.png")), list(puzzle)
    marks = [set(range(1, 10)) - {digits[other] for other in range(81) if sees(cell, other)} for cell in range(81)]
    is_pencilled = False

    def labels() -> list[Label]:
        shown = [tuple(held) if is_pencilled else () for held in marks]
        pairs = zip(digits, shown, strict=True)
        return [Label(digit, handwritten=0) if digit else Label(marks=small) for digit, small in pairs]

    for number, step in enumerate(solve["steps"], 1):
        if step["removed"]:
            is_pencilled = True
            yield pictures[number], labels()
        for name, removed in step["removed"].items():
            marks[index_of(name)] -= set(removed)
        for name, digit in step["placed"].items():
            digits[index_of(name)] = digit
            for cell in range(81):
                marks[cell] -= {digit} if sees(cell, index_of(name)) else set()
        # A cell's last candidate is drawn small at the step that places it, and any other single large.
        is_large = step["placed"] and "one candidate left" not in step["line"] and "Single" in step["line"]
        if is_large and number % (6 if is_pencilled else 2) == 0:
            yield pictures[number], labels()


def own_cells(binary: Path, puzzles: int, rng: random.Random) -> list[Labelled]:
    """Every cell that has some colour in it, and a few of the others."""
    cells, originals = [], hard_puzzles()
    around = (WIDTH - CELL) / 2 * GRID / (9 * CELL)
    bounds = (MARGIN - around, MARGIN - around, MARGIN + GRID + around, MARGIN + GRID + around)
    for _ in range(puzzles):
        with tempfile.TemporaryDirectory() as folder:
            for file, labels in steps(binary, shuffled(rng.choice(originals), rng), Path(folder)):
                picture = ImageOps.expand(Image.open(file).convert("RGB"), (0, 0, 2, 2), "white")
                grid = np.asarray(picture.resize((8 * CELL + WIDTH,) * 2, Image.Resampling.BICUBIC, bounds))
                for index, label in enumerate(labels):
                    top, left = CELL * (index // 9), CELL * (index % 9)
                    cell = grid[top : top + WIDTH, left : left + WIDTH]
                    if np.ptp(cell, axis=2).max() > 40 or rng.random() < 0.05:
                        cells.append((cell.copy(), label))
    return cells
