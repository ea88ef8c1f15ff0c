//! What is printed of a scenario: its prose, and its codes.

use crate::scenario::prose::{Passage, passages};
use crate::scenario::secrets::secrets;
use crate::scenario::{txt, yaml};
use crate::source::Decoded;

fn listed(passages: &[Passage], text: &str) -> Vec<String> {
    let in_words = |passage: &Passage| {
        let line = 1 + text[..passage.span.start].matches('\n').count();
        format!("{line} {} {}: {}", passage.role, passage.subject, passage.words)
    };
    passages.iter().map(in_words).collect()
}

#[test]
fn prose_has_no_notation_and_knows_its_line_in_a_file_that_was_repaired() {
    let text = "Le puits\r\n2\r\n## a comment\r\n\r\n1 cour§La cour\r\n\
        Il reste v_pv_v points.+n+[[puits.png]]{{2}}Tapez [[PREFIX]]aide.<<https://example.org/a.mp3>> ## why\r\n\
        cle|puits|Un reflet.|null|Rouillée.|pv|variable|=3|null|null\r\n2|cle|Fermé.|null\r\n*****\r\n\
        2 fin\r\n[[SALLE:1]]\r\n|\r\n999|Gagné !\r\n*****\r\n";
    let (_, passages) = txt::prose(&Decoded::plain(text));
    assert_eq!(
        listed(&passages, text),
        [
            "1 title : Le puits",
            "6 story : Il reste ⟨pv⟩ points.\nTapez /aide.",
            "5 menu : La cour",
            "7 place puits: Un reflet.",
            "7 description cle: Rouillée.",
            "8 refusal fin: Fermé.",
            "13 victory : Gagné !",
        ]
    );
    assert_eq!(passages.iter().map(Passage::word_count).sum::<usize>(), 15);
}

#[test]
fn a_yaml_text_that_rooms_share_is_proofread_once_with_each_of_its_variants() {
    let text = "title: T\ntags: [{name: wet, events: [{text: Drip.}]}]\nrooms:\n- id: a\n  tag_after: wet\n  text:\n  \
        - {if: lamp, text: Light.}\n  - {text: Dark.}\n- {id: b, tag_after: wet}";
    let listed = listed(&passages(&yaml::load(text)), text);
    assert_eq!(listed, ["1 title : T", "7 story : Light.", "7 story : Dark.", "2 event : Drip."]);
}

#[test]
fn the_answer_sheet_has_what_a_player_must_find_and_not_what_kills() {
    let text = "T\n3\n1 a\nx\nmot|variable_t|rien|null|null\n2|1789|Non.|null\nsesame->2\n\
        997|t_mot_t.=.ombre|2|Oui.\n997|t_mot_t.=.feu|3|Aïe.\n997|t_mot_t.!=.rien|null|Non.\n\
        997|v_reponse_v.=.42|2|Oui.\ntirer:levier|null|2|Clac.|null\nboire:poison|null|3|Aïe.|null\n*****\n\
        2 b\nx\n|\n999|Fin.\n*****\n3 c\nx\n|\n998|Fin.\n*****\n";
    let found =
        secrets(&txt::load(text)).into_iter().map(|one| format!("{} {}", one.kind, one.words));
    assert_eq!(
        Vec::from_iter(found),
        ["code 1789", "answer ombre", "answer 42", "password sesame", "command tirer levier"]
    );
}
