mod choices;
mod editing;
mod forms;
mod game;
mod memory;
mod paper;
mod playtest;
mod search;
mod stories;
mod traps;
mod txt;
mod understanding;
mod yaml;
mod yaml_games;

/// A scenario whose first room has this object line (line 5) and these exit lines (from line 6).
/// Room 2, `quai`, is a victory.
fn with_room(objects: &str, exits: &str) -> String {
    format!(
        "Titre\n2\n1 cale\nTexte.\n{objects}\n{exits}\n*****\n2 quai\nQuai.\n|\n999|Gagné.\n*****\n"
    )
}
