//! What must hold for any input. The property tests and the fuzzers both run these.

use crate::format::{Format, Kind};
use crate::limits::MOST_ACTIONS;
use crate::media::Hosted;
use crate::publish::{self, Checks, Error, Wanted};
use crate::render::{self, Layout};
use crate::scenario::Search;
use crate::scenario::game::Game;
use crate::scenario::model::{RoomId, Scenario};
use crate::scenario::{txt, yaml};
use crate::source::{Decoded, Diagnostic, Language, Report, decode, lines, text_or_empty};
use crate::store::Content;
use crate::sudoku;
use crate::sudoku::editing::Voice;

pub fn sudoku(bytes: &[u8]) {
    let Some(content) = checked(bytes, Some(Kind::Sudoku)) else { return };
    let read = |text: &str| {
        let mut report = Report::default();
        (sudoku::check(text, &mut report).log, report.has_errors())
    };
    let (uploaded, _) = read(&decode(bytes).expect("an accepted file is text").text);
    let (strict, has_errors) = read(&content.served);
    assert!(!has_errors, "the strict form has errors");
    assert_eq!(strict.strict_form(usize::MAX), content.served);
    let served = sudoku::load(&content.served);
    for step in 0..=uploaded.steps().len() + 1 {
        assert_eq!(served.frame(step), uploaded.frame(step), "the served text shows otherwise");
        assert_eq!(strict.frame(step), uploaded.frame(step), "the strict form replays otherwise");
    }
    render::step_svg(
        &strict.frame(strict.steps().len()).expect("a last step"),
        Layout::Captioned,
        1,
    );
    if let Ok(explained) = publish::explain(bytes, Wanted::NextStep, Voice::default(), None) {
        let (log, has_errors) = read(&explained.log);
        let steps = strict.steps().len() + explained.solve.steps.len();
        assert!(steps > MOST_ACTIONS || (!has_errors && log.steps().len() == steps));
    }
}

pub fn txt_scenario(bytes: &[u8]) {
    if let Ok(once) = publish::renumber(bytes) {
        let twice = publish::renumber(once.text.as_bytes()).map(|twice| twice.text);
        assert!(twice.is_ok_and(|twice| twice == once.text), "renumbering again changes something");
    }
    forms_open(&text_or_empty(bytes));
    let Some(content) = checked(bytes, Some(Kind::Scenario))
        .filter(|content| content.format == Format::TxtScenario)
    else {
        return;
    };
    let mut report = Report::default();
    let again =
        txt::check(&Decoded::plain(&content.served), &Hosted::default(), Search::Skip, &mut report);
    if !report.has_errors() {
        assert_eq!(again.served, content.served, "a repaired scenario needs a second repair");
    }
    assert!(again.bot_can_load, "the bot cannot load what is served");
    let scenario = txt::load(&content.served);
    render::map_svg(&scenario.chart());
    play_its_own_words(&scenario, &content.served);
}

fn play_its_own_words(scenario: &Scenario, text: &str) {
    let words = text.split(['\n', '|', ':', '§']).take(30);
    let verbs = ["avancer", "prendre", "examiner", "action", "repondre", "menu", "jeter"]
        .into_iter()
        .cycle();
    let commands = verbs.zip(words).map(|(verb, word)| format!("{verb} {}", word.trim()));
    let commands: Vec<String> = commands.chain(["attendre 40".to_owned()]).collect();
    if let Ok(game) = Game::play(scenario, 1, &commands) {
        game.suggestions(Language::En);
    }
}

/// The first rooms open as forms or not at all, and a story that is typed in one is read back.
fn forms_open(text: &str) {
    let typed = serde_json::json!({"op": "replace", "path": "/story", "value": "a ## b"});
    let change = serde_json::from_value(typed).expect("an operation");
    for room in (0..3).map(RoomId::from) {
        if txt::forms::open(text, room).is_some()
            && let Some(saved) = txt::forms::edit(text, room, &change, Language::Fr)
            && let Some(open) = txt::forms::open(&saved.text, room)
        {
            assert_eq!(open.form.story, "a ## b", "{:?}", saved.text);
        }
    }
}

pub fn story(bytes: &[u8]) {
    let Ok(converted) = publish::convert(bytes, Language::Fr) else { return };
    assert_sound(&converted.diagnostics, &text_or_empty(bytes));
    let mut report = Report::default();
    txt::check(&Decoded::plain(&converted.text), &Hosted::default(), Search::Skip, &mut report);
    assert!(!report.has_errors(), "{report:?} in {}", converted.text);
}

pub fn yaml_scenario(bytes: &[u8]) {
    let Ok(decoded) = decode(bytes) else { return };
    let mut report = Report::default();
    let checked = yaml::check(&decoded, &Hosted::default(), Search::AndPlaytest, &mut report);
    assert_sound(&report.into_diagnostics(&decoded.text), &decoded.text);
    if checked.bot_can_load {
        let chart = yaml::chart(&checked.served);
        assert!(!chart.rooms.is_empty(), "what is served has no room");
        render::map_svg(&chart);
        let scenario = yaml::load(&checked.served);
        play_its_own_words(&scenario, &checked.served);
        for reached in checked.analysis.into_iter().flat_map(|analysis| analysis.endings).flatten()
        {
            let game =
                Game::play(&scenario, reached.game.seed, &reached.game.path).expect("a game");
            let last = game.turns.last().expect("a turn");
            assert_eq!((last.room, last.ending), (reached.room, Some(reached.ending)));
        }
    }
}

/// Checks a file with `force`, and returns it if it would be stored.
pub fn checked(bytes: &[u8], kind: Option<Kind>) -> Option<Content> {
    let text = text_or_empty(bytes);
    let outcome = publish::check(bytes.to_vec(), Checks { kind, force: true, ..Checks::default() });
    match &outcome {
        Ok(content) => assert_sound(&content.diagnostics, &text),
        Err(Error::Refused(refusal)) => assert_sound(&refusal.diagnostics, &text),
        Err(_) => {}
    }
    outcome.ok()
}

/// Each diagnostic can be worded, and points inside the text.
fn assert_sound(diagnostics: &[Diagnostic], text: &str) {
    assert!(diagnostics.len() <= 201);
    let lengths: Vec<usize> = lines(text).map(|line| line.text.chars().count()).collect();
    for diagnostic in diagnostics {
        for language in [Language::Fr, Language::En] {
            assert!(
                !diagnostic.message(language).is_empty() && !diagnostic.hint(language).is_empty()
            );
        }
        if let Some((line, column)) = diagnostic.line.zip(diagnostic.column) {
            assert!(column - 1 + diagnostic.length <= lengths[line - 1], "{diagnostic:?}");
        }
    }
}
