//! Events, timers, actions and choices.

use super::super::tree::Node;
use super::builder::{Builder, Scope};
use super::effects::{change, effect, ending_of};
use super::texts::compared;
use crate::limits::MOST_JUMPS;
use crate::scenario::game::NO_TARGET;
use crate::scenario::model::{
    Action, ActionTarget, Certainty, Choice, Comparison, Condition, Effect, EffectKind, Exit,
    ExitTarget, Gate, Operator, RoomId, Rule, Text, Timer, Trigger, VariableId,
};
use crate::source::{Code, Span};

/// As in `.txt`, a rule's text is only shown if one of its effects has worked. So each has at least one.
fn rule_of(mut effects: Vec<Effect>, span: Span) -> Rule {
    if effects.is_empty() {
        effects.push(effect(EffectKind::Nothing, span));
    }
    Rule { effects: effects.into(), span, ..Rule::default() }
}

/// Where an event was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Room,
    Global,
}

impl<'a> Builder<'a> {
    /// `if`, `do`, `text`, and `to` or `end`. `first` are effects that come before its own.
    fn outcome(
        &mut self,
        node: &'a Node,
        first: Vec<Effect>,
        room: RoomId,
        scope: &Scope<'a>,
    ) -> Rule {
        let mut effects = first;
        effects.extend(self.effects(node, room, scope));
        effects.extend(self.departure(node, room, scope));
        Rule {
            conditions: self.conditions(node.get("if"), scope),
            text: self.text(node.get("text"), scope),
            ..rule_of(effects, node.span)
        }
    }

    /// The variable that counts an event's uses, and how many it may have.
    fn uses(&mut self, node: &'a Node, room: RoomId, origin: Origin) -> Option<(VariableId, i64)> {
        let max = node.get("max")?;
        let Some(most) = max.text().and_then(|most| most.parse().ok()) else {
            self.leave_out(max, "max");
            return None;
        };
        // Each room counts the uses of its own copy of a tag's event.
        let owner = if origin == Origin::Global { 0 } else { room.number() };
        Some((self.internal_number(format_args!("uses {owner} {}", node.span.start)), most))
    }

    /// An event that may only be used so often counts each use, and then no longer holds.
    fn counted(&mut self, node: &'a Node, room: RoomId, origin: Origin, scope: &Scope<'a>) -> Rule {
        let uses = self.uses(node, room, origin);
        let count = uses.map(|(uses, _)| effect(change(uses, Operator::Add, 1), node.span));
        let mut rule = match node.get("timer") {
            Some(_) => self.timer_start(node, Vec::from_iter(count), room, scope),
            None => self.outcome(node, Vec::from_iter(count), room, scope),
        };
        rule.conditions =
            rule.conditions.and(uses.map(|(uses, most)| compared(uses, Comparison::Less, most)));
        rule
    }

    /// The triggers that an event becomes in this room.
    pub fn event(
        &mut self,
        node: &'a Node,
        room: RoomId,
        origin: Origin,
        scope: &Scope<'a>,
    ) -> Vec<Trigger> {
        let waits = ["if", "button", "timer", "max"].iter().any(|key| node.get(key).is_some());
        if let Some(ending) = ending_of(node).filter(|_| !waits && origin == Origin::Room) {
            let effects = self.effects(node, room, scope);
            let first = (!effects.is_empty()).then(|| Trigger::Event(rule_of(effects, node.span)));
            let text = Text { span: node.span, ..self.text(node.get("text"), scope) };
            return first.into_iter().chain([Trigger::Ending(ending, text)]).collect();
        }
        let is_on = (origin == Origin::Global)
            .then(|| compared(self.switch_of(node), Comparison::Equal, 1));
        let mut rule = self.counted(node, room, origin, scope);
        rule.conditions = rule.conditions.and(is_on.clone());
        rule.label = self.label(node.get("button"));
        if rule.label.is_some() {
            rule.availability = self.availability(node, scope);
            if is_on.is_some() {
                let availability = rule.availability.get_or_insert_default();
                availability.visible_if =
                    std::mem::take(&mut availability.visible_if).and(is_on.clone());
            }
        }
        let mut triggers = Vec::new();
        if let Some((uses, most)) = self.uses(node, room, origin) {
            let is_spent = compared(uses, Comparison::AtLeast, most);
            let mut text = self.text_when_spent(node.get("text"), scope);
            for block in text.blocks.iter_mut().flat_map(|blocks| blocks.iter_mut()) {
                block.conditions = std::mem::take(&mut block.conditions).and([is_spent.clone()]);
            }
            // A button says so when it is refused. An event that fires by itself needs another to say it.
            if rule.label.is_some() {
                rule.refused = Some(text);
            } else if text.blocks.is_some() {
                let conditions = self.conditions(node.get("if"), scope).and(is_on);
                triggers.push(Trigger::Event(Rule {
                    conditions,
                    text,
                    ..rule_of(Vec::new(), Span::default())
                }));
            }
        }
        triggers.push(Trigger::Event(rule));
        triggers
    }

    /// The position, among the rules that this room fires directly, of its copy of a global event.
    pub fn copy_to_trigger(&mut self, id: &'a str, room: RoomId) -> Option<usize> {
        if let Some(&position) = self.triggered.get(&(room, id)) {
            return Some(position);
        }
        let node = self.definition("global_events", id)?;
        let position = self.scenario.rooms[room].triggered.len();
        // An event may fire another, and that one a third. The engine stops at this depth too.
        if self.depth_of_triggers > MOST_JUMPS {
            return None;
        }
        if let Some(condition) = node.get("if") {
            self.guess(Code::GuessedTrigger.with("name", id), condition.span);
        }
        self.scenario.weight += size_of::<Rule>() + node.entries().len();
        self.scenario.rooms[room].triggered.push(Rule::default());
        self.triggered.insert((room, id), position);
        self.depth_of_triggers += 1;
        let rule = self.counted(node, room, Origin::Global, &Scope::default());
        self.depth_of_triggers -= 1;
        self.scenario.rooms[room].triggered[position] = rule;
        Some(position)
    }

    /// The variable that a timer counts down in, which has its name.
    pub fn seconds_of(&mut self, timer: &Node, scope: &Scope) -> VariableId {
        match timer.text_of("timer").or(timer.text_of("id")) {
            Some(name) => self.number(name, scope),
            None => self.internal_number(format_args!("timer {}", timer.span.start)),
        }
    }

    pub fn duration(&mut self, timer: &Node) -> i64 {
        let seconds =
            timer.text_of("duration").and_then(|seconds| seconds.trim().parse::<u32>().ok());
        if seconds.is_none() {
            self.leave_out(timer.get("duration").unwrap_or(timer), "duration");
        }
        seconds.map_or(0, i64::from)
    }

    fn ticks(&mut self, timer: &'a Node, room: RoomId, scope: &Scope<'a>) -> Vec<Rule> {
        self.scenario.certainty = self.scenario.certainty.max(Certainty::Guessed);
        let ticks = self.parts::<Rule>(timer, "tick").iter();
        ticks.map(|tick| self.outcome(tick, Vec::new(), room, scope)).collect()
    }

    pub fn global_timer(&mut self, node: &'a Node, room: RoomId) -> Timer {
        let scope = &Scope::default();
        Timer {
            seconds: self.seconds_of(node, scope),
            was_started: None,
            ticks: self.ticks(node, room, scope),
            expiry: self.outcome(node, Vec::new(), room, scope),
        }
    }

    /// Adds a timer to the room, and returns the event that starts it and shows its text.
    fn timer_start(
        &mut self,
        node: &'a Node,
        first: Vec<Effect>,
        room: RoomId,
        scope: &Scope<'a>,
    ) -> Rule {
        if let Some(unsure) = node.get("do").or(node.get("text")) {
            self.guess(Code::GuessedTimer, unsure.span);
        }
        let seconds = self.seconds_of(node, scope);
        let was_started = self.internal_number(format_args!("started {}", node.span.start));
        let mut at_expiry = self.effects(node, room, scope);
        at_expiry.extend(self.departure(node, room, scope));
        let ticks = self.ticks(node, room, scope);
        let timer = Timer {
            seconds,
            was_started: Some(was_started),
            ticks,
            expiry: rule_of(at_expiry, node.span),
        };
        self.scenario.weight += size_of::<Timer>();
        self.scenario.rooms[room].timers.push(timer);

        let starts = [
            change(was_started, Operator::Set, 1),
            change(seconds, Operator::Set, self.duration(node)),
        ];
        let effects = first.into_iter().chain(starts.map(|kind| effect(kind, node.span))).collect();
        // Events run again when an item is taken, which must not set the clock back.
        let is_new: Option<Condition> =
            node.get("button").is_none().then(|| compared(was_started, Comparison::Equal, 0));
        Rule {
            conditions: self.conditions(node.get("if"), scope).and(is_new),
            text: self.text(node.get("text"), scope),
            ..rule_of(effects, node.span)
        }
    }

    /// What an action and a choice share. The wiki does not say whether a hidden button stops its typed command.
    fn chosen(&mut self, node: &'a Node, room: RoomId, scope: &Scope<'a>) -> Rule {
        if let Some(condition) = node.get("visible-if").or(node.get("disabled-if"))
            && node.get("if").is_none()
        {
            self.guess(Code::GuessedTyping, condition.span);
        }
        Rule {
            conditions: self.conditions(node.get("if"), scope),
            availability: self.availability(node, scope),
            ..rule_of(self.effects(node, room, scope), node.span)
        }
    }

    /// An alias is a second action, which is typed as one word.
    pub fn actions(&mut self, node: &'a Node, room: RoomId, scope: &Scope<'a>) -> Vec<Action> {
        let verb = self.scalar(node.get("verb").or(node.get("button")));
        let target = self.scalar(node.get("target")).unwrap_or(NO_TARGET);
        let commands =
            [(verb, target, node.get("button")), (self.scalar(node.get("alias")), NO_TARGET, None)];
        let mut actions = Vec::new();
        for (verb, target, button) in commands {
            let Some(verb) = verb else { continue };
            let rule = Rule {
                text: self.text(node.get("text_ok"), scope),
                refused: Some(self.text(node.get("text_ko"), scope)),
                label: self.label(button),
                ..self.chosen(node, room, scope)
            };
            actions.push(Action {
                verb: verb.to_owned(),
                target: ActionTarget::parse(target),
                rule,
            });
        }
        actions
    }

    pub fn choice(&mut self, node: &'a Node, room: RoomId, scope: &Scope<'a>) -> Option<Exit> {
        let name = self.scalar(node.get("to"))?;
        let to = match (self.room(name, scope), name) {
            (Some(room), _) => ExitTarget::Room(room),
            (None, "previous" | "precedent") => ExitTarget::Previous,
            (None, _) => {
                self.leave_out(node.get("to")?, name);
                return None;
            }
        };
        let mut passage = self.chosen(node, room, scope);
        if passage.may_jump() {
            self.leave_out(node.get("effect").unwrap_or(node), "effect");
            passage.effects =
                passage.effects.into_iter().filter(|effect| !effect.kind.may_jump()).collect();
        }
        let gate = node.get("if").map(|_| Gate {
            conditions: passage.conditions.clone(),
            latch: None,
            refused: self.text(node.get("text_ko"), scope),
            allowed: self.text(node.get("text_ok"), scope),
        });
        let command = self.scalar(node.get("command"));
        let of_alias = command.and_then(|command| self.root.get("global_aliases")?.get(command));
        let of_room = match to {
            ExitTarget::Room(to) => self.scenario.rooms[to].label.clone(),
            _ => None,
        };
        if let (None, Some(alias), Some(_)) = (node.get("button"), of_alias, &of_room) {
            self.note(Code::GuessedLabel.with("text", alias.text().unwrap_or_default()), node.span);
        }
        let label = self.label(node.get("button").or(of_alias)).or(of_room);
        // A model's room has no name outside it, so its name is the word of the exits that lead there.
        let inner_name = scope.rooms.contains_key(name).then_some(name);
        let alias = command.or(inner_name).map(str::to_lowercase);
        Some(Exit {
            alias: alias.filter(|alias| !self.scenario.room_names.contains_key(alias)),
            to,
            gate: gate.map(Box::new),
            choice: Some(Box::new(Choice { label, passage, is_shadowed: false })),
            usable: true,
            is_named: false,
            span: node.span,
        })
    }
}
