//! Every solution of a problem and every dual, as a composer needs them.

use std::collections::HashSet;

use chuhe_rules::{AnyPosition, Move};

use super::MateSearch;
use super::prover::{Prover, Stopped};
use crate::Control;
use crate::searchable::{Searchable, with_game};

/// What [`MateSearch::keys`] or [`MateSearch::list`] found. A sound problem has one key.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing {
    /// The quickest first.
    pub keys: Vec<Key>,
    /// The earliest first. A position that several lines lead to is listed once.
    pub duals: Vec<Dual>,
    /// False if the search was cut short, so that there may be more of either.
    pub is_complete: bool,
}

/// A first move that mates in time.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Key {
    /// The attacker's moves in the shortest mate that begins so.
    pub moves: u32,
    /// The key and what follows, with the longest defence.
    pub line: Vec<Move>,
}

/// A later turn at which the attacker has several quickest ways to mate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dual {
    /// Both sides' moves up to that turn.
    pub after: Vec<Move>,
    /// The moves that the mate takes from there.
    pub moves: u32,
    /// Two or more.
    pub choices: Vec<Move>,
}

impl MateSearch {
    /// Finds every first move that mates within the search's length. It looks for no duals.
    ///
    /// ```
    /// use chuhe_engine::{Control, MateSearch};
    ///
    /// let position = chuhe_rules::RuleSet::default().parse_fen("3k5/9/9/8p/9/9/9/R8/R8/4K4 w")?;
    /// assert_eq!(MateSearch::new(1).keys(&position, &Control::new()).keys.len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn keys(self, position: &AnyPosition, control: &Control) -> Listing {
        with_game!(position, position => self.listing(position, control, None))
    }

    /// Finds the [keys](MateSearch::keys), and the duals after every defence to each. Tells
    /// `on_progress` how many of the attacker's turns it has looked at.
    pub fn list(
        self,
        position: &AnyPosition,
        control: &Control,
        mut on_progress: impl FnMut(usize),
    ) -> Listing {
        with_game!(position, position => self.listing(position, control, Some(&mut on_progress)))
    }

    fn listing<P: Searchable>(
        self,
        position: &P,
        control: &Control,
        with_duals: Option<&mut dyn FnMut(usize)>,
    ) -> Listing {
        let mut prover = Prover::new(position, self.checks_only, self.table_slots());
        prover.allowance = Some(self.allowance(control));
        let (mut keys, mut duals) = (Vec::new(), Vec::new());
        let mut end = prover.each_mating_move(self.most_moves, |prover, mv, moves| {
            keys.push(Key { moves: moves.into(), line: prover.line(moves, Some(mv)) });
        });
        keys.sort_by_key(|key| key.moves);
        if let (Ok(()), Some(on_progress)) = (&end, with_duals) {
            end = find_duals(&mut prover, &keys, &mut duals, on_progress);
        }
        Listing { keys, duals, is_complete: end.is_ok() }
    }
}

/// Goes through the solutions move by move, so that a search cut short has the earliest duals.
fn find_duals<P: Searchable>(
    prover: &mut Prover<P>,
    keys: &[Key],
    duals: &mut Vec<Dual>,
    on_progress: &mut dyn FnMut(usize),
) -> Result<(), Stopped> {
    let root = prover.position.clone();
    let mut seen = HashSet::from([root.key()]);
    // Lines that end with a move of the attacker's, and the moves that it may need after them.
    let mut attacks: Vec<_> =
        keys.iter().map(|key| (vec![key.line[0]], key.moves as u8 - 1)).collect();
    while !attacks.is_empty() {
        for (line, left) in std::mem::take(&mut attacks) {
            prover.position = root.clone();
            line.iter().for_each(|&mv| _ = prover.position.make(mv));
            for defence in prover.position.legal_moves() {
                let is_new = prover.after(defence, |prover| seen.insert(prover.position.key()));
                if !is_new {
                    continue;
                }
                on_progress(seen.len());
                let (moves, choices) = prover.after(defence, |prover| quickest(prover, left))?;
                let after = [&line[..], &[defence]].concat();
                if moves > 1 {
                    let longer = |&mv: &Move| ([&after[..], &[mv]].concat(), moves - 1);
                    attacks.extend(choices.iter().map(longer));
                }
                if choices.len() > 1 {
                    duals.push(Dual { after, moves: moves.into(), choices });
                }
            }
        }
    }
    Ok(())
}

/// The length of the shortest mate and its first moves; none if the defence has ended the game.
fn quickest<P: Searchable>(prover: &mut Prover<P>, most: u8) -> Result<(u8, Vec<Move>), Stopped> {
    let moves = prover.shortest_mate(most)?.unwrap_or(0);
    let mut choices = Vec::new();
    prover.each_mating_move(moves, |_, mv, _| choices.push(mv))?;
    Ok((moves, choices))
}
