//! Puts a small scenario inside another. Its first room is the way in, and its victory the way on.

use super::changes::{Change, splice, with_numbers};
use super::numbering::{NumberedRoom, Numbering, stars_of, whole_lines};
use crate::source::{Report, Span};

/// The changes that add the recipe after `host`, under numbers that the text does not use.
///
/// The host gets an exit into it. If the host was a victory, that victory moves to the recipe's end,
/// so that recipes added one after the other make one story.
pub fn insert(
    text: &str,
    numbering: &Numbering,
    host: &NumberedRoom,
    recipe: &str,
) -> Option<Vec<Change>> {
    let entrance = numbering.first_free_number();
    let parts = Numbering::of(recipe, &mut Report::default())?;
    let mut in_recipe = with_numbers(&parts, |number| Some(entrance + number - 1));
    let mut changes = Vec::new();
    let exit = format!("{entrance}\n");
    match host.ending {
        None => changes.push((Span::empty_at(stars_of(text, host)?), exit)),
        Some((victory, true)) => {
            let line = whole_lines(text, victory);
            let own = parts.rooms.iter().find_map(|room| room.ending.filter(|(_, wins)| *wins))?;
            in_recipe.push((whole_lines(recipe, own.0), text[line.range()].to_owned()));
            changes.push((line, exit));
        }
        // Nothing leads on from a defeat.
        Some((_, false)) => {}
    }

    let recipe = splice(recipe, in_recipe);
    let parts = Numbering::of(&recipe, &mut Report::default())?;
    let rooms = parts.rooms.first()?.block.through(parts.rooms.last()?.block);
    changes.push((Span::empty_at(host.block.end), recipe[rooms.range()].to_owned()));

    // Its title's options and its last lines hold for the whole scenario, and are needed only once.
    let title = &text[numbering.title.range()];
    for option in recipe[parts.title.range()].split('|').skip(1) {
        let word = option.split_inclusive('§').next().unwrap_or(option);
        if !title.contains(&format!("|{word}")) {
            changes.push((Span::empty_at(numbering.title.end), format!("|{option}")));
        }
    }
    for line in
        recipe[rooms.end..].split_inclusive('\n').filter(|line| !text.contains(line.trim_end()))
    {
        changes.push((Span::empty_at(text.len()), line.to_owned()));
    }
    Some(changes)
}
