use proptest::prelude::*;

use super::layout::{Plan, lay_out};
use super::room::captions;
use super::*;
use crate::scenario::{txt, yaml};
use crate::testing::seeded;

/// A scenario whose rooms have these exit lines.
fn with_exits(exits: &[String]) -> Chart {
    let room = |(lines, number): (&String, usize)| {
        format!("{number} {}\nT\n|\n{lines}*****\n", "salle".repeat(1 + number % 4))
    };
    let rooms: String = exits.iter().zip(1..).map(room).collect();
    txt::load(&format!("T\n{}\n{rooms}", exits.len())).chart()
}

/// The pixels that an arrow's line covers.
fn pixels(arrow: &Arrow) -> Vec<(i32, i32)> {
    let mut pixels = Vec::new();
    Path::curve(&arrow.points, LineStyle::Solid).cover(1.0, |x, y, part| {
        if part > 0.3 {
            pixels.push((x, y));
        }
    });
    pixels
}

fn holds(rect: Rect, (x, y): (i32, i32)) -> bool {
    (rect.x..rect.x + rect.width).contains(&x) && (rect.y..rect.y + rect.height).contains(&y)
}

fn assert_readable(chart: &Chart) {
    let Plan { width, height, rooms, arrows } = lay_out(chart, &captions(chart)).unwrap();
    let picture = Rect::new(0, 0, width, height);
    for rect in rooms.iter().chain(arrows.iter().map(|arrow| &arrow.label_box)) {
        assert!(
            holds(picture, (rect.x, rect.y))
                && holds(picture, (rect.x + rect.width, rect.y + rect.height))
        );
    }
    for (index, arrow) in arrows.iter().enumerate() {
        let pixels = pixels(arrow);
        let crosses = |rect: Rect| pixels.iter().any(|&pixel| holds(rect, pixel));
        assert!(pixels.iter().all(|&pixel| holds(picture, pixel)), "an arrow runs off the edge");
        assert!(!rooms.iter().any(|room| crosses(room.inset(1))), "an arrow passes behind a room");
        for (other, labelled) in
            arrows.iter().enumerate().filter(|(_, other)| !other.label.is_empty())
        {
            assert_eq!(
                crosses(labelled.label_box),
                other == index,
                "a label is on the wrong arrow"
            );
        }
    }
}

#[test]
fn a_row_of_rooms_that_all_lead_back_to_the_first_is_readable() {
    let exits = (1..=8).map(|room| match room {
        1 => "2\n".to_owned(),
        8 => "999|Fin.\n".to_owned(),
        _ => format!("{}\n1\n", room + 1),
    });
    assert_readable(&with_exits(&exits.collect::<Vec<String>>()));
}

/// Each room leads on to the next or to a neighbour, and some have a way to anywhere.
fn generated_map() -> impl Strategy<Value = Vec<String>> {
    let ways = prop::collection::vec((0..8u8, 0..60usize, any::<bool>()), 1..4);
    prop::collection::vec(ways, 2..=60).prop_map(|rooms| {
        let line = |from: usize, &(form, far, is_near): &(u8, usize, bool)| {
            let to = 1 + (if is_near { from + 1 + far % 3 } else { far }) % rooms.len();
            match form {
                0 => format!("{to}|cle v_pv_v.>.{far}|a|b\n"),
                1 => format!("997|-lampe corde v_pv_v.<.{far} v_or_v.in.10-20 sac|{to}|a\n"),
                2 => format!("nord->{to}\n"),
                _ => format!("{to}\n"),
            }
        };
        let lines =
            |(from, ways): (usize, &Vec<_>)| ways.iter().map(|way| line(from, way)).collect();
        rooms.iter().enumerate().map(lines).collect()
    })
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn arrows_stay_in_the_picture_clear_of_rooms_and_under_their_own_labels(exits in generated_map()) {
        assert_readable(&with_exits(&exits));
    }
}

#[test]
fn an_arrow_shows_its_aliases_and_which_way_each_goes() {
    let chart = with_exits(&["bas->2\nest->3|cle|a|b\n", "haut->1\n", ""].map(String::from));
    let arrows = lay_out(&chart, &captions(&chart)).unwrap().arrows;
    let labels: Vec<String> = arrows.iter().map(|arrow| arrow.label.join(", ")).collect();
    assert_eq!(labels, ["↓ bas, ↑ haut", "est [cle]"]);
}

#[test]
fn a_name_is_drawn_without_the_emoji_that_the_font_lacks() {
    let chart = yaml::chart("rooms: [{id: 🗝️ la cave}, {id: 🧙‍♂️🐉}, {id: 🐉}]");
    assert_eq!(captions(&chart).raw, ["▶ la cave", "♂", "#3"]);
}

#[test]
fn the_table_gives_whole_ids() {
    let chart = yaml::chart("rooms: [{id: a, choices: [{to: la cave}]}, {id: la cave}]");
    assert_eq!(table::list_of(chart.rooms.keys().skip(1).collect(), &chart), "→ la cave");
}
