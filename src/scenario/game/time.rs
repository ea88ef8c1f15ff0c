//! Timers. Time passes only when the player says so, which is what lets a game replay.

use super::{Engine, Game, State};
use crate::scenario::model::{Room, Timer};

impl State {
    /// The timers of `room` that are running, each with the seconds that it has left.
    pub fn running_timers<'r>(&self, room: &'r Room) -> impl Iterator<Item = (&'r Timer, i64)> {
        let with_seconds = |timer: &'r Timer| Some((timer, self.numbers[timer.seconds]?));
        room.timers.iter().filter_map(with_seconds).filter(|&(_, seconds)| seconds > 0)
    }

    /// How long it is until the first of them runs out.
    pub fn seconds_left(&self, room: &Room) -> Option<u32> {
        let shortest = self.running_timers(room).map(|(_, seconds)| seconds).min()?;
        (!self.over).then(|| u32::try_from(shortest).unwrap_or(u32::MAX))
    }
}

/// What a page needs to count down.
pub struct Clock {
    pub seconds_left: u32,
    /// Whether something may happen, or be shown otherwise, at every second until then.
    pub ticks: bool,
}

impl Game<'_> {
    /// `None` unless a timer is running.
    pub fn clock(&self) -> Option<Clock> {
        let room = &self.scenario.rooms[self.state.room];
        let seconds_left = self.state.seconds_left(room)?;
        let has_ticks = self.state.running_timers(room).any(|(timer, _)| !timer.ticks.is_empty());
        let is_watched = |(timer, _): (&Timer, i64)| {
            let marker = format!("v_{}_v", self.scenario.variables[timer.seconds]);
            let mut conditions = room.availabilities().flat_map(|when| when.lists_of_conditions());
            conditions.any(|conditions| conditions.written.content.contains(&marker))
                || self.narrator.hud.values().any(|text| text.content.contains(&marker))
        };
        Some(Clock {
            seconds_left,
            ticks: has_ticks || self.state.running_timers(room).any(is_watched),
        })
    }
}

impl Engine<'_, '_> {
    pub(super) fn wait(&mut self, seconds: u32) {
        for _ in 0..seconds {
            if self.state.seconds_left(self.room()).is_none() || !self.spend_effort() {
                return;
            }
            self.pass_a_second();
        }
    }

    /// Every room lists the global timers first, and in one order. So those go on after a jump, while the
    /// timers that the new room has just started keep their first second.
    fn pass_a_second(&mut self) {
        let entries = self.entered.len();
        let mut position = 0;
        while let Some(timer) = self.room().timers.get(position) {
            let has_moved = self.entered.len() > entries;
            if self.state.over || (has_moved && timer.was_started.is_some()) || !self.spend_effort()
            {
                return;
            }
            position += 1;
            if let Some(seconds @ 1..) = self.state.numbers[timer.seconds] {
                self.state.numbers[timer.seconds] = Some(seconds - 1);
                self.tick(position - 1, seconds == 1);
            }
        }
    }

    fn tick(&mut self, position: usize, has_run_out: bool) {
        let (entries, timer) = (self.entered.len(), &self.room().timers[position]);
        for rule in &timer.ticks {
            if self.entered.len() == entries && self.holds(&rule.conditions, Some(0)) {
                self.apply_chosen_rule(rule);
            }
        }
        let is_cancelled = self.entered.len() > entries && timer.was_started.is_some();
        // A tick may have led to another room, which has its own copy of a global timer.
        if let Some(timer) = self.room().timers.get(position)
            && has_run_out
            && !is_cancelled
            && !self.state.over
            && self.holds(&timer.expiry.conditions, Some(0))
        {
            self.apply_chosen_rule(&timer.expiry);
        }
    }

    /// As the player leaves the room.
    pub(super) fn cancel_local_timers(&mut self) {
        for timer in &self.room().timers {
            if let Some(was_started) = timer.was_started {
                self.state.numbers[was_started] = Some(0);
                self.state.numbers[timer.seconds] = Some(0);
            }
        }
    }
}
