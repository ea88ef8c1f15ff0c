//! Tests of the built binary, over real HTTP and a real SQLite file.

#![allow(clippy::unwrap_used, clippy::panic)]

mod api;
mod archive;
mod browser;
mod chains;
mod classroom;
mod cli;
mod compression;
mod deletion;
mod durability;
#[cfg(target_os = "linux")]
mod exercises;
mod floods;
mod formats;
mod guards;
mod harness;
mod media;
mod operator;
mod pages;
mod pictures;
mod posts;
mod proxy;
mod recheck;
mod scanning;
mod scripts;
mod sharing;
mod together;
