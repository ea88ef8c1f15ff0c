//! How the engine turns a scenario's texts into the bot's messages.

use std::borrow::Cow;

use super::Engine;
use super::menu::menu;
use super::narrator::{Message, Notice, Subject};
use crate::limits::MOST_GAME_BYTES;
use crate::media::looks_like_a_medium;
use crate::scenario::model::markup::{Piece, include_rooms, pieces, replace_keywords};
use crate::scenario::model::{Conditions, HudChange, HudPosition, Text};

/// The marker with which any text asks for the menu.
const MENU_MARKER: &str = "[[REACTION]]";

impl<'s> Engine<'_, 's> {
    /// Shows one of the scenario's texts, unless it is `null`.
    pub(super) fn show(&mut self, text: &Text) {
        if !text.is_null() {
            let words = self.choose_words(text);
            self.show_markup(words);
        }
    }

    /// What a text says now. The search reads no text, and so tests none of its blocks.
    pub(super) fn choose_words<'t>(&mut self, text: &'t Text) -> &'t str {
        if self.narrator.is_none() || text.blocks.is_none() {
            return &text.content;
        }
        self.effort
            .spend(text.blocks().iter().map(|block| self.effort_of(&block.conditions)).sum());
        self.state.words_of(text)
    }

    pub(super) fn effort_of(&self, conditions: &Conditions) -> usize {
        1 + conditions.all.len() * (2 + self.state.carried() / 8)
    }

    pub(super) fn change_hud(&mut self, change: &'s HudChange) {
        let Some(narrator) = &mut self.narrator else { return };
        match change {
            HudChange::Show(position, text) => _ = narrator.hud.insert(*position, text),
            HudChange::Clear(position) => _ = narrator.hud.remove(position),
            HudChange::ClearAll => narrator.hud.clear(),
        }
    }

    /// Each text of the HUD with today's values, cut at its `[[split]]`.
    pub(super) fn hud(&mut self) -> Vec<(HudPosition, Vec<String>)> {
        let shown = self.narrator.as_ref().map(|narrator| narrator.hud.clone()).unwrap_or_default();
        let mut hud = Vec::new();
        for (position, text) in shown {
            let parts = self.choose_words(text).split("[[split]]").map(|part| self.words_of(part));
            let parts: Vec<String> = parts.filter(|part| !part.is_empty()).collect();
            if !parts.is_empty() {
                hud.push((position, parts));
            }
        }
        hud
    }

    pub(super) fn show_markup(&mut self, markup: &str) {
        self.post_pieces(markup);
        if self.narrator.is_some() && markup.contains(MENU_MARKER) {
            self.show_menu();
        }
    }

    pub(super) fn show_markup_and_menu(&mut self, markup: &str) {
        self.post_pieces(markup);
        self.show_menu();
    }

    fn post_pieces(&mut self, markup: &str) {
        let Some(narrator) = &self.narrator else {
            // Wording a text has this one effect on the state, so a silent game must have it too.
            return self.restore_constants();
        };
        let Some(text) = self.expand(markup, narrator.bytes_left) else {
            return self.effort.spend_all();
        };
        for piece in pieces(&text) {
            match piece {
                Piece::Prose(message) => self.post(Message::Prose(message.to_owned())),
                Piece::Bare(message) => self.post(Message::Bare(message.to_owned())),
                Piece::Sound(address) => self.post(Message::Sound(address.to_owned())),
                Piece::StopSound => self.post(Message::Silence),
                Piece::Pause => {}
            }
        }
    }

    /// The words of a text on one line, without its pictures, sounds and pauses.
    pub(super) fn words_of(&mut self, markup: &str) -> String {
        let text = self.expand(markup, MOST_GAME_BYTES).unwrap_or_default();
        let words = pieces(&text).filter_map(|piece| match piece {
            Piece::Prose(words) => Some(words),
            Piece::Bare(words) => {
                Some(words).filter(|words| !words.contains("://") && !looks_like_a_medium(words))
            }
            _ => None,
        });
        words.flat_map(str::split_whitespace).collect::<Vec<&str>>().join(" ")
    }

    /// Puts in the included rooms, the variables and the inventory. `None` if that passes `budget` bytes.
    fn expand(&mut self, markup: &str, mut budget: usize) -> Option<String> {
        let text = include_rooms(markup, self.scenario, &mut budget)?;
        let text = self.substitute(&text);
        // This matches the marker in both languages.
        let inventory_markers = text.matches("[[INVENT").count();
        let inventory = if inventory_markers > 0 { self.inventory_names() } else { String::new() };
        if inventory.len().saturating_mul(inventory_markers) > budget {
            return None;
        }
        Some(replace_keywords(&text, &inventory))
    }

    fn inventory_names(&self) -> String {
        let items = self.state.inventory.iter();
        let names: Vec<&str> = items.map(|&item| self.scenario.items[item].as_str()).collect();
        names.join(", ")
    }

    pub(super) fn show_menu(&mut self) {
        if self.narrator.is_some() {
            self.pay_for_availability();
        }
        let Some(narrator) = &mut self.narrator else { return };
        let room = &self.scenario.rooms[self.state.room];
        let shared_lines = self.scenario.options.len() + self.scenario.global_actions.len();
        let own_lines =
            room.exits.len() + room.objects.len() + room.triggers.len() + room.actions.len();
        self.effort.spend(8 * (shared_lines + own_lines));
        narrator.menu = menu(self.scenario, self.state).into_iter().map(String::from).collect();
    }

    /// A YAML menu tests the conditions of its entries.
    pub(super) fn pay_for_availability(&mut self) {
        if self.scenario.is_yaml {
            let lists = self.room().availabilities().flat_map(|when| when.lists_of_conditions());
            self.effort.spend(lists.map(|conditions| self.effort_of(conditions)).sum());
        }
    }

    /// Posts one of the bot's own messages.
    pub(super) fn notice(&mut self, notice: Notice, subject: &str) {
        if self.narrator.is_some() {
            self.post(Message::Notice(notice, subject.to_owned()));
        }
    }

    /// Adds a finished message to this turn.
    pub(super) fn post(&mut self, message: Message) {
        let Some(narrator) = &mut self.narrator else { return };
        if narrator.spend_bytes(message.weight()) {
            narrator.said.push(message);
        } else {
            self.effort.spend_all();
        }
    }

    /// Sets what `examiner` will show. That of a variable has its markers replaced now.
    pub(super) fn set_description(&mut self, subject: Subject, description: &'s Text) {
        let description = match subject {
            Subject::Item(_) => Cow::Borrowed(description.content.as_str()),
            Subject::Variable(_) if self.narrator.is_none() => return self.restore_constants(),
            Subject::Variable(_) => Cow::Owned(self.substitute(&description.content)),
        };
        if let Some(narrator) = &mut self.narrator {
            narrator.set_description(subject, description);
            if narrator.description_bytes > MOST_GAME_BYTES {
                self.effort.spend_all();
            }
        }
    }
}
