//! What is typed in the upload form is neither lost nor changed.

use crate::harness::{SCENARIO, Server, Tab};

const PDF: &[u8] = b"%PDF-1.7 ...";
const BLANK_ROOM: &str = "T\r\n1\r\n1 cale\r\n\r\n|\r\n999|Gagné.\r\n*****\r\n";

#[test]
fn text_pasted_after_a_stray_file_is_not_named_after_it() {
    for (name, bytes) in [("Facture.pdf", PDF), ("Courses.txt", b"Du pain.")] {
        let server = Server::start();
        let tab = Tab::new(&server);
        let refusal = tab.upload_form("/").with_file(name, bytes).send().expect(422);
        tab.form(&refusal, "/upload").with("text", SCENARIO).send().expect(200);
        assert_eq!(server.listing("/scenarios/"), ["le-phare.txt"]);
    }
}

#[test]
fn typed_text_stays_in_its_box_when_the_file_holds_no_text() {
    let server = Server::start();
    let tab = Tab::new(&server);
    for bytes in [PDF, b"", &[b'a'; 5 << 20]] {
        let refusal =
            tab.upload_form("/").with("text", "A1=5 mes mots").with_file("a", bytes).send();
        assert_eq!(refusal.field("text"), "A1=5 mes mots");
    }
}

#[test]
fn typed_text_is_set_aside_through_any_number_of_refused_files() {
    let server = Server::start();
    let tab = Tab::new(&server);
    let mut form = tab.upload_form("/").with("text", "A1=5 mes mots");
    for broken in ["A1=5\nB2=0", "A1=5\nC3=0"] {
        let refusal = form.with_file("a.txt", broken).send().expect(422);
        assert_eq!([refusal.field("text"), refusal.field("set-aside")], [broken, "A1=5 mes mots"]);
        form = tab.form(&refusal, "/upload");
    }
}

#[test]
fn saving_an_untouched_text_changes_nothing_however_its_file_was_saved() {
    let files: [Vec<u8>; 6] = [
        SCENARIO.replace('\n', "\r\n").into(),
        SCENARIO.replace('\n', "\r").into(),
        format!("\u{FEFF}{SCENARIO}").into(),
        include_bytes!("../../cases/scenario/windows-1252.txt").into(),
        BLANK_ROOM.into(),
        "\r\nA1=5\nB2=4\r\n".into(),
    ];
    for file in files {
        let server = Server::start();
        let document = server.store("", file);
        let tab = Tab::of_owner(&server, &document);
        tab.upload_form(&document.edit_page()).send().says("nothing has changed");
        assert_eq!(server.get(&document.api()).json()["revision"], 1);
    }
}

#[test]
fn an_edited_text_keeps_the_line_ends_that_its_blank_room_depends_on() {
    let server = Server::start();
    let scenario = server.store("name=a", BLANK_ROOM);
    let tab = Tab::of_owner(&server, &scenario);
    let edited = BLANK_ROOM.replace("cale", "pont");
    tab.upload_form(&scenario.edit_page()).with("text", &edited).send().expect(200);
    assert_eq!(server.get("/scenarios/a.txt").text(), edited);
}

#[test]
fn a_file_keeps_its_line_ends_and_its_name_through_a_refusal() {
    let server = Server::with(&["--upload-password", "sesame"]);
    let tab = Tab::new(&server);
    let refusal = tab.upload_form("/").with_file("La Cale.txt", BLANK_ROOM).send().expect(401);
    tab.form(&refusal, "/upload").with("password", "sesame").send().expect(200);
    assert_eq!(server.get("/scenarios/la-cale.txt").text(), BLANK_ROOM);
}
