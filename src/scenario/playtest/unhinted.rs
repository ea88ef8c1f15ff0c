//! The commands that a victory takes, and that the player's view never offers.

use super::catalogue::{Catalogue, Offer};
use crate::limits::MOST_GAMES_SHOWN;
use crate::scenario::Replayable;
use crate::scenario::game::{Command, Effort, Game, Prompt};
use crate::scenario::model::{Ending, RoomId, Scenario};
use crate::source::Span;

pub struct Unhinted {
    /// Where the scenario provides for it.
    pub span: Span,
    /// The victory that needs it.
    pub victory: RoomId,
    /// In French, as paths are.
    pub command: String,
    /// It stops just before that command.
    pub game: Replayable,
}

/// Follows a game that the search has won, and adds to `found` what it does that no player was offered.
pub fn add_unhinted(
    scenario: &Scenario,
    (victory, win): (RoomId, &Replayable),
    catalogue: &Catalogue,
    effort: &mut Effort,
    found: &mut Vec<Unhinted>,
) {
    let Ok(mut game) = Game::without_turns(scenario, win.seed) else { return };
    for (index, line) in win.path.iter().enumerate() {
        effort.spend(game.effort_of_choices() + catalogue.moves.len());
        if effort.is_spent() || found.len() >= MOST_GAMES_SHOWN {
            return;
        }
        let command = Command::parse(line, scenario, game.state().room);
        let span = game.span_of(&command);
        if !found.iter().any(|known| known.span == span && known.command == *line)
            && !matches!(command, Command::Wait(_))
            && !was_offered(&game, &command, catalogue)
            && !is_found_by_looking(&mut game, &command)
            && !wins_without(scenario, win, index, effort)
        {
            let game = Replayable { path: win.path[..index].to_vec(), seed: win.seed };
            found.push(Unhinted { span, victory, command: line.clone(), game });
        }
        if game.run(line).is_err() {
            return;
        }
    }
}

fn was_offered(game: &Game, command: &Command, catalogue: &Catalogue) -> bool {
    let mut here = catalogue.moves.iter().filter(|known| known.room == game.state().room);
    here.any(|known| leads_to(game, &known.offer, command))
}

/// For a room that no player came to. Looking changes nothing but what the player knows.
fn is_found_by_looking(game: &mut Game, command: &Command) -> bool {
    let is_offered = |game: &Game| {
        let choices = game.choices();
        let mut offers = choices
            .commands
            .into_iter()
            .map(Offer::Button)
            .chain(choices.prompts.into_iter().map(Offer::Box));
        offers.any(|offer| leads_to(game, &offer, command))
    };
    // One place may name another.
    for _ in 0..3 {
        if is_offered(game) {
            return true;
        }
        for look in game.choices().commands {
            if matches!(game.effect_of(&look), Command::Inspect(_)) {
                game.run_as("", &look).ok();
            }
        }
    }
    is_offered(game)
}

fn leads_to(game: &Game, offer: &Offer, command: &Command) -> bool {
    let does_it = |offered: &Command| game.effect_of(offered) == game.effect_of(command);
    match (offer, command) {
        (Offer::Button(offered), _) => does_it(offered),
        (Offer::Box(Prompt::Answer), Command::Reply(_)) => true,
        (Offer::Box(Prompt::Target { verb }), Command::Act { verb: typed, .. }) => verb == typed,
        (Offer::Box(Prompt::Value { variable }), Command::Edit(name, _)) => variable == name,
        (Offer::Box(Prompt::Code { exit, .. }), _) => does_it(&Command::go(exit, 0)),
        (Offer::Box(prompt), _) => game.right_answers(prompt).iter().any(does_it),
    }
}

fn wins_without(scenario: &Scenario, win: &Replayable, index: usize, effort: &mut Effort) -> bool {
    let Ok(mut game) = Game::without_turns(scenario, win.seed) else { return false };
    let mut others = win.path[..index].iter().chain(&win.path[index + 1..]);
    let is_played = others.all(|line| game.run(line).is_ok());
    effort.spend(game.effort_spent());
    is_played && game.state().ending == Some(Ending::Victory)
}
