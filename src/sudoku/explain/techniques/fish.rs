//! Two, three or four rows whose places for a digit lie in as many columns, or the other way round.

use super::Technique;
use crate::sudoku::explain::instance::{Instance, Part};
use crate::sudoku::explain::marks::Marks;
use crate::sudoku::unions::Options;
use crate::sudoku::{CandidateSet, CellSet, Digit, DigitSet, House, HouseKind};

/// Some rows, or some columns, of which each must have the digit somewhere.
pub struct Base {
    pub digit: Digit,
    pub lines: Lines,
    pub places: CellSet,
}

#[derive(Clone, Copy)]
pub struct Lines {
    pub kind: HouseKind,
    /// From 1 to 9.
    pub numbers: DigitSet,
}

impl Lines {
    pub fn houses(self) -> impl Iterator<Item = House> {
        self.numbers.iter().map(move |n| House { kind: self.kind, index: n.index() as u8 })
    }

    pub fn cells(self) -> CellSet {
        self.houses().fold(CellSet::EMPTY, |all, house| all | house.cells())
    }

    /// The rows, or the columns, that run through these cells.
    pub fn through(kind: HouseKind, cells: CellSet) -> Self {
        let met = kind.houses().zip(Digit::all()).filter(|(line, _)| line.cells().meets(cells));
        Self { kind, numbers: met.map(|(_, number)| number).collect() }
    }

    /// The lines of the other kind that run through these cells.
    pub fn across(self, cells: CellSet) -> Self {
        Self::through(self.kind.across(), cells)
    }
}

impl Base {
    /// Those whose places lie in at most `spare` more lines across than they have lines.
    pub fn all(marks: &Marks, spare: usize) -> Vec<Self> {
        let mut bases = Vec::new();
        for digit in Digit::all() {
            let mut rows = Options::default();
            for cell in marks.candidates[digit].iter() {
                rows.0[usize::from(cell.row())] |= DigitSet::from_bits(1 << cell.column());
            }
            for (kind, options) in [(HouseKind::Row, rows), (HouseKind::Column, rows.inverted())] {
                for union in options.unions(4, spare) {
                    let lines = Lines { kind, numbers: union.things };
                    let places = marks.candidates[digit] & lines.cells();
                    // A base of all the open lines leaves nothing to remove.
                    if union.things.len() >= 2 && places != marks.candidates[digit] {
                        bases.push(Self { digit, lines, places });
                    }
                }
            }
        }
        bases
    }

    /// `names` are those of the three sizes.
    pub fn instance(
        &self,
        (technique, names): (Technique, [&'static str; 3]),
        cover: Lines,
        removed: CellSet,
    ) -> Instance {
        let size = cover.numbers.len();
        Instance::removing(technique, names[size - 2], CandidateSet::of_digit(removed, self.digit))
            .counting(self.lines.cells() - cover.cells(), DigitSet::of(self.digit))
            .sized(2 * size)
            .showing(Part::Digit(self.digit))
            .showing(Part::Houses(self.lines.houses().chain(cover.houses()).collect()))
            .with("digit", self.digit)
            .with("number", size)
            .with("base", self.lines.houses().collect::<Vec<House>>())
            .with("cover", cover.houses().collect::<Vec<House>>())
    }
}

pub fn find(marks: &Marks) -> Vec<Instance> {
    const KIND: (Technique, [&str; 3]) = (Technique::Fish, ["x-wing", "swordfish", "jellyfish"]);
    let mut found = Vec::new();
    for base in Base::all(marks, 0) {
        let cover = base.lines.across(base.places);
        if cover.numbers.len() == base.lines.numbers.len() {
            let removed = cover.cells() - base.lines.cells();
            if removed.meets(marks.candidates[base.digit]) {
                found.push(base.instance(KIND, cover, removed));
            }
        }
    }
    found
}
