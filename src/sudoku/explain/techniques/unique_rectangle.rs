//! Four cells in two rows, two columns and two boxes cannot all hold one of the same two digits: those
//! could be swapped, and the puzzle has only one solution.

use super::Technique;
use crate::sudoku::explain::instance::{Fact, Instance, Part};
use crate::sudoku::explain::marks::Marks;
use crate::sudoku::{CandidateSet, CellSet, Digit, DigitSet, House, HouseKind, Zone};

struct Rectangle<'a> {
    marks: &'a Marks,
    corners: CellSet,
    pair: DigitSet,
    /// The corners that have other candidates too.
    roof: CellSet,
    extras: DigitSet,
}

pub fn find(marks: &Marks) -> Vec<Instance> {
    let bivalue = marks.cells_with(2);
    let mut found = Vec::new();
    for floor in bivalue.iter() {
        let pair = marks.digits(floor);
        let with_pair = pair.iter().fold(CellSet::ALL, |all, digit| all & marks.candidates[digit]);
        for opposite in (with_pair - floor.peers() - CellSet::of(floor)).iter() {
            let lines =
                |kind: HouseKind| kind.house_of(floor).cells() | kind.house_of(opposite).cells();
            let corners = lines(HouseKind::Row) & lines(HouseKind::Column);
            if corners.is_within(with_pair) && corners.is_within(lines(HouseKind::Box)) {
                let extras = marks.digits_among(corners) - pair;
                let rectangle = Rectangle { marks, corners, pair, roof: corners - bivalue, extras };
                found.extend(rectangle.instances(opposite));
            }
        }
    }
    found
}

impl Rectangle<'_> {
    /// `opposite` faces a corner that has only the pair.
    fn instances(&self, opposite: Zone) -> Vec<Instance> {
        if self.roof.len() <= 1 {
            return self.one_way_out().into_iter().collect();
        }
        let mut found: Vec<Instance> = self.one_extra_digit().into_iter().collect();
        for digit in self.pair.iter() {
            found.extend(self.hidden(opposite, digit));
            found.extend(self.diagonal(digit));
        }
        for house in House::around(self.roof) {
            found.extend(self.pair.iter().filter_map(|digit| self.locked_roof(house, digit)));
            found.extend(self.subsets(house));
        }
        found
    }

    fn removing(&self, name: &'static str, cells: CellSet, digits: DigitSet) -> Option<Instance> {
        let removed = CandidateSet::of(cells, digits);
        self.marks.has_any(removed).then(|| {
            Instance::removing(Technique::UniqueRectangle, name, removed)
                .counting(self.corners - self.roof, DigitSet::ALL)
                .sized(3 + self.roof.len())
                .showing(Part::Candidates(self.corners, self.pair))
                .with("corners", self.corners)
                .with("pair", self.pair)
                .with("roof", Fact::OneOfCells(self.roof))
                .with("extras", Fact::OneOfDigits(self.extras))
        })
    }

    /// Type 1.
    fn one_way_out(&self) -> Option<Instance> {
        self.removing("rectangle-1", self.roof, self.pair)
    }

    /// Types 2 and 5.
    fn one_extra_digit(&self) -> Option<Instance> {
        self.extras.only()?;
        let name = if House::around(self.roof).count() > 0 { "rectangle-2" } else { "rectangle-5" };
        let instance = self.removing(name, self.roof.common_peers(), self.extras)?;
        let instance = instance.counting(self.roof, DigitSet::ALL);
        Some(instance.showing(Part::Candidates(self.roof, self.extras)))
    }

    /// Type 3: the roof counts as one cell of a naked subset.
    fn subsets(&self, house: House) -> Vec<Instance> {
        let others = self.marks.open_cells(house) - self.roof;
        let subset = |added: DigitSet| {
            let digits = self.extras | added;
            let cells = self.marks.holding_only(digits, others);
            if cells.is_empty() || cells.len() + 1 != digits.len() {
                return None;
            }
            let instance =
                self.removing("rectangle-3", (cells | self.roof).common_peers(), digits)?;
            Some(
                instance
                    .counting(cells | self.roof, DigitSet::ALL)
                    .sized(5 + cells.len())
                    .showing(Part::Candidates(cells | self.roof, digits))
                    .with("cells", cells)
                    .with("digits", digits),
            )
        };
        (self.marks.digits_among(house.cells()) - self.extras)
            .subsets()
            .filter_map(subset)
            .collect()
    }

    /// Type 4: one digit of the pair is in the roof, so the other is not.
    fn locked_roof(&self, house: House, digit: Digit) -> Option<Instance> {
        let other = self.pair - DigitSet::of(digit);
        self.confined(self.removing("rectangle-4", self.roof, other)?, digit, vec![house])
    }

    /// Type 6: the digit takes one diagonal or the other, and the roof's would be deadly.
    fn diagonal(&self, digit: Digit) -> Option<Instance> {
        if self.roof.len() != 2 || House::around(self.roof).count() > 0 {
            return None;
        }
        [HouseKind::Row, HouseKind::Column].into_iter().find_map(|kind| {
            let lines = kind.houses().filter(|line| line.cells().meets(self.roof)).collect();
            self.confined(
                self.removing("rectangle-6", self.roof, DigitSet::of(digit))?,
                digit,
                lines,
            )
        })
    }

    /// With the other digit in `cell`, this one would take both the corners beside it.
    fn hidden(&self, cell: Zone, digit: Digit) -> Option<Instance> {
        let lines = [HouseKind::Row, HouseKind::Column].map(|kind| kind.house_of(cell));
        let other = self.pair - DigitSet::of(digit);
        let instance = self.removing("hidden-rectangle", CellSet::of(cell) & self.roof, other)?;
        let sides = self.corners & cell.peers();
        let floor = self.corners - sides - CellSet::of(cell);
        let instance =
            instance.sized(7).with("cell", cell).with("sides", sides).with("floor", floor);
        self.confined(instance, digit, lines.to_vec())
    }

    /// The instance, if in each of these houses the digit has no place outside the rectangle.
    fn confined(&self, instance: Instance, digit: Digit, houses: Vec<House>) -> Option<Instance> {
        let outside = houses.iter().fold(CellSet::EMPTY, |all, h| all | h.cells()) - self.corners;
        (!self.marks.candidates[digit].meets(outside)).then(|| {
            instance
                .counting(outside, DigitSet::of(digit))
                .showing(Part::Houses(houses.clone()))
                .with("digit", digit)
                .with("other", self.pair - DigitSet::of(digit))
                .with("houses", houses)
        })
    }
}
