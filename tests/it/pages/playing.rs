//! What a player sees of a game, and what they do not.

use crate::harness::{Reply, Sending, Server, between};

const LIGHTHOUSE: &str = include_str!("../../../static/examples/fr/scenario.txt");
/// It has no menus. `sesame` is a password, and `echo` answers a riddle.
const ATTIC: &str = "Grenier\n4\n1 palier\nUne commode. Au nord, un cadenas.\n\
    cle|commode|Un tiroir bâille.|Prise.|Petite.|tresor|plinthe|a|b|c|pv|variable|=3|null|Vie.\n\
    2\nnord->3|1847 $|Fermé.|Ouvert.\nsesame->4\n*****\n\
    2 sphinx\nUne énigme. Est-ce un echo ou un miroir ? Tapez repondre.\n\
    echo|enigme|Écoutez.|Exact.|a\n1\n997|echo|4|Bravo.\n*****\n\
    3 reserve\nVide.\n|\n998|Perdu.\n*****\n4 toit\nLe ciel.\n|\n999|Gagné.\n*****\n";

fn play(server: &Server, fields: &[(&str, &str)]) -> Reply {
    server.post("/scenarios/a/play?lang=fr").form(fields).reply().expect(200)
}

fn buttons(server: &Server, commands: &str) -> Vec<String> {
    let page = play(server, &[("commands", commands)]).text();
    let values = page.split("<button name=\"command\" value=\"").skip(1);
    values.map(|rest| between(rest, "", "\"").to_owned()).collect()
}

#[test]
fn without_menus_a_player_is_offered_the_exits_and_what_they_have_found() {
    let server = Server::start();
    let attic = server.store("name=a", ATTIC);
    assert_eq!(buttons(&server, ""), ["avancer sphinx", "examiner commode", "examiner"]);
    assert_eq!(buttons(&server, "examiner commode"), ["avancer sphinx", "prendre cle", "examiner"]);
    assert_eq!(buttons(&server, "avancer 2"), ["avancer palier", "examiner enigme", "examiner"]);
    // A random seed, id or port can spell a short secret by chance, so none is left in the page.
    let page = play(&server, &[("seed", "1"), ("commands", "examiner tresor")]).text();
    let page = page.replace(attic.field("id"), "[id]").replace(&server.url, "[site]");
    for secret in ["plinthe", "sesame", "1847", "pv", "prendre tresor"] {
        assert!(!between(&page, "<main", "</main>").contains(secret), "{secret}");
    }
    play(&server, &[("view", "author")]).says("prendre tresor").says("<code>pv</code>");
}

#[test]
fn a_menu_is_offered_once_and_names_an_item_only_when_it_is_found() {
    let server = Server::start();
    server.store("name=a", LIGHTHOUSE);
    let menu =
        ["🎒 Inventaire", "👀 Regarder", "🏠 La cabane", "🗼 Le phare", "🔍 Fouiller la barque"];
    let mut expected = menu.map(|label| format!("menu {label}")).to_vec();
    assert_eq!(buttons(&server, ""), expected);
    expected.push("menu ✋ Prendre la clé".to_owned());
    assert_eq!(buttons(&server, "menu 🔍 Fouiller la barque"), expected);
}

#[test]
fn a_padlock_and_a_riddle_take_a_bare_answer() {
    let server = Server::start();
    server.store("name=a", ATTIC);
    play(&server, &[]).says("Code pour «\u{A0}nord\u{A0}»");
    play(&server, &[("command", "avancer nord"), ("answer", "1847")]).says("Ouvert.");
    play(&server, &[("command", "reply 1789")]).says("Fermé.");
    let opened = play(&server, &[("seed", "1"), ("command", "1847")]);
    opened.says("Ouvert.").says("Cette histoire a 2 fins.").says("Rejouer");
    assert!(opened.field("game-link").ends_with("?seed=1&commands=avancer+nord+1847"));
    play(&server, &[("commands", "avancer 2"), ("command", "Echo")]).says("Bravo.");
    play(&server, &[("commands", "avancer 2")]).says("Votre réponse");
}

#[test]
fn a_link_replays_what_was_typed_as_the_bot_would() {
    let server = Server::start();
    server.store("name=a", ATTIC);
    let page = server.get("/scenarios/a/1/play?lang=fr&seed=1&commands=1847%0Areply+1847");
    assert!(!page.says("Il ne se passe rien.").text().contains("Ouvert."));
}

#[test]
fn the_language_switch_keeps_a_game_of_any_length() {
    let server = Server::start();
    server.store("name=a", ATTIC);
    let commands = "avancer 2\navancer 1\n".repeat(1_000) + "sesame\navancer sesame";
    let page = play(&server, &[("commands", &commands), ("language", "en")]);
    page.says("Victory!");
    assert_eq!(page.cookie(), "pasapas_language=en");
}

#[test]
fn only_our_own_pictures_and_sounds_are_shown_in_place() {
    let server = Server::start();
    let stored = server.store_story("name=a");
    let elsewhere =
        crate::media::STORY.replace("noir.", "noir. [[https://example.org/media/a.png]]");
    server.update(&stored, &elsewhere).expect(200);
    let path = |position| stored.medium(position).replace(&server.url, "");
    play(&server, &[])
        .says(&format!("<img src=\"{}\"", path(0)))
        .says(&format!("<audio src=\"{}\"", path(1)))
        .says("<a href=\"https://example.org/media/a.png\"");
}

#[test]
fn plain_words_become_the_bots_command_in_the_link_and_a_doubt_makes_no_turn() {
    let server = Server::start();
    server.store("name=a", ATTIC);
    let page = play(&server, &[("seed", "1"), ("command", "Je regarde la commode")]);
    assert!(
        page.says("Un tiroir bâille.").field("game-link").ends_with("commands=examiner+commode")
    );
    let page = play(&server, &[("seed", "1"), ("command", "sphynx")]);
    assert!(!page.says("Vouliez-vous dire").field("game-link").contains("sphynx"));
}

#[test]
fn a_failed_comparison_shows_its_answer_only_to_the_author() {
    let server = Server::start();
    server.store(
        "name=a",
        "T\n2\n1 a\nCombien ?\n|\n997|v_reponse_v.=.987654|2|a\n*****\n2 b\nx\n|\n999|x\n*****\n",
    );
    assert!(!play(&server, &[("seed", "1")]).says("Votre réponse").text().contains("987654"));
    play(&server, &[("view", "author")]).says("987654");
}

#[test]
fn the_inventory_shows_no_markup() {
    let server = Server::start();
    server.store("name=a", ATTIC.replace("Petite.", "**Petite**+n+[[cle.png]]et dorée."));
    let page = play(&server, &[("commands", "prendre cle\ninventaire")]).text();
    let turn = between(&page, "id=\"now\"", "</li>");
    assert!(
        turn.contains("et dorée.")
            && !["**", "+n+", "cle.png"].iter().any(|sign| turn.contains(sign)),
        "{turn}"
    );
}
