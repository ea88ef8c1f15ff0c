//! Sudoku logs: their page, their pictures, their posts and the editor.

mod answer;
mod answer_post;
mod ask;
pub mod attempt;
mod boards;
mod chains;
pub mod changes;
mod editor;
mod escaping;
pub mod exercise;
mod forum;
mod hint;
pub mod preview;
mod print;
mod puzzle;
mod rows;
pub mod scan;
mod share;
mod sheet;
mod snippets;
mod step_list;
mod steps;
mod surface;
mod viewer;

use super::plumbing::Routes;

pub fn routes() -> Routes {
    Routes::new()
        .merge(answer::routes())
        .merge(ask::routes())
        .merge(attempt::routes())
        .merge(editor::routes())
        .merge(exercise::routes())
        .merge(preview::routes())
        .merge(print::routes())
        .merge(puzzle::routes())
        .merge(scan::routes())
        .merge(share::routes())
        .merge(sheet::routes())
        .merge(steps::routes())
        .merge(viewer::routes())
}
