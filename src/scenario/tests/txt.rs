use proptest::prelude::*;

use super::with_room;
use crate::internals::invariants;
use crate::publish::{self, Checks};
use crate::source::Language;
use crate::testing::{accepted, assert_found, diagnostics, mutated, seeded};

const KEY: &str = "cle|sol|a|b|c";
const LIFE: &str = "pv|variable|=3|null|Vie.";

fn sound() -> String {
    with_room("|", "2")
}

#[test]
fn a_broken_structure_is_one_error() {
    let sound = sound();
    assert_found([
        (sound.replacen("Titre\n", "", 1), "title-missing@1"),
        (sound.replacen("Titre\n", "Titre\nSuite\nFin\n", 1), "title-runs-on@2"),
        (sound.replacen("2\n", "", 1), "count-not-a-number@2"),
        (sound.replacen("Texte.\n", "", 1), "text-missing@4"),
        (sound.replacen("Texte.\n", "Un.\nDeux.\nTrois.\n", 1), "text-runs-on@5"),
        (sound.replacen("*****\n", "", 1), "stars-missing@7"),
        (sound.replacen("*****", "-----", 1), "stars-too-few@7"),
        (sound.replacen("Gagné.", "***** Bravo", 1), "stars-in-line@11"),
        (sound.replacen("2 quai", "quai", 1), "room-header@8"),
        (sound.replacen("1 cale", "0 cale", 1).replacen("2 quai", "1 quai", 1), "room-number@3"),
        (sound.replacen("1 cale", "2 cale", 1), "room-number@3"),
        (
            sound.replacen("1 cale\nTexte.\n|", "2 cale\nTexte.\nx|", 1),
            "room-number@3 object-fields@5",
        ),
        (sound.clone() + "Auteur: moi", "trailing-line-breaks@13"),
        (sound.clone() + "record_o|3", "trailing-line-breaks@13"),
        (sound.clone() + "Merci", "trailing-line-ignored@13"),
    ]);
}

#[test]
fn lines_that_would_break_the_bot_are_errors() {
    assert_found([
        (with_room("|", "kai"), "unknown-exit@6"),
        (with_room("|", "sud->quai"), "alias-target@6"),
        (with_room("|", "quai|null|a|b"), "named-target@6"),
        (with_room("|", "997|null|999|a"), "ending-as-room@6"),
        (with_room("|", "997|null §x|2|a"), "event-fields@6"),
        (with_room("|", "dire:oui|null|2|a"), "action-fields@6"),
        (
            with_room(LIFE, "2|v_pv_v > 2|a|b\n2|v_pv_v>2|a|b\n2|v_pv_v.>|a|b"),
            "condition-malformed@6 condition-malformed@7 condition-malformed@8",
        ),
        (
            with_room(KEY, "997|null|-cle&&inventaire|a\n997|null|pv.+=.1|a"),
            "effect-malformed@6 effect-malformed@7",
        ),
        (with_room("pv|variable|+un|null|a", "2"), "operation-malformed@5"),
        (
            sound().replacen("2\n", "2 none\n", 1).replacen("Quai.", "[[a]] [[b]]", 1),
            "blank-message@9",
        ),
        (sound().replacen("Quai.", &"é".repeat(1_990), 1), ""),
        (sound().replacen("Quai.", &"é".repeat(1_991), 1), "message-too-long@9"),
        (sound().replacen("Quai.", &format!("{0}{{{{1}}}}{0}", "a".repeat(1_500)), 1), ""),
    ]);
}

#[test]
fn what_the_bot_would_get_wrong_is_a_warning() {
    let labels: String = (0..26).map(|n| format!("\n997|null §{n}|null|a|b")).collect();
    assert_found([
        (with_room("|", "2\nQuai"), "exit-case@7"),
        (with_room("|", "2\ncale->2"), "alias-is-room-name@7"),
        (with_room("|", "2|null|a|b|c"), "extra-field@6"),
        (with_room(KEY, "2| cle|a|b"), "condition-ignored@6"),
        (with_room(LIFE, "2\n2|pv.>.1|a|b"), "comparison-skipped@7"),
        (with_room("but|variable|=2|null|a", "v_but_v|null|a|b"), "variable-target@6"),
        (with_room("pv|variable|10|null|a", "2"), "operation-ignored@5"),
        (with_room(LIFE, "997|null|2@@pv.+.1|a"), "effect-after-jump@6"),
        (with_room(LIFE, "2\n997|null|v_pv_v.+.1|a"), "marked-assignment@7"),
        (with_room("cle | sol | a | b | c", "2"), "space-in-name@5"),
        (with_room("cle|sol|a+n+b§x|b|c", "2"), "line-break-ignored@5"),
        (with_room(KEY, "2\n997|null|-cle&&invisible&&a|a"), "wrong-list@7"),
        (with_room(LIFE, "2|null|t_pv_t|[[SALLE:9]]"), "variable-kind@6 included-room-missing@6"),
        (with_room("|", "2\n997|null §x|null|a|b\n997|null §x|2|c|d"), "label-reused@8"),
        (with_room("|", &format!("2{labels}")), "menu-too-long@3"),
        (with_room("|", &format!("2\n997|null §{}|null|a|b", "x".repeat(101))), "label-length@7"),
        (sound().replacen("Titre", "Titre|inventair§x", 1), "unknown-option@1"),
        (sound().replacen("Gagné.", "Gagné.\n998|Perdu.", 1), "line-after-ending@12"),
        (sound().replacen("999", "998", 1), "no-victory"),
    ]);
}

#[test]
fn a_sound_scenario_gets_no_warning() {
    let quoted_room =
        "Titre\n2\n1 a\n[[SALLE:2]]\n|\n999|null\n*****\n2 b\nUn texte partagé.\n|\n*****\n";
    assert_found(
        [
            quoted_room.to_owned(),
            with_room("nb_vies|variable|=3|v_nb_vies_v|a", "2|v_nb_vies_v.>.0|a|v_nb_vies_vx"),
            with_room(
                "|",
                "2|null|est_un_t et https://example.org/v_2_v.png|v_valeur_v t_action_cible_t",
            ),
            with_room("|", "2\nquai->2"),
            with_room("cle|sol|a|b|c|", "2|cle $|a|b\n\n## un commentaire"),
            with_room("pv|variable|0|null|a", "997|v_pv_v.<.5|pv.+.1@@1|null\n2"),
            sound().replacen("Texte.", "||Chut|| a | b", 1),
        ]
        .map(|text| (text, "")),
    );
}

#[test]
fn a_misspelt_name_gets_a_suggestion() {
    let hint = |text: String| diagnostics(text)[0].hint(Language::En);
    assert!(hint(with_room(KEY, "2\n2|clé|a|b")).starts_with("Did you mean “cle”?"));
    assert!(hint(with_room(LIFE, "2|null|v_PV_v|b")).starts_with("Did you mean “pv”?"));
}

#[test]
fn repairs_make_the_least_change() {
    let (sound, aliased) = (sound(), with_room("|", "sud->2|null|a|null"));
    let address = sound.replacen("Texte.", "[[https://News.example/%6Eu.png]]", 1);
    for (uploaded, served) in [
        (format!("## début\n  \n{sound}"), &sound),
        (sound.replacen("*****\n", "*****\n*****\n", 1), &sound),
        (sound.replacen("2 quai", "  2\tquai ", 1), &sound),
        (sound.replace('\n', "\r\n").replacen("|\r\n", "\r\n|\r\n", 1), &sound),
        (with_room("|", "\tsud -> 2 |null|a|null "), &aliased),
        (address.replace("News", "news").replace("%6E", "n"), &address),
    ] {
        assert_eq!(&accepted(&uploaded).served, served, "{uploaded:?}");
    }
}

#[test]
fn a_file_that_the_bot_reads_properly_is_served_byte_for_byte() {
    let windows = sound().replace('\n', "\r\n");
    for text in [
        windows.clone(),
        windows.replacen("Texte.", "", 1),
        sound().replacen("Texte.", "## rien", 1),
        with_room(" ", "2\n  "),
    ] {
        assert_eq!(accepted(&text).served, text);
    }
}

#[test]
fn a_blank_room_text_survives_the_change_to_lf() {
    let uploaded = format!("\u{FEFF}{}", sound().replacen("Texte.", "", 1).replace('\n', "\r\n"));
    assert_eq!(accepted(uploaded).served, sound().replacen("Texte.", " ", 1));
}

#[test]
fn force_stores_only_what_the_bot_can_load() {
    let forced = |text: String| {
        publish::check(text.into(), Checks { force: true, ..Checks::default() }).is_ok()
    };
    assert!(forced(with_room("|", "7")));
    assert!(forced(sound().replacen("2\n", "1\n", 1)));
    assert!(!forced(sound().replacen("2\n", "3\n", 1)));
    assert!(!forced(sound() + "Auteur: moi"));
    assert!(!forced(sound().replacen("Texte.", &"a".repeat(3_000), 1)));
}

const PIECES: &[&str] = &[
    "\n",
    "\r",
    "\r\n",
    " ",
    "\n \n",
    "&&",
    "&& ",
    "##",
    " ## x",
    "/n",
    "|",
    "§",
    "\n*****",
    "2",
    "é",
    "->",
    ".",
    "http://a/n",
];

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn no_bytes_make_the_reader_panic(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        invariants::txt_scenario(&bytes);
    }

    #[test]
    fn a_repaired_scenario_needs_no_second_repair(bytes in mutated("scenario", PIECES)) {
        invariants::txt_scenario(&bytes);
    }
}
