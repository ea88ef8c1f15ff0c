//! Writes `static/server.d.ts`, the types of what our scripts and the server send each other.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use super::documents::ComplaintJson;
use super::plumbing::Problem;
use super::scenario::workshop::deletion::WorkshopDeletion;
use super::scenario::workshop::playtest::WorkshopPlaytest;
use super::scenario::workshop::preview::WorkshopPreview;
use super::scenario::workshop::question::WorkshopQuestion;
use super::scenario::workshop::searches::{WorkshopMap, WorkshopVerdict};
use super::scenario::zip_names::ZipPaths;
use super::sudoku::attempt::{AttemptPreview, AttemptView};
use super::sudoku::changes::{Changed, Changes};
use super::sudoku::exercise::{ExerciseQuestion, ExerciseReply};
use super::sudoku::preview::{EditorPreview, EditorView};
use crate::capped_list::CappedList;
use crate::sudoku::{CellSet, Digit, Zone};

const HEADING: &str = "// The types of what the scripts and the server send each other.\n\
    // `UPDATE_DOCS=1 cargo test --lib` writes this file from the Rust types.\n";

#[test]
fn the_scripts_have_the_types_of_the_server() {
    let mut types =
        Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    types.visit::<(Changes<EditorView>, EditorPreview, Changed)>();
    types.visit::<(Changes<AttemptView>, AttemptPreview, ExerciseQuestion, ExerciseReply)>();
    types.visit::<(WorkshopQuestion, WorkshopPreview, WorkshopPlaytest, WorkshopVerdict, WorkshopMap)>();
    types.visit::<(WorkshopDeletion, ComplaintJson, ZipPaths, Problem)>();
    let expected = HEADING.to_owned() + &types.by_name.into_values().collect::<String>();
    crate::testing::assert_is_up_to_date("static/server.d.ts", &expected);
}

/// Collects the declaration of each type that it visits, and of all those that the type is made of.
struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only a struct or an enum of ours has a path, and a declaration.
        if T::output_path().is_some() {
            let docs = T::docs().unwrap_or_default();
            let declaration = format!("\n{docs}export {}\n", T::decl(&self.config));
            let tidy: String =
                declaration.lines().map(|line| format!("{}\n", line.trim_end())).collect();
            self.by_name.insert(T::ident(&self.config), tidy);
        }
        T::visit_generics(self);
        T::visit_dependencies(self);
    }
}

/// Gives a type that has a `Deserialize` of its own the type that it is read from.
macro_rules! read_from {
    ($ours:ty, $sent:ty $(, $($generics:tt)+)?) => {
        impl$(<$($generics)+>)? TS for $ours {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(config: &Config) -> String {
                <$sent>::name(config)
            }

            fn inline(config: &Config) -> String {
                <$sent>::inline(config)
            }

            fn visit_generics(visitor: &mut impl TypeVisitor)
            where
                Self: 'static,
            {
                visitor.visit::<$sent>();
            }
        }
    };
}

read_from!(Zone, String);
read_from!(Digit, String);
read_from!(CellSet, Vec<String>);
read_from!(CappedList<Item, MOST>, Vec<Item>, Item: TS, const MOST: usize);
