//! Move numbers, which show where a line of a text is missing or out of place.

use chuhe_rules::{AnyPosition, Position, Side};

use super::Flaw;
use super::draft::{Log, Place};
use super::readings::Reading;
use crate::MoveError;

/// A number written before a move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Number {
    pub value: u32,
    pub is_dotted: bool,
    /// The plies before that move.
    pub plies: usize,
    pub in_variation: bool,
    pub offset: usize,
}

/// What a text counts.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Count {
    /// Pairs of plies, of which the first lacks this many.
    Pairs(usize),
    Plies,
}

impl Count {
    /// The count that most of `numbers` keep to.
    fn of(numbers: &[Number], first_mover: Side) -> Self {
        let kept =
            |count: Self| numbers.windows(2).filter(|two| count.links(two[0], two[1])).count();
        let pairs = [Self::Pairs(0), Self::Pairs(usize::from(first_mover == Side::Black))];
        let pairs = pairs.into_iter().max_by_key(|&count| kept(count)).unwrap_or(Self::Pairs(0));
        // Some texts number every other ply, but `1. a b 3. c d` has more likely lost a line.
        let is_next_ply =
            |two: &&[Number]| two[1].plies == two[0].plies + 1 && Self::Plies.links(two[0], two[1]);
        let counts_plies = numbers.windows(2).filter(is_next_ply).count() > kept(pairs)
            || numbers.len() > 3 && kept(Self::Plies) == numbers.len() - 1;
        if counts_plies { Self::Plies } else { pairs }
    }

    /// The number of the move after `plies`, going by one that is known.
    fn expected(self, known: Number, plies: usize) -> u32 {
        let counted = |plies: usize| match self {
            Self::Pairs(lacking) => (plies + lacking) / 2,
            Self::Plies => plies,
        };
        let value = (known.value as usize + counted(plies)).saturating_sub(counted(known.plies));
        value.try_into().unwrap_or(u32::MAX)
    }

    fn links(self, earlier: Number, later: Number) -> bool {
        self.expected(earlier, later.plies) == later.value
    }
}

/// Cuts the main line where its numbers jump ahead, and warns of any other number out of turn.
pub(super) fn check(numbers: &[Number], start: &AnyPosition, main: &mut Reading, log: &mut Log) {
    let any_dotted = numbers.iter().any(|number| number.is_dotted);
    let telling = numbers.iter().filter(|number| number.is_dotted == any_dotted);
    let (in_variations, line): (Vec<Number>, Vec<Number>) =
        telling.partition(|number| number.in_variation);
    let Some(&first) = line.first() else { return };
    let count = Count::of(&line, start.turn());
    // Bare numbers may also be scores or seconds.
    let is_count = any_dotted
        || (first.value, first.plies) == (1, 0)
        || line.len() > 1 && line.iter().all(|&number| count.links(first, number));
    if !is_count || counts_lines(&line) {
        return;
    }

    let mut faults = Vec::new();
    let highest_first = match (count, start.move_number()) {
        (Count::Plies, pairs @ 2..) => pairs.saturating_mul(2),
        (_, pairs) => pairs,
    };
    if first.value > 1 && count.expected(first, 0) > highest_first {
        // A game from a diagram may keep the numbers of the game that it was taken from.
        let is_opening =
            start.rule_set().starts().iter().any(|usual| usual.board() == start.board());
        let known = Number { value: start.move_number(), plies: 0, ..first };
        faults.push((first, count.expected(known, first.plies), is_opening));
    }
    let mut known = first;
    for (index, &number) in line.iter().enumerate().skip(1) {
        let expected = count.expected(known, number.plies);
        let is_misprint = line.get(index + 1).is_some_and(|&next| count.links(known, next));
        if number.value != expected {
            faults.push((number, expected, number.value > expected && !is_misprint));
        }
        known = if is_misprint { known } else { number };
    }
    if faults.is_empty() {
        let stray = in_variations.into_iter().find(|&number| !count.links(first, number));
        faults.extend(stray.map(|number| (number, count.expected(first, number.plies), false)));
    }

    for (Number { value: found, plies, in_variation, offset, .. }, expected, is_gap) in faults {
        if is_gap && plies <= main.moves.len() {
            return main.cut(plies, MoveError::Misnumbered { expected, found });
        }
        if plies < main.moves.len() || main.fault.is_none() {
            let place = Place { ply: Some(plies + 1), in_variation, offset: Some(offset) };
            log.warn(place, Flaw::MoveNumber { expected, found }.into());
        }
    }
}

/// Whether the numbers are those of lines that each hold several moves of both sides.
fn counts_lines(numbers: &[Number]) -> bool {
    let is_next_line = |two: &[Number]| {
        two[0].value.checked_add(1) == Some(two[1].value) && two[1].plies >= two[0].plies + 4
    };
    numbers.len() > 2 && numbers.windows(2).all(is_next_line)
}
