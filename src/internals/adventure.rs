//! Generates large scenarios whose answer is known.

use std::fmt::Write;

/// A chain of stages. Each is a tree of rooms with one key in it, and a door to the next stage.
/// Three of the doors also want a counter raised. Every room has things that no condition reads.
#[derive(Clone, Copy, Debug)]
pub struct Adventure {
    pub stages: usize,
    pub rooms_per_stage: usize,
    pub seed: u64,
    /// The last door wants every key and the others none, so keys can be gathered in any order.
    pub open_plan: bool,
    pub flaw: Option<Flaw>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    KeyBehindItsDoor,
    /// The last counter stops one short of what its door wants.
    CounterTooLow,
}

const PRAYERS: usize = 3;

impl Adventure {
    /// The text, and the length of a shortest path if there is no flaw.
    pub fn write(mut self) -> (String, usize) {
        let size = self.rooms_per_stage;
        let mut text = format!("Le labyrinthe\n{}\n", self.stages * size + 1);
        let mut shortest = 0;
        for stage in 0..self.stages {
            let parents: Vec<usize> = (0..size).map(|room| self.below(room.max(1))).collect();
            let (key, door) = (self.below(size), size - 1);
            let counter = (1..=3).find(|third| stage + 1 == third * self.stages / 3);
            shortest += distance(&parents, 0, key)
                + 1
                + distance(&parents, key, door)
                + 1
                + counter.map_or(0, |_| PRAYERS);
            for room in 0..size {
                let number = stage * size + room + 1;
                let mut objects = format!(
                    "pas|variable|+1|null|Vos pas.|caillou{number}|sol|Un caillou.|Pris.|Il est gris."
                );
                if room == key
                    && !(self.flaw == Some(Flaw::KeyBehindItsDoor) && stage + 1 == self.stages)
                {
                    write!(objects, "|cle{stage}|clou|Une clé.|Prise.|Elle ouvre une porte.").ok();
                }
                writeln!(text, "{number} salle{number}\nVous avez fait v_pas_v pas.\n{objects}")
                    .ok();
                let neighbours = (0..size).filter(|&other| {
                    other != room && (parents[other] == room || parents[room] == other)
                });
                let way_back = (room == 0 && stage > 0).then(|| number - 1);
                for exit in neighbours.map(|other| stage * size + other + 1).chain(way_back) {
                    writeln!(text, "{exit}").ok();
                }
                if room == door {
                    text.push_str(&self.door(stage, counter));
                }
                text.push_str("*****\n");
            }
        }
        let last_key = format!("cle{}|clou|Une clé.|Prise.|Trop tard.", self.stages - 1);
        let objects = if self.flaw == Some(Flaw::KeyBehindItsDoor) { &last_key } else { "|" };
        writeln!(text, "{} sortie\nLe jour.\n{objects}\n999|Gagné.\n*****", self.stages * size + 1)
            .ok();
        (text, shortest)
    }

    fn door(&self, stage: usize, counter: Option<usize>) -> String {
        let keys = match (self.open_plan, stage + 1 == self.stages) {
            (false, _) => stage..stage + 1,
            (true, true) => 0..self.stages,
            (true, false) => 0..0,
        };
        let mut conditions: Vec<String> = keys.map(|key| format!("cle{key}")).collect();
        let mut lines = String::new();
        if let Some(counter) = counter {
            let limit = if self.flaw == Some(Flaw::CounterTooLow) && counter == 3 {
                PRAYERS - 1
            } else {
                PRAYERS
            };
            lines =
                format!("997|-vu{counter}|foi{counter}.=.0@@vu{counter}&&invisible&&null|null\n");
            writeln!(
                lines,
                "prier:autel|v_foi{counter}_v.<.{limit}|foi{counter}.+.1|Vous priez.|Assez."
            )
            .ok();
            conditions.push(format!("v_foi{counter}_v.>=.{PRAYERS}"));
        }
        let next = (stage + 1) * self.rooms_per_stage + 1;
        lines
            + &if conditions.is_empty() {
                format!("{next}\n")
            } else {
                format!("{next}|{}|Fermé.|null\n", conditions.join(" "))
            }
    }

    fn below(&mut self, bound: usize) -> usize {
        self.seed = self.seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.seed >> 33) as usize % bound
    }
}

/// In a tree where each parent has a smaller number than its children.
fn distance(parents: &[usize], one: usize, other: usize) -> usize {
    if one == other { 0 } else { 1 + distance(parents, one.min(other), parents[one.max(other)]) }
}
