use super::{Browser, ENTER};
use crate::harness::{SCENARIO, Server};
use crate::media::{picture, sound};

#[test]
fn a_long_game_survives_a_return_a_change_of_language_and_its_link() {
    let Some(browser) = Browser::open("en", 1280) else { return };
    let server = Server::start();
    server.store("name=a", SCENARIO);
    let address = format!("{}/scenarios/a/play", server.url);
    browser.visit(&format!("{address}#seed=1&commands={}", "go+2%0Aback%0A".repeat(400)));
    browser.wait("now.dataset.turn === '800' && document.activeElement.id === 'command'");
    browser.press(&format!("go 2{ENTER}"));
    browser.wait("now.dataset.turn === '801' && document.activeElement.id === 'command'");
    browser.wait("command.value === '' && now.getBoundingClientRect().bottom < innerHeight");

    browser.visit(&server.url);
    browser.visit(&address);
    browser.wait("now.dataset.turn === '801'");
    browser.follow("button[name=language]");
    browser.wait("now.dataset.turn === '801' && document.documentElement.lang === 'fr'");
    let link = browser.value("#game-link");

    browser.follow("#new-game");
    browser.reload();
    browser.wait("now.dataset.turn === '0'");
    browser.visit(&server.url);
    browser.visit(&link);
    browser.wait("now.dataset.turn === '801'");
}

#[test]
fn on_a_phone_a_scenario_with_media_is_uploaded_found_on_its_shelf_and_played_to_the_end() {
    let Some(browser) = Browser::open("fr", 360) else { return };
    let server = Server::start();
    server.store("name=autre", SCENARIO);
    let story = "La réserve\n2\n1 bureau\n[[Horloge.png]]Un cadenas, et un calendrier de 1847.\n|\n\
        2|1847|Le cadenas résiste.|<<carillon.wav>>Il s’ouvre.\n*****\n\
        2 reserve\nDes confitures.\n|\n999|Gagné.\n*****\n";
    browser.visit(&server.url);
    browser.attach(&server, "#file", "reserve.txt", story.as_bytes());
    browser.attach(&server, "#media", "horloge.png", &picture(90));
    browser.attach(&server, "#media", "carillon.wav", &sound(16_000));
    browser.sees("carillon.wav");
    browser.follow("#publish");
    browser.follow("#continue");
    browser.follow("#edit-card");
    browser.type_in("#summary", "Un goûter sous clé.");
    browser.follow("#save");

    browser.follow("nav a[href='/scenarios/']");
    browser.type_in("#search", &format!("gouter{ENTER}"));
    browser.wait("document.querySelectorAll('.shelf li').length === 1");
    browser.wait("document.querySelector('.cover').naturalWidth === 64");
    browser.follow(".shelf .button");
    browser.wait("now.querySelector('img').naturalWidth === 64");
    browser.type_in("#code-1", &format!("1789{ENTER}"));
    browser.sees("Le cadenas résiste.");
    browser.reload();
    browser.sees("Le cadenas résiste.");
    browser.type_in("#code-1", &format!("1847{ENTER}"));
    browser.sees("Cette histoire n’a qu’une fin.");
    browser.wait("now.querySelector('audio').duration === 2");
    browser.wait("document.documentElement.scrollWidth <= innerWidth");
    browser.follow("#play-again");
    browser.wait("now.dataset.turn === '0'");
}

const KENNEL: &str = "Le chien\n4\n1 cour\nUne niche, et la cuisine.\nos|niche|Un os.|Vous l’avez.|Rongé.\n2\n*****\n\
    2 cuisine\nUn chien grogne.\n|\n1\ndonner:os|os|3|Il s’écarte.|Quel os ?\n*****\n\
    3 cellier\nQui vous suit au soleil ?\nmot|variable_t|rien|null|a\n997|t_mot_t.=.ombre|4|Exact.\n*****\n\
    4 jardin\nEnfin.\n|\n999|Gagné.\n*****\n";

fn say(browser: &Browser, line: &str, turn: usize) {
    browser.type_in("#command", &format!("{line}{ENTER}"));
    browser.wait(&format!("now.dataset.turn === '{turn}' && play.ariaBusy === 'false'"));
}

#[test]
fn on_a_phone_a_game_is_won_by_taps_and_plain_french() {
    let Some(browser) = Browser::open("fr", 360) else { return };
    let server = Server::start();
    server.store("name=a", KENNEL);
    browser.visit(&format!("{}/scenarios/a/play", server.url));
    browser.click("button[value='examiner niche']");
    browser.sees("Un os.");
    say(&browser, "Je ramasse l'os", 2);
    browser.type_in("#command", &format!("cuisne{ENTER}"));
    browser.sees("Vouliez-vous dire");
    browser.click("#doubt button");
    browser.sees("Un chien grogne.");
    say(&browser, "Donne un os au chien", 4);
    browser.type_in("#answer", &format!("Mon Ombre{ENTER}"));
    browser.sees("Gagné.");
    browser.wait("document.documentElement.scrollWidth <= innerWidth");
}

#[test]
fn a_saved_game_outlasts_a_friends_link_a_new_game_and_a_new_revision() {
    let Some(browser) = Browser::open("fr", 1280) else { return };
    let server = Server::start();
    let stored = server.store("name=a", KENNEL);
    let address = format!("{}/scenarios/a/play", server.url);
    let resume_the_oldest = || {
        browser.wait("document.getElementById('saved-games').open");
        browser.click("#saved-games li:last-child button");
        browser.wait("now.dataset.turn === '2' && !play.inert");
        browser.sees("Vous l’avez.");
    };
    browser.visit(&address);
    say(&browser, "fouiller la niche", 1);
    say(&browser, "prendre l'os", 2);
    browser.visit(&format!("{address}?fbclid=abc"));
    browser.wait("now.dataset.turn === '2'");

    browser.visit(&format!("{address}?seed=5&commands=avancer+2%0Aavancer+1"));
    say(&browser, "cuisine", 3);
    browser.follow("#new-game");
    say(&browser, "cuisine", 1);
    resume_the_oldest();

    server.update(&stored, &KENNEL.replace("Une niche", "Une belle niche")).expect(200);
    browser.visit(&server.url);
    browser.visit(&address);
    browser.sees("ancienne version");
    browser.follow("#play-latest");
    browser.sees("Une belle niche");
    resume_the_oldest();
}

#[test]
fn one_sound_plays_at_a_time_until_it_is_stopped() {
    let Some(browser) = Browser::open("fr", 1280) else { return };
    let server = Server::start();
    let story = "Sons\n4\n1 a\nx\n|\n2\n*****\n2 b\n<<nocturne.wav>>x\n|\n3\n*****\n\
        3 c\n<<nocturne.wav>>y\n|\n4\n*****\n4 d\n<<stop>>z\n|\n999|x\n*****\n";
    server.update(&server.store_story("name=a"), story).expect(200);
    browser.visit(&format!("{}/scenarios/a/play", server.url));
    for (room, playing) in [("b", "true"), ("c", "false,true"), ("d", "false,false")] {
        browser.click(&format!("button[value='avancer {room}']"));
        browser.wait(&format!("[...document.querySelectorAll('audio')].map((sound) => !sound.paused).join() === '{playing}'"));
    }
}
