//! Tests of the built binary, over real HTTP and a real SQLite file.

#![allow(clippy::unwrap_used, clippy::panic)]

mod api;
mod archive;
mod browser;
mod cases;
mod cli;
mod deletion;
mod durability;
#[cfg(target_os = "linux")]
mod floods;
mod forms;
mod guards;
mod harness;
mod keys;
mod operator;
mod proxy;
mod replacing;
mod sharing;
mod typed_text;
