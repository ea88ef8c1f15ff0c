//! Random keys and ids.

use std::fmt;

use sha2::{Digest, Sha256};

const KEY_LENGTH: usize = 32;
/// Five bits a character. There is no `n`, since the bot would delete the `/n` of an address,
/// and no `l`, `o` or `i`, which people mistake for digits.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmpqrstuvwxyz";

/// An owner's key, or another secret. Only its hash is stored or compared.
#[derive(Clone)]
pub struct Key(String);

impl Key {
    pub fn generate() -> Self {
        Self(random_word(KEY_LENGTH))
    }

    pub fn new(text: &str) -> Self {
        Self(text.trim().to_owned())
    }

    /// `None` for anything that we could not have generated.
    pub fn parse(text: &str) -> Option<Self> {
        let is_ours = text.len() == KEY_LENGTH && text.bytes().all(|byte| ALPHABET.contains(&byte));
        is_ours.then(|| Self::new(text))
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

/// A secret that a browser holds before it has a key. Sending it again gives the same key again,
/// so a key is not lost with the answer that carried it.
#[derive(Clone, Debug)]
pub struct Ticket(Key);

impl Ticket {
    pub fn generate() -> Self {
        Self(Key::generate())
    }

    pub fn parse(text: &str) -> Option<Self> {
        Key::parse(text).map(Self)
    }

    pub fn reveal(&self) -> &str {
        self.0.reveal()
    }

    pub(super) fn hash(&self) -> KeyHash {
        self.0.hash()
    }

    pub(super) fn key(&self, salt: &str) -> Key {
        let digest = Sha256::new().chain_update(salt).chain_update(self.reveal()).finalize();
        Key(digest.iter().map(|&byte| character(byte)).collect())
    }
}

pub(super) fn new_salt() -> String {
    random_word(KEY_LENGTH)
}

/// For a document or a member.
pub(super) fn new_id() -> String {
    random_word(14)
}

pub(super) fn new_media_token() -> String {
    random_word(26)
}

pub fn random_number() -> u64 {
    getrandom::u64().expect("the system's random source")
}

fn random_word(length: usize) -> String {
    (0..length).map(|_| character(random_number().to_le_bytes()[0])).collect()
}

fn character(random_byte: u8) -> char {
    char::from(ALPHABET[usize::from(random_byte) % ALPHABET.len()])
}
