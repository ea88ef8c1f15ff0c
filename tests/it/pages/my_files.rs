//! What an owner does from "My files".

use crate::harness::{SOLVE, Sending, Server, Stored, Tab};

const FIRST: &str = "a1=5\nb2=4 premier";

fn with_two_revisions(server: &Server) -> (Tab<'_>, Stored, String) {
    let log = server.store("", FIRST);
    server.update(&log, "a1=5\nb2=4 second").expect(200);
    let history = format!("/app/files/{}", log.field("id"));
    (Tab::of_owner(server, &log), log, history)
}

#[test]
fn editing_a_log_says_that_posted_pictures_stay() {
    let server = Server::start();
    let log = server.store("", FIRST);
    let tab = Tab::of_owner(&server, &log);
    assert_eq!(tab.visit(&log.edit_page()).field("text"), FIRST);
    let page = tab.upload_form(&log.edit_page()).with("text", "A1=5").send();
    page.says("Images already posted stay as they were");
}

#[test]
fn a_restored_revision_is_a_new_one_with_the_old_bytes() {
    let server = Server::start();
    let (tab, _, history) = with_two_revisions(&server);
    tab.form(&tab.visit(&history), &format!("{history}/restore")).with("revision", "1").send();
    tab.visit(&history).says("Revision 3");
    assert_eq!(tab.visit(&format!("{history}/original/3")).text(), FIRST);
}

#[test]
fn download_all_holds_every_revision() {
    let server = Server::start();
    let (tab, ..) = with_two_revisions(&server);
    assert_eq!(tab.visit("/app/files.zip").zip_entries().len(), 2);
}

#[test]
fn a_file_is_deleted_only_once_the_question_is_answered() {
    let server = Server::start();
    let (tab, log, history) = with_two_revisions(&server);
    let delete = format!("{history}/delete");
    let question = tab.visit(&delete);
    server.get(&log.step("1.png")).expect(200);
    tab.form(&question, &delete).send();
    server.get(&log.step("1.png")).expect(410);
}

#[test]
fn logs_with_one_title_are_told_apart_by_their_names() {
    let server = Server::start();
    let log = server.store("name=lundi", "Grille du jour\nA1=5");
    server.upload("name=mardi", "Grille du jour\nA1=6").bearer_auth(log.key()).reply().expect(201);
    let tab = Tab::of_owner(&server, &log);
    tab.visit("/app/files").says("lundi").says("mardi");
    tab.visit(&format!("/app/files/{}/delete", log.field("id"))).says("lundi");
}

#[test]
fn a_deletion_says_that_it_is_done_even_when_it_is_sent_twice() {
    let server = Server::start();
    let log = server.store("", SOLVE);
    let tab = Tab::of_owner(&server, &log);
    let address = format!("/app/files/{}/delete", log.field("id"));
    let form = tab.form(&tab.visit(&address), &address);
    for _ in 0..2 {
        form.send().expect(200).says("The file has been deleted.");
    }
}
