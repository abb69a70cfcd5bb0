//! A file of scored games. Its folder gives the rules and the format's version.
//!
//! All numbers are little-endian. Each game is a byte for its result (0, 1 or 2 half points for
//! Red) and one for its start. Then come its number of plies, and for each ply the move and the
//! mover's score, all of 16 bits. A CRC-32 of the games ends the file.

use chuhe_rules::Move;

/// Stands in for the score of a move that was not searched in earnest.
const UNSCORED: i16 = i16::MIN;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoredGame {
    pub red_half_points: u8,
    /// An index into [`RuleSet::starts`](chuhe_rules::RuleSet::starts).
    pub start: u8,
    /// Each with the mover's score in centipawns.
    pub plies: Vec<(Move, Option<i16>)>,
}

pub fn encode(games: &[ScoredGame]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for game in games {
        let plies =
            game.plies.iter().map(|(mv, score)| [mv.to_bits(), score.unwrap_or(UNSCORED) as u16]);
        let header =
            [u16::from_le_bytes([game.red_half_points, game.start]), game.plies.len() as u16];
        bytes.extend([header].into_iter().chain(plies).flatten().flat_map(u16::to_le_bytes));
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// `None` if the file is damaged.
pub fn decode(bytes: &[u8]) -> Option<Vec<ScoredGame>> {
    let (body, &checksum) = bytes.split_last_chunk()?;
    if crc32fast::hash(body) != u32::from_le_bytes(checksum) {
        return None;
    }
    let pair = |&[a, b, c, d]: &[u8; 4]| (u16::from_le_bytes([a, b]), u16::from_le_bytes([c, d]));
    let mut pairs = body.as_chunks().0.iter().map(pair);
    let mut games = Vec::new();
    while let Some((head, length)) = pairs.next() {
        let [result, start] = head.to_le_bytes();
        let ply = |_| {
            let (mv, score) = pairs.next()?;
            Some((Move::from_bits(mv)?, Some(score as i16).filter(|&score| score != UNSCORED)))
        };
        let plies = (0..length).map(ply).collect::<Option<_>>()?;
        games.push(ScoredGame { red_half_points: (result <= 2).then_some(result)?, start, plies });
    }
    Some(games)
}
