//! Whether a scenario can be won, and a game to each of its endings, as part of a page.

use askama::Template;

use super::game_link::GameLink;
use super::view::View;
use crate::format::Format;
use crate::scenario::{Analysis, Ending, ReachedEnding, Replayable};
use crate::store::DocumentRevision;
use crate::web::plumbing::Visitor;

#[derive(Template)]
#[template(path = "scenario/verdict.html")]
pub struct VerdictView<'a> {
    pub visitor: &'a Visitor,
    /// `None` if errors kept the search from running, or for YAML that an earlier release stored.
    pub analysis: Option<&'a Analysis>,
    /// Where its games are played.
    pub play_path: String,
    /// They would spoil the game for a player.
    pub shows_paths: bool,
    pub is_yaml: bool,
    pub has_errors: bool,
}

/// A game that can be revealed, and replayed.
pub struct PathView {
    id: String,
    /// The key of its title, which is about `room` if it names one.
    key: &'static str,
    room: usize,
    pub commands: Vec<String>,
    game: GameLink,
}

impl PathView {
    fn title(&self, visitor: &Visitor) -> String {
        visitor.say_of(self.key, self.room)
    }

    /// On paper, nothing is left to reveal.
    pub fn printed_title(&self, visitor: &Visitor) -> String {
        visitor.say_of(&format!("{}.printed", self.key), self.room)
    }
}

impl<'a> VerdictView<'a> {
    pub fn of_revision(
        visitor: &'a Visitor,
        stored: &'a DocumentRevision,
        shows_paths: bool,
    ) -> Self {
        Self {
            visitor,
            analysis: stored.revision.scenario_analysis(),
            play_path: stored.play_path(),
            shows_paths,
            is_yaml: stored.revision.format == Format::YamlScenario,
            has_errors: stored.revision.has_errors(),
        }
    }

    /// The nearest victory, the other endings, then a way to get stuck.
    pub fn paths(&self, analysis: &Analysis) -> Vec<PathView> {
        let mut paths = Vec::new();
        if let (Some(path), Some(seed)) = (analysis.path.clone(), analysis.seed) {
            let key = if analysis.shortest { "shortest-path" } else { "winning-path" };
            paths.push(self.path("winning-path".to_owned(), key, &Replayable { path, seed }));
        }
        for reached in analysis.endings.iter().flatten() {
            let key = if reached.ending == Ending::Victory {
                "path-to-victory"
            } else {
                "path-to-defeat"
            };
            if Some(&reached.game.path) != analysis.path.as_ref()
                || Some(reached.game.seed) != analysis.seed
            {
                let path = self.path(id_of(reached, analysis), key, &reached.game);
                paths.push(PathView { room: reached.room, ..path });
            }
        }
        if let Some(trap) = &analysis.trap {
            paths.push(self.path("trap-path".to_owned(), "trap-path", trap));
        }
        paths
    }

    fn path(&self, id: String, key: &'static str, game: &Replayable) -> PathView {
        let commands = game.commands_in(self.visitor.language);
        PathView {
            id,
            key,
            room: 0,
            game: GameLink::new(self.visitor, &self.play_path, View::Author, game.seed, &commands),
            commands,
        }
    }
}

/// A YAML room can end the game in both ways.
fn id_of(reached: &ReachedEnding, analysis: &Analysis) -> String {
    let in_its_room = analysis.endings.iter().flatten().filter(|other| other.room == reached.room);
    let is_the_second = reached.ending == Ending::Defeat && in_its_room.count() > 1;
    format!("ending-{}{}", reached.room, if is_the_second { "-lost" } else { "" })
}
