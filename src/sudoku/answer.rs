//! The answer to "What unblocks me?": what is wrong with a position, or else the way to its next digit.

use super::explain::{Explainer, Refutation, Style};
use super::notation::deduction_line;
use super::solver::{Solutions, solve, suspects};
use super::{CellSet, Conclusions, Coordinates, Digit, Log, Opening, Reading, Zone, load};
use crate::source::{Language, Report};

pub struct Question {
    pub opening: Opening,
    /// The cells whose digits the player has agreed to take back.
    pub taken_back: CellSet,
    pub language: Language,
    pub coordinates: Coordinates,
    pub style: Style,
}

pub enum Answer {
    /// A log that says what was taken back, if anything, and ends by placing a digit.
    Steps(Log),
    WrongDigits(WrongDigits),
    /// This cell's candidates lack its true digit.
    LostCandidate(Zone),
    Solved,
    SeveralSolutions,
    /// No technique reaches a digit, or the solver ran out of budget.
    Stuck,
}

pub struct WrongDigits {
    /// Empty if no one digit accounts for it.
    pub digits: Vec<(Zone, Digit)>,
    /// Whether they are all wrong. If not, nothing tells givens from the player's digits, and any one may be.
    pub are_certain: bool,
    /// `None` if it takes more than singles to show that the grid fails.
    pub refutation: Option<Refutation>,
    /// A log whose last picture has those digits in red, with what they force.
    pub picture: Log,
}

impl Question {
    /// The position as it is once the digits are taken back, as a log with no step.
    pub fn position(&self) -> Log {
        let mut opening = self.opening.clone();
        if !self.taken_back.is_empty() {
            opening.take_back(self.taken_back);
        }
        Log::new(opening)
    }

    pub fn answer(&self) -> Answer {
        let opening = self.position().opening;
        let position = &opening.position;
        let solution = match solve(position.givens()) {
            Some(Solutions::One(solution)) => solution,
            Some(Solutions::None) => {
                let suspects = suspects(position.givens()).unwrap_or_default();
                return Answer::WrongDigits(self.wrong_digits(&opening, suspects, false));
            }
            Some(Solutions::Several) => return Answer::SeveralSolutions,
            None => return Answer::Stuck,
        };
        let digits = position.large_digits();
        let wrong = digits.filled().filter(|&(cell, digit)| solution.get(cell) != Some(digit));
        let wrong: CellSet = wrong.map(|(cell, _)| cell).collect();
        let marks = position.small_digits();
        let lost = solution
            .filled()
            .find(|&(cell, truth)| marks.cells().contains(cell) && !marks.contains(cell, truth));
        if !wrong.is_empty() {
            Answer::WrongDigits(self.wrong_digits(&opening, wrong, true))
        } else if let Some((cell, _)) = lost.filter(|_| !opening.has_notes) {
            Answer::LostCandidate(cell)
        } else if digits == solution {
            Answer::Solved
        } else {
            self.steps(&opening).map_or(Answer::Stuck, Answer::Steps)
        }
    }

    /// The position, with its cells named as the answer names them.
    fn first_line(&self, opening: &Opening) -> String {
        Opening { coordinates: self.coordinates, ..opening.clone() }.first_line() + "\n"
    }

    fn steps(&self, opening: &Opening) -> Option<Log> {
        let mut text = self.first_line(opening);
        let explainer = Explainer::new(&load(&text), 0, self.language, &mut Report::default())?;
        let steps = explainer
            .with_coordinates(Some(self.coordinates))
            .with_style(Some(self.style))
            .until_a_digit()
            .steps;
        text.extend(self.correction());
        text.extend(steps.iter().map(|step| step.line() + "\n"));
        (!steps.is_empty()).then(|| load(&text))
    }

    /// A remark that says which digits were taken back, and why.
    fn correction(&self) -> Option<String> {
        let grid = self.opening.position.large_digits();
        let digits: Vec<(Zone, Digit)> = grid.only(self.taken_back).filled().collect();
        if digits.is_empty() {
            return None;
        }
        let (names, count) = (self.name_digits(&digits), digits.len().to_string());
        let say =
            |key: &str| self.language.say_with(key, [("digits", &*names), ("count", &*count)]);
        let mut sentences = vec![say("correction")];
        if let Some(refutation) = Refutation::of(grid, self.language, self.coordinates) {
            // The picture no longer has those digits, so even a plain clash is told as a supposition.
            sentences.push(say("correction.because"));
            sentences.extend(refutation.sentences);
        }
        let cells = self.coordinates.in_patterns().cells(self.taken_back);
        Some(format!(
            "{} ; {}\n",
            deduction_line(&say("correction.name"), &cells, ""),
            sentences.join(" ")
        ))
    }

    /// As in "the 5 in B3 and the 4 in C1".
    pub fn name_digits(&self, digits: &[(Zone, Digit)]) -> String {
        let name = |&(cell, digit): &(Zone, Digit)| {
            let digit = self.language.say_with("the-digit", [("digit", &*digit.to_string())]);
            self.language.say_with(
                "digits-in",
                [("digits", &*digit), ("cells", &*self.coordinates.name(cell))],
            )
        };
        self.language.list(digits.iter().map(name), "and")
    }

    fn wrong_digits(&self, opening: &Opening, cells: CellSet, are_certain: bool) -> WrongDigits {
        let grid = opening.position.large_digits();
        let digits: Vec<(Zone, Digit)> = grid.only(cells).filled().collect();
        let refutation = Refutation::of(grid, self.language, self.coordinates);
        let mut bare = opening.clone();
        bare.read_as(Reading::Ignore);
        let mut text = self.first_line(&bare);
        text.extend(digits.iter().map(|(cell, digit)| format!("{cell}r{digit}\n")));
        let (broken, forced) =
            refutation.as_ref().map_or((cells, &[][..]), |r| (r.cells, &r.forced));
        let forced =
            Conclusions { placed: forced.iter().copied().collect(), ..Conclusions::default() };
        let notation = Coordinates::RowColumn;
        text += &deduction_line("", &notation.cells(broken), &notation.conclusions(&forced));
        WrongDigits { digits, are_certain, refutation, picture: load(&text) }
    }
}
