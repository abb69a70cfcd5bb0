//! Unguessable ids and keys.

/// Five bits a letter, without the letters that are easily mistaken.
const LETTERS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// 130 bits.
pub(crate) const KEY_LENGTH: usize = 26;

pub(crate) fn random_text(length: usize) -> Result<String, getrandom::Error> {
    let mut bytes = vec![0; length];
    getrandom::fill(&mut bytes)?;
    Ok(bytes.iter().map(|&byte| char::from(LETTERS[usize::from(byte % 32)])).collect())
}

pub(crate) fn is_key(text: &str) -> bool {
    text.len() == KEY_LENGTH && text.bytes().all(|letter| LETTERS.contains(&letter))
}
