//! Generates long quests, with keys, gold, traps, fights, a shop and an inn.

use std::fmt::Write;

use crate::scenario::game::Dice;

const ROOMS_IN_A_LAND: usize = 11;
/// The start, the square, the shop and the inn.
const ROOMS_IN_TOWN: usize = 4;
const WARES: [(&str, usize); 5] =
    [("lance", 15), ("casque", 20), ("grappin", 8), ("torche", 12), ("talisman", 40)];

/// Each land has a key, a treasure, a trap, and a monster behind a locked gate. Ten lands make 120 rooms,
/// with the road to the end, and one makes 21.
pub fn quest(lands: usize, seed: u64) -> String {
    let count = ROOMS_IN_TOWN + lands * ROOMS_IN_A_LAND + 6;
    let mut quest = Quest {
        text: format!("La longue quête\n{count}\n"),
        rooms: 0,
        death: count,
        dice: Dice::new(seed),
    };
    quest.town();
    for land in 0..lands {
        quest.land(land, lands);
    }
    while quest.rooms < count - 2 {
        quest.room("route", "La route monte.", "|", &format!("{}\n", quest.rooms + 2));
    }
    quest.room("sommet", "Vous y êtes.", "|", "999|Gagné.\n");
    quest.room("tombe", "Tout devient noir.", "|", "998|Perdu.\n");
    quest.text
        + "boire:elixir|v_elixirs_v.>=.1|elixirs.-.1@@vie.+.8|Vous revivez.|Vous n’en avez plus.\n"
}

struct Quest {
    text: String,
    /// How many have been written.
    rooms: usize,
    /// The number of the room in which the hero dies.
    death: usize,
    dice: Dice,
}

impl Quest {
    fn room(&mut self, name: &str, story: &str, objects: &str, lines: &str) {
        self.rooms += 1;
        write!(self.text, "{0} {name}{0}\n{story}\n{objects}\n{lines}*****\n", self.rooms).ok();
    }

    fn town(&mut self) {
        let purse = "vie|variable|=30|null|Votre vie.|ecus|variable|=10|null|Vos écus.|elixirs|variable|=0|null|Vos élixirs.";
        self.room("depart", "Vous partez.", purse, "2\n");
        self.room("place", "Il vous reste v_vie_v de vie et v_ecus_v écus.", "|", "3\n4\n5\n");
        let mut sales = String::from(
            "2\nacheter:elixir|v_ecus_v.>=.5|ecus.-.5@@elixirs.+.1|Tenez.|Trop cher.\n",
        );
        for (ware, price) in WARES {
            let effects = format!("ecus.-.{price}@@{ware}&&inventaire&&Tout neuf.");
            writeln!(sales, "acheter:{ware}|-{ware} v_ecus_v.>=.{price}|{effects}|Tenez.|Non.")
                .ok();
        }
        self.room(
            "echoppe",
            "On peut acheter lance, casque, grappin, torche, talisman et elixir.",
            "|",
            &sales,
        );
        self.room(
            "relais",
            "On peut dormir ici.",
            "|",
            "2\ndormir:...|v_ecus_v.>=.4|ecus.-.4@@vie.=.30|Bonne nuit.|Trop cher.\n",
        );
    }

    /// Eight rooms in a tree, of which the last has the gate. Then the lair, the fight and a camp.
    fn land(&mut self, land: usize, lands: usize) {
        let (first, death) = (self.rooms + 1, self.death);
        let (gate, lair, fight, camp) = (first + 7, first + 8, first + 9, first + 10);
        let parents: Vec<usize> = (0..8).map(|room: usize| self.dice.below(room.max(1))).collect();
        for room in 0..8 {
            let neighbours = (0..8).filter(|&other| {
                other != room && (parents[other] == room || parents[room] == other)
            });
            let mut lines: String =
                neighbours.map(|other| format!("{}\n", first + other)).collect();
            let (mut story, mut objects) = ("Un sentier.", "|".to_owned());
            match room {
                0 => writeln!(lines, "{}", if land == 0 { 2 } else { first - 1 }),
                3 => {
                    (story, objects) = ("Un tronc creux.", format!("clef{land}|tronc|Une clef.|Prise.|Lourde."));
                    Ok(())
                }
                5 => {
                    story = "On peut creuser la terre.";
                    writeln!(lines, "creuser:terre|-trou{land}|ecus.+.%2:8@@trou{land}&&invisible&&null|Des écus.|Rien.")
                }
                6 => writeln!(lines, "997|-dard{land}|vie.-.%1:4@@dard{land}&&invisible&&null|Aïe.\n997|v_vie_v.<=.0|{death}|null"),
                7 => {
                    let ware = [(3, " grappin"), (6, " torche"), (10, " talisman")].into_iter().find(|&(at, _)| at == land + 1);
                    writeln!(lines, "{lair}|clef{land}{}|Fermé.|Ouvert.", ware.map_or("", |(_, ware)| ware))
                }
                _ => Ok(()),
            }
            .ok();
            self.room("sentier", story, &objects, &lines);
        }
        let monster = format!("bete|variable|={}|null|Sa vie.", 8 + 2 * land);
        self.room(
            "repaire",
            "Une bête gronde.",
            &monster,
            &format!("997|mort{land}|{camp}|null\n{fight}\n{gate}\n"),
        );
        let blows = format!(
            "bete|variable|%-1:6|Il lui reste v_bete_v.|a|vie|variable|%-1:{}|Il vous reste v_vie_v.|a",
            3 + 3 * (land + 1) / lands.max(10)
        );
        let lines = format!(
            "997|lance|bete.-.2|null\n997|casque|vie.+.1|null\n997|v_vie_v.<=.0|{death}|null\n\
             997|v_bete_v.<=.0|ecus.+.{}@@mort{land}&&invisible&&null@@{camp}|Elle tombe.\nfrapper->{fight}\nfuir->{gate}\n",
            6 + land
        );
        self.room("lutte", "Il faut frapper ou fuir.", &blows, &lines);
        self.room("bivouac", "Un feu.", "|", &format!("{}\n2\n{gate}\n", camp + 1));
    }
}
