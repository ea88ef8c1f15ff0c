//! Scenarios of a real size, with fights and a shop: their verdict, and their playtest.

use anyhow::{Context, Result};
use pasapas::internals::{is_won, playtest, quest};

use crate::{medians, milliseconds, row};

pub fn run() -> Result<()> {
    const QUESTS: u64 = 20;
    let mut won = 0;
    let time = milliseconds(|| won = (0..QUESTS).filter(|&seed| is_won(&quest(10, seed))).count());
    let measured = format!("{won}, at {:.0} ms a quest", time / QUESTS as f64);
    let share = format!("{:.0}%", 100.0 * won as f64 / QUESTS as f64);
    row("“yes” among 20 quests of 120 rooms", measured, String::new(), share, "at least 90%");

    for (lands, rooms, target) in [(1, 21, "under 1 s"), (10, 120, "under 5 s")] {
        let text = quest(lands, 0);
        let (games, won) = playtest(&text).context("a quest with no error")?;
        let [time] = medians(3, || Ok([milliseconds(|| playtest(&text))]))?;
        let (what, result) =
            (format!("a playtest of {rooms} rooms"), format!("{games} games, {won} won"));
        row(&what, format!("{time:.0} ms"), String::new(), result, target);
    }
    Ok(())
}
