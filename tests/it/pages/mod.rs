//! The pages and their forms, as a browser without JavaScript uses them.

mod answers;
mod help;
mod keys;
mod language;
mod my_files;
mod paper;
mod playing;
mod replacing;
mod safety;
mod scenarios;
mod shelves;
mod typed_text;
mod upload;
mod workshop;
