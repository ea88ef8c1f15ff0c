//! Generates small scenarios at random, with every kind of line and no error.

use std::fmt::Write;

use crate::scenario::game::Dice;

const OBJECTS: &[&str] = &[
    "|",
    "|",
    "cle|sol|p|t|d",
    "sac|sol|p|t|d|cle|mur|p|t|d",
    "-cle|invisible|p|t|d",
    "vu|invisible|p|t|d",
    "pv|variable|=5|t|d",
    "pv|variable|-1|t|d",
    "or|variable|+2|t|d",
    "or|variable|%+1:3|t|d",
    "de|variable|%=1:6|t|d",
    "mot|variable_t|non|t|d",
];

const CONDITIONS: &[&str] = &[
    "cle",
    "-cle",
    "sac",
    "vu",
    "-vu",
    "cle $",
    "7",
    "v_pv_v.<.1",
    "v_pv_v.>.8",
    "v_pv_v.=.3",
    "v_pv_v.in.2-4",
    "v_or_v.>=.10",
    "v_or_v.=.7",
    "v_or_v.<.0",
    "v_or_v.>.v_pv_v",
    "v_de_v.>.6",
    "v_de_v.>=.4",
    "v_de_v.out.2-5",
    "v_reponse_v.=.5",
    "t_mot_t.=.oui",
];

const EFFECTS: &[&str] = &[
    "pv.+.1",
    "pv.-.2",
    "pv.-.%1:3",
    "pv.+.v_de_v",
    "or.+.4",
    "or.-.2",
    "or.*.2",
    "or./.2",
    "or.=.0",
    "de.=.%1:6",
    "cle&&inventaire&&d",
    "-sac&&inventaire&&d",
    "vu&&invisible&&d",
];

struct Chooser(Dice);

impl Chooser {
    fn among(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.0.below(choices.len())]
    }

    fn conditions(&mut self) -> String {
        match self.0.below(6) {
            0 => "null".to_owned(),
            1 => format!("{} {}", self.among(CONDITIONS), self.among(CONDITIONS)),
            _ => self.among(CONDITIONS).to_owned(),
        }
    }

    fn effects(&mut self, room: usize) -> String {
        match self.0.below(5) {
            0 => room.to_string(),
            1 => format!("{}@@{room}", self.among(EFFECTS)),
            2 => format!("{}@@{}", self.among(EFFECTS), self.among(EFFECTS)),
            _ => self.among(EFFECTS).to_owned(),
        }
    }

    fn line(&mut self, rooms: usize) -> String {
        let room = 1 + self.0.below(rooms);
        let (conditions, effects) = (self.conditions(), self.effects(room));
        match self.0.below(12) {
            0 | 1 => room.to_string(),
            2 => "precedent".to_owned(),
            3..=5 => format!("{room}|{conditions}|r|p [[SALLE:{room}]]"),
            6 => format!("sud->{room}|{conditions}|r|p"),
            7 | 8 => format!("997|{conditions}|{effects}|t"),
            9 => format!("997|{conditions} §M|{effects}|t|r"),
            _ => format!("x:y{}|{conditions}|{effects}|t|r", self.0.below(2)),
        }
    }
}

/// Three to six rooms, the last of which is a victory. A seed always gives the same scenario.
pub fn random_scenario(seed: u64) -> String {
    let mut chooser = Chooser(Dice::new(seed));
    let rooms = 3 + chooser.0.below(4);
    let mut text = format!("T\n{rooms}\n");
    for number in 1..rooms {
        writeln!(text, "{number} s{number}\nS{number}\n{}", chooser.among(OBJECTS)).ok();
        for _ in 0..2 + chooser.0.below(4) {
            writeln!(text, "{}", chooser.line(rooms)).ok();
        }
        if number > 1 && chooser.0.below(10) == 0 {
            text.push_str("998|P\n");
        }
        text.push_str("*****\n");
    }
    text + &format!("{rooms} fin\nF\n|\n999|G\n*****\n")
}
