//! Sudoku logs: their page, their pictures, their posts and the editor.

mod editor;
mod share;
mod snippets;
mod steps;
mod viewer;

use axum::Router;

use super::plumbing::Shared;

pub fn routes() -> Router<Shared> {
    Router::new()
        .merge(editor::routes())
        .merge(share::routes())
        .merge(steps::routes())
        .merge(viewer::routes())
}
