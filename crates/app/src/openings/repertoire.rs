//! The openings that the computer plays: those that masters have often played, and done well with.
//!
//! They have a small file of their own, so that a game on the site need not wait for the masters'.
//! Each row is a ply, a move and its weight, and follows the row that leads to its position.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::ops::Range;

use chuhe_engine::Level;
use chuhe_rules::referee::{Game, GameResult};
use chuhe_rules::{AnyPosition, Move, Position, RuleSet, Side, Variant};
use chuhe_store::library::mirror;

use super::masters::Masters;
use crate::bundled::{Bundled, bundled};

static REPERTOIRE: Bundled<Repertoire> = bundled!("repertoire.tsv", read);

/// The moves of each position's hash, with their weights.
type Repertoire = BTreeMap<u64, Vec<(Move, u32)>>;

const FEWEST_GAMES: u32 = 20;
/// How much less of the points a move may take than all moves do in its position. A fixed floor
/// would leave Black hardly an answer to Red's best openings.
const MOST_SHORTFALL: f64 = 0.08;
const MOST_PLIES: usize = 20;
/// A beginner's opponent knows no theory. From this level on, each knows one move more.
const FIRST_LEVEL: u8 = 4;

fn plies_known(level: Level) -> usize {
    level.number().checked_sub(FIRST_LEVEL).map_or(0, |above| 2 * (usize::from(above) + 2))
}

/// A move for the computer, unless the game has left what it knows.
pub(crate) fn book_move(game: &Game, level: Level) -> Option<Move> {
    let position = game.position();
    let plies = game.moves().len();
    // A position that the game has had before may be one move from a ruling.
    let is_new = || game.positions()[..plies].iter().all(|it| it.hash() != position.hash());
    if game.rule_set().variant() != Variant::Xiangqi || plies >= plies_known(level) || !is_new() {
        return None;
    }
    let repertoire = REPERTOIRE.get().ok()?;
    let chosen = match repertoire.get(&position.hash()) {
        Some(moves) => draw(moves),
        None => draw(repertoire.get(&mirror::position(position)?.hash())?).map(mirror::mv),
    };
    chosen.filter(|&mv| position.is_legal(mv))
}

fn draw(moves: &[(Move, u32)]) -> Option<Move> {
    let (ticket, mut sum) = (fastrand::choice(0..moves.iter().map(|it| it.1).sum())?, 0);
    let wins = |(_, weight): &&(Move, u32)| {
        sum += weight;
        ticket < sum
    };
    moves.iter().find(wins).map(|&(mv, _)| mv)
}

fn read(bytes: &'static [u8]) -> Repertoire {
    let (mut repertoire, mut path) = (Repertoire::new(), vec![RuleSet::default().start()]);
    let mut add = |row: &str| {
        let mut cells = row.split('\t');
        let (ply, mv) = (cells.next()?.parse::<usize>().ok()?, cells.next()?.parse().ok()?);
        let mut position = path.get(ply)?.clone();
        repertoire.entry(position.hash()).or_default().push((mv, cells.next()?.parse().ok()?));
        position.play(mv).ok()?;
        path.truncate(ply + 1);
        path.push(position);
        Some(())
    };
    let rows = str::from_utf8(bytes).unwrap_or_default().lines();
    rows.filter(|row| !row.starts_with('#')).try_for_each(&mut add);
    repertoire
}

/// The text of `repertoire.tsv` for the bytes of `masters.bin`.
pub fn repertoire_of(masters: &[u8]) -> Option<String> {
    Some(written(&Masters::read(masters)?, MOST_PLIES))
}

pub(super) fn written(masters: &Masters, plies: usize) -> String {
    let mut text =
        "# Version 1. Ply, move, and the half points that it made in masters.bin.\n".into();
    write_from(&RuleSet::default().start(), 0..plies, masters, &mut BTreeSet::new(), &mut text);
    text
}

fn write_from(
    position: &AnyPosition,
    plies: Range<usize>,
    masters: &Masters,
    seen: &mut BTreeSet<u64>,
    text: &mut String,
) {
    let image = mirror::position(position).map_or(u64::MAX, |image| image.hash());
    if plies.is_empty() || !seen.insert(position.hash().min(image)) {
        return;
    }
    let win =
        if position.turn() == Side::Red { GameResult::RedWins } else { GameResult::BlackWins };
    let mut tallies = BTreeMap::<Move, (u32, u32)>::new();
    for (next, game) in masters.passages(position) {
        if let Some((mv, result)) = next.zip(game.result) {
            let (games, half_points) = tallies.entry(mv).or_default();
            *games += 1;
            *half_points += if result == win { 2 } else { u32::from(result == GameResult::Draw) };
        }
    }
    let score = |(games, half_points)| f64::from(half_points) / f64::from(2 * games);
    let usual = score(tallies.values().fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1)));
    for (mv, tally) in tallies.into_iter().filter(|(_, it)| it.0 >= FEWEST_GAMES) {
        // A poor move is listed too, for the answers to it.
        let weight = if score(tally) >= usual - MOST_SHORTFALL { tally.1 } else { 0 };
        let _ = writeln!(text, "{}\t{mv}\t{weight}", plies.start);
        let mut next = position.clone();
        next.make(mv);
        write_from(&next, plies.start + 1..plies.end, masters, seen, text);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn choices(rules: RuleSet, moves: &str, level: u8) -> BTreeSet<String> {
        let mut game = Game::new(rules);
        moves.split_whitespace().for_each(|mv| game.play_on(mv.parse().unwrap()).unwrap());
        fastrand::seed(1);
        let chosen = (0..200).filter_map(|_| book_move(&game, Level::new(level).unwrap()));
        chosen.map(|mv| mv.to_string()).collect()
    }

    #[test]
    fn the_computer_varies_among_the_masters_moves_on_either_wing() {
        let choices = |moves| choices(RuleSet::default(), moves, 12);
        let first = choices("");
        assert!(["h2e2", "c3c4", "g0e2", "h0g2"].iter().all(|&mv| first.contains(mv)), "{first:?}");
        assert!(choices("h2e2").contains("h7e7") && choices("b2e2").contains("b7e7"));
        let replies = choices("c3c4");
        assert!(["b7c7", "g6g5", "h9g7"].iter().all(|&mv| replies.contains(mv)), "{replies:?}");
        assert!(!choices("h2e2").contains("b7e7"), "opposite cannons at once score badly");
        assert!(choices("h2h9").is_empty());
    }

    #[test]
    fn weaker_levels_know_less_and_other_games_nothing() {
        let knows = |moves, level| !choices(RuleSet::default(), moves, level).is_empty();
        assert_eq!([knows("", 3), knows("", 4)], [false, true]);
        let line = "h2e2 h9g7 h0g2 i9h9";
        assert_eq!([knows(line, 4), knows(line, 5)], [false, true]);
        assert!(!knows("a0a1 a9a8 a1a0 a8a9", 12));
        assert!(choices(RuleSet::parse(Variant::Asakura, "").unwrap(), "", 12).is_empty());
    }
}
