//! Turns what was typed in a part into what can be written: names of one word, labels that do one
//! thing, numbers in range. A label or a command that was made from another field follows that field.

use std::collections::HashMap;

use super::directory::{Directory, Owner, without_number};
use super::model::{ConditionForm, Destination, EffectForm, ExitForm, ItemForm, RuleForm};
use super::parts::Part;
use crate::scenario::game::key_words_of;
use crate::scenario::model::Operator;
use crate::scenario::txt::safe;
use crate::source::{Language, capitalised, readable};

/// A longer command would be tiresome to type.
const MOST_WORDS_IN_A_COMMAND: usize = 3;

/// Settles the parts of one room.
pub struct Settler<'d> {
    pub directory: &'d mut Directory,
    /// Where the room's exits with a word and no condition lead. A later exit with that word would be hidden.
    open_words: HashMap<String, Destination>,
}

/// The label that a room gets from its name.
pub fn label_of_name(name: &str) -> String {
    capitalised(&readable(name))
}

/// Such as `Prendre : cle`, whose name follows a renaming.
pub fn item_label(key: &str, name: &str, language: Language) -> String {
    language.say_with(key, [("name", readable(name).as_str())])
}

/// The words of a label that someone would type, without its articles.
fn words_of_label(label: &str) -> Vec<String> {
    let words = key_words_of(without_number(label)).into_iter().take(MOST_WORDS_IN_A_COMMAND);
    words.filter_map(|word| safe::name(&word)).collect()
}

/// A verb, and the rest as one target.
fn command_of_words(words: &[String]) -> Option<String> {
    let (verb, rest) = words.split_first()?;
    Some(format!("{verb} {}", rest.join("_")).trim_end().to_owned())
}

impl<'d> Settler<'d> {
    pub fn new(directory: &'d mut Directory) -> Self {
        Self { directory, open_words: HashMap::new() }
    }

    /// Takes note of a part that is in the room and stays as it is.
    pub fn keep(&mut self, part: &Part) {
        if let Part::Exit(exit) = part
            && exit.conditions.is_empty()
        {
            self.open_words.entry(exit.word.clone()).or_insert(exit.to.clone());
        }
    }

    pub fn remove(&mut self, part: &Part) {
        if let Part::Exit(exit) = part {
            self.release_word(&exit.word);
        }
    }

    /// `old` is the part that this one was made from, if it is not new.
    pub fn settle(&mut self, part: &mut Part, old: Option<&Part>) {
        match (&mut *part, old) {
            (Part::Exit(exit), Some(Part::Exit(old))) => self.exit(exit, Some(old)),
            (Part::Exit(exit), _) => self.exit(exit, None),
            (Part::Item(item), Some(Part::Item(old))) => self.placed_item(item, old),
            (Part::Item(item), _) => self.new_item(item),
            (Part::Action(rule), Some(Part::Action(old))) => self.action(rule, old),
            (Part::Action(rule), _) => self.action(rule, &RuleForm::default()),
            (Part::Event(rule), Some(Part::Event(old))) => self.event(rule, old),
            (Part::Event(rule), _) => self.event(rule, &RuleForm::default()),
            (Part::Arrival(arrival), _) => self.effect(&mut arrival.effect),
            _ => {}
        }
        self.keep(part);
    }

    fn say(&self, key: &str) -> String {
        self.directory.language.say(key)
    }

    fn item(&mut self, name: &mut String) {
        if !self.directory.items.contains(name) || !safe::is_usable_name(name) {
            *name = safe::name(name).unwrap_or_else(|| self.say("blank-item"));
            self.directory.items.insert(name.clone());
        }
    }

    fn variable(&mut self, name: &mut String) {
        if !self.directory.variables.contains(name) || !safe::is_usable_name(name) {
            *name = safe::name(name).unwrap_or_else(|| self.say("blank-variable"));
            self.directory.variables.insert(name.clone());
        }
    }

    fn conditions(&mut self, conditions: &mut [ConditionForm]) {
        for condition in conditions {
            match condition {
                ConditionForm::Has { item } | ConditionForm::Lacks { item } => self.item(item),
                ConditionForm::Code { .. } => {}
                ConditionForm::Compare { variable, .. } | ConditionForm::Text { variable, .. } => {
                    self.variable(variable)
                }
                ConditionForm::CompareVariables { variable, other, .. } => {
                    self.variable(variable);
                    self.variable(other);
                }
                ConditionForm::Between { variable, low, high } => {
                    self.variable(variable);
                    // The bot cuts a range at its first dash.
                    *low = (*low).max(0);
                    *high = (*high).max(*low);
                }
            }
        }
    }

    fn effect(&mut self, effect: &mut EffectForm) {
        match effect {
            EffectForm::Give { item, .. }
            | EffectForm::Take { item }
            | EffectForm::Remember { item, .. }
            | EffectForm::Forget { item } => self.item(item),
            EffectForm::Text { variable, .. } => self.variable(variable),
            EffectForm::Number { variable, operator, number } => {
                self.variable(variable);
                if *operator == Operator::Divide && *number == 0 {
                    *number = 1;
                }
            }
            EffectForm::Roll { variable, low, high, .. } => {
                self.variable(variable);
                *high = (*high).max(*low);
            }
            EffectForm::Copy { variable, other, .. } => {
                self.variable(variable);
                self.variable(other);
            }
        }
    }

    /// Claims a label unless it is the one that the part had.
    fn label(&mut self, label: &mut String, old: &str, owner: Owner) {
        if label != old {
            if self.directory.owner_of(old) == Some(&owner) {
                self.directory.release(old);
            }
            *label = self.directory.claim(label, owner);
        }
    }

    fn new_item(&mut self, item: &mut ItemForm) {
        let name = safe::name(&item.name).unwrap_or_else(|| self.say("blank-item"));
        item.name = safe::distinct_name(&name, |name| self.directory.items.contains(name));
        self.directory.items.insert(item.name.clone());
        let language = self.directory.language;
        item.look_label = item_label("blank-look-label", &item.place, language);
        item.take_label = item_label("blank-take-label", &item.name, language);
        self.placed_item(item, &ItemForm { name: item.name.clone(), ..ItemForm::default() });
    }

    fn placed_item(&mut self, item: &mut ItemForm, old: &ItemForm) {
        if item.name != old.name {
            self.item(&mut item.name);
        }
        if item.place != old.place || item.place.is_empty() {
            item.place = safe::name(&item.place).unwrap_or_else(|| self.say("blank-place"));
            let language = self.directory.language;
            let look = |at: &str| item_label("blank-look-label", at, language);
            if without_number(&item.look_label) == look(&old.place) {
                item.look_label = look(&item.place);
            }
        }
        let labels = [
            (&mut item.look_label, &old.look_label),
            (&mut item.take_label, &old.take_label),
            (&mut item.description_label, &old.description_label),
        ];
        for (entry, (label, old)) in labels.into_iter().enumerate() {
            self.label(label, old, Owner::Item(item.name.clone(), entry));
        }
    }

    fn action(&mut self, rule: &mut RuleForm, old: &RuleForm) {
        let of_label = |label: &str| command_of_words(&words_of_label(label));
        let follows_label = rule.command == old.command
            && rule.label != old.label
            && of_label(&old.label).unwrap_or_else(|| self.say("blank-command")) == old.command;
        if follows_label || rule.command.trim().is_empty() {
            rule.command = of_label(&rule.label).unwrap_or_else(|| self.say("blank-command"));
        } else if rule.command != old.command {
            // A target may be a number, or the word `all`.
            let word = |word: &str| match word {
                "all" => Some(word.to_owned()),
                _ if word.parse::<u32>().is_ok() => Some(word.to_owned()),
                _ => safe::name(word),
            };
            let mut words: Vec<String> = rule.command.split_whitespace().filter_map(word).collect();
            if let Some(verb) = words.first_mut() {
                *verb = safe::name(verb).unwrap_or_default();
            }
            rule.command = command_of_words(&words).unwrap_or_else(|| self.say("blank-command"));
        }
        if self.directory.owner_of(&old.label) == Some(&Owner::Command(old.command.clone())) {
            self.directory.release(&old.label);
        }
        if rule.label != old.label || rule.command != old.command {
            rule.label = self.directory.claim(&rule.label, Owner::Command(rule.command.clone()));
        }
        self.rule(rule, old);
    }

    fn event(&mut self, rule: &mut RuleForm, old: &RuleForm) {
        self.label(&mut rule.label, &old.label, Owner::Other);
        self.rule(rule, old);
    }

    fn rule(&mut self, rule: &mut RuleForm, old: &RuleForm) {
        self.conditions(&mut rule.conditions);
        for effect in &mut rule.effects {
            self.effect(effect);
        }
        rule.mark.clone_from(&old.mark);
        if rule.once && rule.mark.is_empty() {
            let start = self.say("notation-mark");
            let marks = (1..).map(|number: usize| format!("{start}_{number}"));
            let mut free = marks.filter(|mark| !self.directory.items.contains(mark));
            rule.mark = free.next().unwrap_or_default();
            self.directory.items.insert(rule.mark.clone());
        }
    }

    fn exit(&mut self, exit: &mut ExitForm, old: Option<&ExitForm>) {
        self.conditions(&mut exit.conditions);
        let was_open = old.is_none_or(|old| old.conditions.is_empty());
        if was_open && !exit.conditions.is_empty() && exit.refused.is_empty() {
            exit.refused = self.say("blank-exit-refused");
        }
        let is_same_way = |old: &ExitForm| {
            (&old.to, &old.word, &old.label) == (&exit.to, &exit.word, &exit.label)
        };
        if old.is_some_and(is_same_way) {
            return;
        }
        if let Some(old) = old {
            self.release_word(&old.word);
            let was_made = old.word.starts_with(&self.word_of_label(&old.label));
            if was_made && exit.word == old.word && exit.label != old.label {
                exit.word.clear();
            }
        }
        let Destination::Room(to) = exit.to else {
            // The bot knows no word for the way back.
            (exit.word, exit.label) = Default::default();
            return;
        };
        exit.label = safe::label(&exit.label);
        let is_a_number = exit.word.parse::<u32>().is_ok_and(|number| number > 0);
        if !is_a_number && old.is_none_or(|old| old.word != exit.word) {
            exit.word = safe::name(&exit.word).unwrap_or_default();
        }
        let has_its_room_s_label = self.directory.owner_of(&exit.label) == Some(&Owner::Room(to));
        if exit.word.is_empty() && (exit.label.is_empty() || has_its_room_s_label) {
            exit.label.clear();
            if self.directory.rooms[to - 1].label.is_empty() {
                let label = label_of_name(self.directory.name_of_room(to));
                self.directory.relabel_room(to, &label);
            }
        } else {
            self.give_a_word(exit, old);
        }
    }

    fn word_of_label(&self, label: &str) -> String {
        safe::name(&words_of_label(label).join("_")).unwrap_or_else(|| self.say("blank-word"))
    }

    /// An exit's own label belongs to its word, so one label can lead somewhere else in each room.
    fn give_a_word(&mut self, exit: &mut ExitForm, old: Option<&ExitForm>) {
        let is_hidden = |word: &str| self.open_words.get(word).is_some_and(|to| *to != exit.to);
        let is_unfit = |word: &str| is_hidden(word) || self.directory.is_a_room(word);
        let known = &self.directory.word_labels;
        exit.word = match self.directory.owner_of(&exit.label) {
            _ if !exit.word.is_empty() => safe::distinct_name(&exit.word, is_unfit),
            Some(Owner::Word(word)) if !is_unfit(word) => word.clone(),
            _ => safe::distinct_name(&self.word_of_label(&exit.label), |word| {
                is_unfit(word) || self.directory.word_uses.contains_key(word)
            }),
        };
        let is_relabelled =
            old.is_some_and(|old| old.label != exit.label) && !exit.label.is_empty();
        match known.get(&exit.word).cloned() {
            Some(label) if !is_relabelled => exit.label = label,
            former => {
                self.directory.release(&former.unwrap_or_default());
                if exit.label.is_empty() {
                    exit.label = label_of_name(&exit.word);
                }
                exit.label = self.directory.claim(&exit.label, Owner::Word(exit.word.clone()));
                self.directory.word_labels.insert(exit.word.clone(), exit.label.clone());
            }
        }
        *self.directory.word_uses.entry(exit.word.clone()).or_default() += 1;
    }

    /// The label of a word goes with the last exit that answers to it.
    fn release_word(&mut self, word: &str) {
        let Some(uses) = self.directory.word_uses.get_mut(word) else { return };
        *uses -= 1;
        if *uses == 0 {
            self.directory.word_uses.remove(word);
            if let Some(label) = self.directory.word_labels.shift_remove(word)
                && self.directory.owner_of(&label) == Some(&Owner::Word(word.to_owned()))
            {
                self.directory.release(&label);
            }
        }
    }
}
