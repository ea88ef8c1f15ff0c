//! Tells which kind of file a text is meant to be, even when it has mistakes.

use crate::format::{Format, Kind};
use crate::scenario::{stories, txt, yaml};
use crate::source::{lines, text_or_empty};
use crate::sudoku;

/// `stated` is the kind that the uploader gave, if any.
///
/// Any one line may be an author's own words: a room's text can begin with `rooms:`, and a title
/// can be `12 janvier`. So the shape of the whole file counts before any single line does.
pub fn detect(text: &str, stated: Option<Kind>) -> Option<Format> {
    if stated == Some(Kind::Sudoku) {
        return Some(Format::SudokuLog);
    }
    if txt::has_room_structure(text) {
        return Some(Format::TxtScenario);
    }
    if stated.is_none() && sudoku::opens_with_position(text) {
        return Some(Format::SudokuLog);
    }
    if yaml::has_key(text, "rooms") {
        return Some(Format::YamlScenario);
    }
    // A post may have a line of stars, and one such as `171 candidates`.
    let is_a_post =
        || stated.is_none() && !text.contains("999|") && sudoku::holds_whole_position(text);
    if txt::looks_like_scenario(text) && !is_a_post() {
        return Some(Format::TxtScenario);
    }
    let looks_like_log = sudoku::looks_like_log(text);
    if yaml::has_key(text, "title") && !looks_like_log {
        return Some(Format::YamlScenario);
    }
    match stated {
        Some(_) => Some(Format::TxtScenario),
        None if looks_like_log => Some(Format::SudokuLog),
        None => None,
    }
}

/// Whether a text that is refused as it stands could be converted into a scenario.
pub fn is_a_story(text: &str) -> bool {
    // A scenario's exits are numbers alone on their lines too, and a post may hold a numbered list.
    let is_ours = txt::has_room_structure(text)
        || lines(text).any(|line| line.text.trim() == "|")
        || yaml::has_key(text, "rooms");
    !is_ours && stories::is_a_story(text) && !sudoku::holds_whole_position(text)
}

pub fn is_scenario(file: &[u8]) -> bool {
    detect(&text_or_empty(file), None).is_some_and(|format| format.kind() == Kind::Scenario)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::found;

    const GRID: &str = "*********\n***4*****\n5********\n*********\n**1******\n\
        *********\n*********\n*******2*\n*********\n";

    #[test]
    fn a_room_may_speak_like_yaml() {
        for words in ["rooms: 12, all empty.", "title: a book", "  {rooms: 3}"] {
            let text = format!("Hôtel\n1\n1 hall\n{words}\n|\n999|Gagné.\n*****\n");
            for stated in [None, Some(Kind::Scenario)] {
                assert_eq!(detect(&text, stated), Some(Format::TxtScenario), "{words}");
            }
            assert_eq!(found(&text), "");
        }
    }

    #[test]
    fn a_broken_scenario_that_speaks_like_yaml_gets_its_own_error() {
        assert_eq!(found("Hôtel\n1\n1 hall\nrooms: 12\n|\n999|Gagné.\n****\n"), "stars-too-few@7");
    }

    #[test]
    fn a_log_may_be_titled_like_a_room_or_like_yaml() {
        for title in ["12 janvier", "1 grille", "rooms: 3", "title: essai"] {
            for position in [GRID, "A1=5 B2=4\n", &format!("{}\n", "*".repeat(81))] {
                let text = format!("{title}\n{position}I9=7 un mot\n");
                assert_eq!(detect(&text, None), Some(Format::SudokuLog), "{text}");
            }
        }
    }

    #[test]
    fn a_titled_grid_with_a_short_row_is_still_a_log() {
        let text = format!("12 janvier\n{}", GRID.replacen("5********", "5******", 1));
        assert_eq!(found(text), "row-length@4");
    }

    #[test]
    fn yaml_may_quote_a_room_or_a_sum() {
        let quoted_room =
            "title: T\nrooms:\n- id: a\n  text: |\n    1\n    1 cave\n    |\n    *****\n";
        let sum = "title: \"1+1=2\"\nrooms:\n- id: a\n  text: A1=5\n";
        for text in [quoted_room, sum] {
            assert_eq!(detect(text, None), Some(Format::YamlScenario), "{text}");
        }
    }
}
