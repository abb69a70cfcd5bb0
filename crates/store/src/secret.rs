//! Unguessable ids and keys.

use crate::error::Error;

/// Five bits a letter, without the letters that are easily mistaken.
const LETTERS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// 130 bits.
pub const KEY_LENGTH: usize = 26;

pub fn random_text(length: usize) -> Result<String, Error> {
    let mut bytes = vec![0; length];
    getrandom::fill(&mut bytes).map_err(Error::failed)?;
    Ok(bytes.iter().map(|&byte| char::from(LETTERS[usize::from(byte % 32)])).collect())
}

pub fn is_key(text: &str) -> bool {
    text.len() == KEY_LENGTH && text.bytes().all(|letter| LETTERS.contains(&letter))
}
