//! How a thousand players fared.

use serde::Serialize;
use utoipa::ToSchema;

use super::DiagnosticJson;
use super::turn::EndingJson;
use crate::publish::Playtested;
use crate::scenario::Replayable;
use crate::scenario::playtest::Tally;
use crate::source::Language;

/// Each list of rooms has its most frequent first.
#[derive(Serialize, ToSchema)]
#[schema(as = Playtest)]
pub struct PlaytestJson {
    /// A thousand, unless the games are so long that the budget ran out.
    games: usize,
    endings: Vec<EndingTallyJson>,
    /// By the last new room that the players found.
    gave_up: Vec<GaveUpJson>,
    /// The defeats, by the room that they came from.
    dangers: Vec<DangerJson>,
    /// The commands that a victory which no player reached takes, and that the player's view never offers.
    unhinted: Vec<UnhintedJson>,
    /// The answers that the browser takes in more spellings than the bot.
    forgiven: Vec<DiagnosticJson>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = PlaytestPlace)]
struct PlaceJson {
    room: usize,
    /// That of the room's header.
    line: usize,
    /// A game that shows it. Only the first twenty of a list have one.
    #[schema(required)]
    game: Option<GameJson>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = PlaytestGame)]
struct GameJson {
    seed: u64,
    commands: Vec<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = PlaytestEnding)]
struct EndingTallyJson {
    #[serde(flatten)]
    place: PlaceJson,
    ending: EndingJson,
    games: usize,
}

#[derive(Serialize, ToSchema)]
#[schema(as = PlaytestGaveUp)]
struct GaveUpJson {
    #[serde(flatten)]
    place: PlaceJson,
    games: usize,
}

#[derive(Serialize, ToSchema)]
#[schema(as = PlaytestDanger)]
struct DangerJson {
    #[serde(flatten)]
    place: PlaceJson,
    entered: usize,
    lost: usize,
}

#[derive(Serialize, ToSchema)]
#[schema(as = PlaytestUnhinted)]
struct UnhintedJson {
    line: usize,
    command: String,
    /// It stops just before that command.
    game: GameJson,
}

impl PlaytestJson {
    pub fn of(report: &Playtested, language: Language) -> Self {
        let playtest = &report.playtest;
        let game = |game: &Replayable| GameJson { seed: game.seed, commands: game.path.clone() };
        let place = |tally: &Tally| PlaceJson {
            room: tally.room.number(),
            line: report.room_lines[tally.room],
            game: tally.example.as_ref().map(game),
        };
        let ending = |tally: &Tally, ending| EndingTallyJson {
            place: place(tally),
            ending,
            games: tally.games,
        };
        let victories = playtest.victories.iter().map(|tally| ending(tally, EndingJson::Victory));
        let defeats = playtest.defeats.iter().map(|tally| ending(tally, EndingJson::Defeat));
        let danger = |tally: &Tally| DangerJson {
            place: place(tally),
            entered: playtest.entered[tally.room],
            lost: tally.games,
        };
        let unhinted = playtest.unhinted.iter().zip(&report.unhinted_lines);
        Self {
            games: playtest.games,
            endings: victories.chain(defeats).collect(),
            gave_up: playtest
                .gave_up
                .iter()
                .map(|tally| GaveUpJson { place: place(tally), games: tally.games })
                .collect(),
            dangers: playtest.dangers.iter().map(danger).collect(),
            unhinted: unhinted
                .map(|(found, &line)| UnhintedJson {
                    line,
                    command: found.command.clone(),
                    game: game(&found.game),
                })
                .collect(),
            forgiven: DiagnosticJson::list(&report.forgiven, language),
        }
    }
}
