//! A playtest's report, for the workshop, the API and the command line.

use super::check::decode_upload;
use super::draft::{CheckedDraft, check_draft};
use super::{Error, Refusal};
use crate::format::Kind;
use crate::limits::{LARGEST_FILE, LONGEST_LINK_LABEL, MOST_GAMES_SHOWN, PLAYTEST_GAMES};
use crate::media::Hosted;
use crate::scenario::Replayable;
use crate::scenario::Search;
use crate::scenario::game::Command;
use crate::scenario::model::ByRoom;
use crate::scenario::playtest::{Playtest, Tally};
use crate::source::{Code, Diagnostic, Language, clip};

pub struct Playtested {
    pub playtest: Playtest,
    /// That of each of its unhinted commands.
    pub unhinted_lines: Vec<usize>,
    pub room_lines: ByRoom<usize>,
    room_names: ByRoom<String>,
    /// What only the browser forgives.
    pub forgiven: Vec<Diagnostic>,
}

pub struct Section<'a> {
    pub title: String,
    pub rows: Vec<Row<'a>>,
    /// Says how many rows were left out, if some were.
    pub more: Option<String>,
}

pub struct Row<'a> {
    pub sentence: String,
    pub line: usize,
    pub game: Option<&'a Replayable>,
    /// The finding that the row is, if it is one.
    pub diagnostic: Option<&'a Diagnostic>,
}

pub fn playtest(bytes: &[u8]) -> Result<Playtested, Error> {
    if bytes.len() > LARGEST_FILE {
        return Err(Error::TooLarge);
    }
    let decoded = decode_upload(bytes).map_err(Error::Refused)?;
    Playtested::of(check_draft(&decoded.text, &Hosted::default(), Search::AndPlaytest))
}

impl Playtested {
    /// It is refused if the draft has an error, or is no scenario.
    pub fn of(draft: CheckedDraft) -> Result<Self, Error> {
        let CheckedDraft { playtest, scenario, chart, room_lines, mut diagnostics, .. } = draft;
        if scenario.is_none() {
            return Err(Error::Refused(Refusal::unreadable(Code::NotPlaytestable.into(), "")));
        }
        let Some((playtest, unhinted_lines)) = playtest else {
            return Err(Error::Refused(Refusal {
                kind: Some(Kind::Scenario),
                diagnostics,
                can_force: false,
            }));
        };
        diagnostics.retain(|found| found.code == Code::AnswerSpelling);
        let room_names =
            chart.rooms.iter().map(|room| clip(&room.name, LONGEST_LINK_LABEL)).collect();
        Ok(Self { playtest, unhinted_lines, room_lines, room_names, forgiven: diagnostics })
    }

    /// How many games were won, lost and given up.
    pub fn summary(&self, language: Language) -> String {
        let Playtest { games, victories, defeats, gave_up, .. } = &self.playtest;
        if *games == 0 {
            return language.say("playtest-too-large");
        }
        let [won, lost, stuck] = [victories, defeats, gave_up]
            .map(|list| share(list.iter().map(|tally| tally.games).sum(), *games, language));
        let games_text = games.to_string();
        let summary = language.say_with(
            "playtest-summary",
            [("games", &*games_text), ("won", &won), ("lost", &lost), ("stuck", &stuck)],
        );
        if *games < PLAYTEST_GAMES {
            format!("{summary} {}", language.say("playtest-cut-short"))
        } else {
            summary
        }
    }

    /// What the author can act on comes first. No section is empty.
    pub fn sections(&self, language: Language) -> Vec<Section<'_>> {
        let playtest = &self.playtest;
        let unhinted = playtest.unhinted.iter().zip(&self.unhinted_lines).map(|(found, &line)| {
            let command = clip(&Command::translate(&found.command, language), LONGEST_LINK_LABEL);
            Row {
                sentence: language.say_with(
                    "playtest-unhinted.row",
                    [("command", &*command), ("room", &self.room_names[found.victory])],
                ),
                line,
                game: Some(&found.game),
                diagnostic: None,
            }
        });
        let forgiven = self.forgiven.iter().map(|found| Row {
            sentence: found.message(language),
            line: found.line.unwrap_or(1),
            game: None,
            diagnostic: Some(found),
        });
        let mut endings = self.rows("playtest-endings.victory", &playtest.victories, language);
        endings.extend(self.rows("playtest-endings.defeat", &playtest.defeats, language));
        let sections = [
            ("playtest-unhinted", unhinted.collect()),
            ("playtest-endings", endings),
            ("playtest-dangers", self.rows("playtest-dangers.row", &playtest.dangers, language)),
            ("playtest-gave-up", self.rows("playtest-gave-up.row", &playtest.gave_up, language)),
            ("playtest-forgiven", forgiven.collect()),
        ];
        let section = |(key, mut rows): (&str, Vec<_>)| {
            let left_out = rows.len().saturating_sub(2 * MOST_GAMES_SHOWN);
            rows.truncate(2 * MOST_GAMES_SHOWN);
            let more = (left_out > 0)
                .then(|| language.say_with("and-more", [("count", &*left_out.to_string())]));
            Section { title: language.say(key), rows, more }
        };
        sections.into_iter().filter(|(_, rows)| !rows.is_empty()).map(section).collect()
    }

    fn rows<'a>(&self, key: &str, tallies: &'a [Tally], language: Language) -> Vec<Row<'a>> {
        let row = |tally: &'a Tally| {
            let entered = self.playtest.entered[tally.room];
            let words = [
                ("room", self.room_names[tally.room].clone()),
                ("share", share(tally.games, self.playtest.games, language)),
                ("odds", share(tally.games, entered, language)),
                ("count", entered.to_string()),
            ];
            let sentence =
                language.say_with(key, words.iter().map(|(name, words)| (*name, words.as_str())));
            Row {
                sentence,
                line: self.room_lines[tally.room],
                game: tally.example.as_ref(),
                diagnostic: None,
            }
        };
        tallies.iter().map(row).collect()
    }
}

/// Only none is 0%, and only all is 100%.
fn share(part: usize, whole: usize, language: Language) -> String {
    let rounded = (200 * part + whole) / (2 * whole.max(1));
    match rounded {
        0 if part > 0 => language.say("percent.under-one"),
        100 if part < whole => language.say("percent.nearly-all"),
        _ => language.say_with("percent", [("number", &*rounded.to_string())]),
    }
}
