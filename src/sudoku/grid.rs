//! Eighty-one cells that each hold a digit or nothing, and the ways to write them.

use super::{CandidateSet, CellSet, Coordinates, Digit, Zone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid([Option<Digit>; 81]);

impl Grid {
    pub const EMPTY: Self = Self([None; 81]);

    pub fn get(&self, zone: Zone) -> Option<Digit> {
        self.0.get(zone.index()).copied().flatten()
    }

    pub fn set(&mut self, cell: Zone, digit: Digit) {
        self.0[cell.index()] = Some(digit);
    }

    pub fn without(mut self, cell: Zone) -> Self {
        self.0[cell.index()] = None;
        self
    }

    pub fn only(self, cells: CellSet) -> Self {
        (CellSet::ALL - cells).iter().fold(self, Self::without)
    }

    pub fn filled_cells(&self) -> CellSet {
        self.filled().map(|(cell, _)| cell).collect()
    }

    pub fn filled(&self) -> impl Iterator<Item = (Zone, Digit)> {
        Zone::cells().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// A cell in the row, column or box of `cell` that holds `digit`.
    pub fn clash(&self, cell: Zone, digit: Digit) -> Option<Zone> {
        self.filled()
            .find(|&(other, held)| held == digit && other.sees(cell))
            .map(|(other, _)| other)
    }

    /// The digits that each empty cell could hold without a clash.
    pub fn allowed(&self) -> CandidateSet {
        let filled: CandidateSet = self.filled().collect();
        let mut allowed = CandidateSet::EMPTY;
        for digit in Digit::all() {
            allowed[digit] = CellSet::ALL - filled.cells() - filled[digit].all_peers();
        }
        allowed
    }

    /// As a log's first line. An empty line would be skipped, so an empty grid is 81 dots.
    pub fn to_first_line(self, coordinates: Coordinates) -> String {
        let givens: Vec<String> = self
            .filled()
            .map(|(cell, digit)| format!("{}={digit}", coordinates.name(cell)))
            .collect();
        if givens.is_empty() { self.to_characters() } else { givens.join(" ") }
    }

    pub fn to_characters(self) -> String {
        self.0.iter().map(|digit| digit.map_or('.', Digit::as_char)).collect()
    }

    /// With `0` for an empty cell, since a forum would leave a last dot out of an address.
    pub fn to_digits(self) -> String {
        self.to_characters().replace('.', "0")
    }

    /// As forums write a grid.
    pub fn to_text_grid(self) -> String {
        const BORDER: &str = "+-------+-------+-------+";
        let mut grid = String::from(BORDER);
        for (index, character) in self.to_characters().chars().enumerate() {
            grid.push_str(if index % 9 == 0 { "\n| " } else { " " });
            grid.push(character);
            if index % 3 == 2 {
                grid.push_str(" |");
            }
            if index % 27 == 26 {
                grid.push('\n');
                grid.push_str(BORDER);
            }
        }
        grid
    }
}
