//! Writes a whole scenario from the forms of its rooms.

use strum::IntoEnumIterator;

use super::directory::{Directory, Heading};
use super::fields::labelled;
use super::model::RoomForm;
use super::parts::{Part, Section};
use super::plan::object_line_of;
use super::save::word_label;
use super::settle::Settler;
use crate::scenario::txt::line_shapes::STARS;
use crate::scenario::txt::safe;
use crate::source::{Language, lines};

/// Its texts are shown without a frame, so that Discord's emphasis works in them. `numbers` are the variables
/// that must exist from the start. Every destination is a room's position or the previous room.
pub fn write_scenario(
    title: &str,
    rooms: &[RoomForm],
    numbers: &[String],
    language: Language,
) -> String {
    let mut directory = Directory::new(language);
    for (number, room) in (1..).zip(rooms) {
        let name = directory.free_room_name(&room.name);
        directory.rooms.push(Heading { name, label: String::new() });
        directory.relabel_room(number, &room.label);
    }
    let mut text = format!("{}\n{} none\n", safe::prose(title), rooms.len());
    for (number, room) in (1..).zip(rooms) {
        let mut parts: Vec<Part> =
            Section::iter().flat_map(|section| room.parts(section, number, language)).collect();
        let mut settler = Settler::new(&mut directory);
        for part in &mut parts {
            settler.settle(part, None);
        }
        if number == 1 {
            parts.extend(numbers.iter().cloned().map(Part::Declaration));
        }
        let written = |are_objects: bool| -> Vec<String> {
            let chosen = parts.iter().filter(|part| part.is_an_object() == are_objects);
            chosen.map(|part| part.fields(&directory).join("|")).collect()
        };
        let Heading { name, label } = &directory.rooms[number - 1];
        let mut room_lines = vec![
            labelled(format!("{number} {name}"), label),
            safe::story(&room.story),
            object_line_of(&written(true)),
        ];
        let notes = room.notes.iter().flat_map(|note| lines(note));
        room_lines.extend(notes.map(|line| format!("## {}", line.text)));
        room_lines.extend(written(false));
        text += &format!("{}\n{STARS}\n", room_lines.join("\n"));
    }
    for (word, label) in &directory.word_labels {
        text += &(word_label(word, label) + "\n");
    }
    text
}
