//! Random keys and ids.

use std::fmt;

use sha2::{Digest, Sha256};

/// An owner's key, or another secret. Only its hash is stored or compared.
#[derive(Clone)]
pub struct Key(String);

impl Key {
    pub fn generate() -> Self {
        Self(random_word(32))
    }

    pub fn new(text: &str) -> Self {
        Self(text.trim().to_owned())
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }

    pub fn hash(&self) -> KeyHash {
        KeyHash(Sha256::digest(&self.0).to_vec())
    }
}

#[derive(PartialEq, Eq, sqlx::Type)]
#[sqlx(transparent)]
pub struct KeyHash(Vec<u8>);

/// Through the hashes, so that the time taken tells nothing of the secret.
impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        self.hash() == other.hash()
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Key(..)")
    }
}

pub(super) fn new_document_id() -> String {
    random_word(14)
}

pub fn random_number() -> u64 {
    getrandom::u64().expect("the system's random source")
}

/// Five bits a character. There is no `n`, since the bot would delete the `/n` of an address,
/// and no `l`, `o` or `i`, which people mistake for digits.
fn random_word(length: usize) -> String {
    const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmpqrstuvwxyz";
    (0..length).map(|_| char::from(ALPHABET[(random_number() % 32) as usize])).collect()
}
