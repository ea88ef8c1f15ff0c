//! The pictures and sounds of a folder that is being imported, and which scenario names which.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::media::{Batch, MediaType, NameKey, looks_like_a_text, references};

pub fn is_medium(path: &Path) -> bool {
    // A title can begin as a picture does, with "GIF".
    if looks_like_a_text(&path.to_string_lossy()) {
        return false;
    }
    let mut head = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MediaType::HEAD).read_to_end(&mut head));
    read.is_ok() && MediaType::of(&head).is_some()
}

pub struct FolderMedia<'a> {
    by_name: HashMap<NameKey, Vec<&'a Path>>,
    used: HashSet<&'a Path>,
}

impl<'a> FolderMedia<'a> {
    pub fn new(paths: &'a [PathBuf]) -> Self {
        let mut by_name: HashMap<NameKey, Vec<&Path>> = HashMap::new();
        for path in paths {
            by_name.entry(NameKey::of(&path.to_string_lossy())).or_default().push(path);
        }
        Self { by_name, used: HashSet::new() }
    }

    /// Adds those that the text of the file at `scenario` names.
    pub fn add_named(
        &mut self,
        scenario: &Path,
        text: &str,
        batch: &mut Batch,
    ) -> anyhow::Result<()> {
        let mut seen = HashSet::new();
        for name in references(text).map(|reference| reference.key()) {
            let namesakes = self.by_name.get(&name).into_iter().flatten();
            if let Some(&path) = namesakes.min_by_key(|path| distance(scenario, path))
                && seen.insert(name)
            {
                batch.add(&path.to_string_lossy(), File::open(path)?)?;
                self.used.insert(path);
            }
        }
        Ok(())
    }

    pub fn is_used(&self, path: &Path) -> bool {
        self.used.contains(path)
    }
}

/// How many folders one goes up, and then down, from one file to the other.
fn distance(from: &Path, to: &Path) -> (usize, usize) {
    let shared = from.iter().zip(to).take_while(|(one, other)| one == other).count();
    (from.iter().count() - shared, to.iter().count() - shared)
}
