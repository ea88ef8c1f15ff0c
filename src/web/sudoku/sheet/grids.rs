//! One grid of a sheet, with its address and its answer.

use qrcode::render::svg::Color;
use qrcode::{EcLevel, QrCode};

use crate::publish::preview_log;
use crate::source::{Code, Severity};
use crate::sudoku::exercises::Exercise;
use crate::sudoku::{CellContent, Coordinates, Grid, Log, Solutions, load, solve, to_sudokuwiki};
use crate::web::plumbing::Visitor;
use crate::web::sudoku::boards::{board_svg, svg_url};
use crate::web::sudoku::{exercise, hint};

/// A grid of one's own that has one solution.
pub struct Puzzle {
    pub givens: Grid,
    solution: Grid,
}

impl Puzzle {
    /// Takes the givens of any position, log or post. A failure is a sentence for whoever pasted it.
    pub fn read(visitor: &Visitor, text: &str) -> Result<Self, String> {
        let (log, diagnostics) = preview_log(text);
        if let Some(error) = diagnostics.iter().find(|found| found.severity() == Severity::Error) {
            return Err(visitor.in_words(error));
        }
        let givens = log.position().givens();
        match solve(givens) {
            Some(Solutions::One(solution)) => Ok(Self { givens, solution }),
            Some(Solutions::Several) => Err(visitor.say("sheet.several-solutions")),
            _ => {
                let suspects = diagnostics.iter().find(|found| found.code == Code::SuspectDigits);
                let advice = match suspects {
                    Some(suspects) => suspects.message(visitor.language),
                    None => visitor.say("code-no-solution.hint"),
                };
                Err(format!("{} {advice}", visitor.say("code-no-solution")))
            }
        }
    }
}

pub struct PrintedGrid {
    pub name: String,
    /// What the reader is to find, unless it is the whole solution.
    pub task: Option<String>,
    pub picture: String,
    /// Where it can be tried on a screen.
    pub path: String,
    pub answer_picture: String,
    pub answer: String,
    pub reasons: Vec<String>,
}

impl PrintedGrid {
    pub fn of_exercise(visitor: &Visitor, exercise: Exercise) -> Option<Self> {
        let worked = exercise.worked_out(visitor.language)?;
        let answer = &worked.answer;
        Some(Self {
            name: visitor.say_of("sheet.number", exercise.number),
            task: Some(visitor.say_of(&format!("exercise-{}.short", worked.task()), &answer.name)),
            picture: svg_url(&exercise::svg(&worked, None)),
            path: exercise.path(),
            answer_picture: svg_url(&exercise::svg(&worked, Some(answer))),
            answer: hint::named_sentence(answer, visitor.language),
            reasons: answer.long_reasons().to_vec(),
        })
    }

    pub fn of_puzzle(visitor: &Visitor, puzzle: &Puzzle, number: usize) -> Self {
        let start = load(&puzzle.givens.to_characters());
        let mut solved = start.position().clone();
        for (cell, digit) in puzzle.solution.filled() {
            if puzzle.givens.get(cell).is_none() {
                solved.set(cell, CellContent::Placed(digit));
            }
        }
        let draw = |log: &Log| svg_url(&board_svg(log, 0, Coordinates::usual_in(visitor.language)));
        Self {
            name: visitor.say_of("sheet.grid", number),
            task: None,
            picture: draw(&start),
            path: format!("/puzzle/{}", puzzle.givens.to_digits()),
            answer_picture: draw(&load(&to_sudokuwiki(&solved))),
            answer: String::new(),
            reasons: Vec::new(),
        }
    }

    /// Nobody would type the address of a grid from paper. `None` if it is too long for a QR code.
    pub fn qr_code(&self, visitor: &Visitor) -> Option<String> {
        let code = QrCode::with_error_correction_level(visitor.url(&self.path), EcLevel::L).ok()?;
        Some(svg_url(&code.render::<Color>().quiet_zone(false).build()))
    }
}
