//! The lines of a cross-hatching, from each clue to the cells that it rules out, and a cross in those.

use super::annotations::Annotations;
use super::geometry::{Pad, cell_box, middle};
use crate::render::palette::Ink;
use crate::render::path::{LineStyle, Path};
use crate::render::scene::{Figure, Rect, Scene};
use crate::sudoku::explain::{Clue, Stroke};
use crate::sudoku::{CellSet, Digit, House, HouseKind, Zone};

/// What a cell sees needs no line: its clues are ringed in its shaded row, column and box.
pub fn draw(scene: &mut Scene, annotations: &Annotations, pad: Pad) {
    let Some(hatching) = &annotations.hatching else { return };
    let Some(house) = hatching.house else { return };
    let is_small = |cell: &Zone| {
        !annotations.board.digits(*cell).is_empty()
            && annotations.board.large_digit(*cell).is_none()
    };
    let pencilled: CellSet = Zone::cells().filter(is_small).collect();
    // A cell's cross stands where its pad would have the digit.
    let cross = |cell: Zone, digit: Digit| {
        if pencilled.contains(cell) { pad.place(cell, digit) } else { middle(cell) }
    };
    let mut passed = CellSet::EMPTY;
    for stroke in &hatching.strokes {
        for (from, to) in lines(stroke, house) {
            let (start, end, small) =
                (middle(from), cross(to, stroke.digit), pad.place(to, stroke.digit));
            // Among small digits, a line runs between two rows or two columns of them, all the way.
            let mut in_line =
                stroke.cells.iter().filter(|&cell| is_in_line(from, cell) && is_in_line(to, cell));
            let is_among_small = in_line.any(|cell| cells_between(from, cell).meets(pencilled));
            let lane = |middle: i32, small: i32| match is_among_small {
                true if small < middle => middle - pad.pitch / 2,
                true => middle + pad.pitch / 2,
                false => middle,
            };
            if from.row() == to.row() {
                let (x, y) = (start.0.min(end.0), lane(start.1, small.1));
                scene.rect(Rect::new(x, y - 1, (end.0 - start.0).abs(), 2), Ink::Red);
            } else if from.column() == to.column() {
                let (x, y) = (lane(start.0, small.0), start.1.min(end.1));
                scene.rect(Rect::new(x - 1, y, 2, (end.1 - start.1).abs()), Ink::Red);
            } else {
                let ends = [start, end].map(|(x, y)| (f64::from(x), f64::from(y)));
                scene.path(Path::curve(&ends, LineStyle::Solid), Ink::Red);
            }
            passed |= cells_between(from, to) - CellSet::of(from);
        }
    }
    // A line that ran through a large digit would seem to strike it out.
    for cell in passed.iter().filter(|&cell| annotations.board.large_digit(cell).is_some()) {
        scene.rect(cell_box(cell).inset(9), annotations.background(cell));
    }
    for stroke in &hatching.strokes {
        if matches!(stroke.clue, Clue::Set(_, digits) if !digits.contains(stroke.digit)) {
            continue;
        }
        for cell in stroke.cells.iter() {
            let ((x, y), reach) =
                (cross(cell, stroke.digit), if pencilled.contains(cell) { 5 } else { 9 });
            scene.figure(Figure::Cross(reach), x as f32, y, Ink::Red);
        }
    }
}

/// Each cell that a stroke rules out, with the cell of its clue that the line comes from.
fn lines(stroke: &Stroke, house: House) -> impl Iterator<Item = (Zone, Zone)> {
    let sources = match stroke.clue {
        Clue::Digit(cell, _) => CellSet::of(cell),
        // Marks speak for their own box, and a set for its own cells.
        Clue::Mark(mark) if house.kind != HouseKind::Box || !house.cells().meets(mark.cells) => {
            mark.cells
        }
        Clue::Set(cells, digits) if digits.contains(stroke.digit) => cells,
        Clue::Mark(_) | Clue::Set(..) | Clue::List(_) => CellSet::EMPTY,
    };
    // From its farthest cell, a line ties the cells of a mark or a set together.
    stroke.cells.iter().filter_map(move |to| {
        let in_line = sources.iter().filter(|&from| is_in_line(from, to));
        let length =
            |&from: &Zone| from.row().abs_diff(to.row()) + from.column().abs_diff(to.column());
        Some((in_line.max_by_key(length).or_else(|| sources.iter().min_by_key(length))?, to))
    })
}

fn is_in_line(one: Zone, other: Zone) -> bool {
    one.row() == other.row() || one.column() == other.column()
}

/// The cells of the rectangle that has these two at its corners.
fn cells_between(one: Zone, other: Zone) -> CellSet {
    let lines = |kind: HouseKind| {
        let [first, last] = [one, other].map(|cell| kind.house_of(cell).index);
        let between = first.min(last)..=first.max(last);
        between.fold(CellSet::EMPTY, |all, index| all | House { kind, index }.cells())
    };
    lines(HouseKind::Row) & lines(HouseKind::Column)
}
