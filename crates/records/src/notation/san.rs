//! Algebraic notation in games from files, which in chess is SAN: `Nf3`, `exd5`, `e8=Q+`, `O-O`.
//!
//! A piece goes by its letters, and `P` by none. Where pieces turn over, `+` says that one does,
//! so checks are not marked.

use chuhe_rules::defined::{Definition, Kind};
use chuhe_rules::{Move, Point, Position, Setup};

use super::MoveError;

const PAWN: &str = "P";

pub(super) fn write(game: &Definition, position: &impl Position, mv: Move) -> String {
    let mut after = position.clone();
    after.make(mv);
    let check = match after.is_check() && !turns_over(game) {
        true if after.count_legal_moves() == 0 => "#",
        true => "+",
        false => "",
    };
    let body = match (castling(position, mv), mv.from()) {
        (Some(word), _) => word.to_owned(),
        (None, Some(from)) if !mv.is_pass() => on_board(game, position, from, mv),
        _ => position.write_move(mv),
    };
    body + check
}

fn on_board(game: &Definition, position: &impl Position, from: Point, mv: Move) -> String {
    let (setup, origin) = (position.setup(), game.layout().name_of(from));
    let letters = letters_at(&setup, from);
    let legal = position.legal_moves();
    let origins = legal.iter().filter(|other| other.to() == mv.to() && !other.is_pass());
    let rivals: Vec<_> = origins
        .filter_map(|other| other.from())
        .filter(|&other| other != from && letters_at(&setup, other) == letters)
        .collect();
    let (is_pawn, captures) = (letters == PAWN, position.captured_by(mv).is_some());
    let origin = if rivals.is_empty() && !(is_pawn && captures) {
        ""
    } else if rivals.iter().all(|rival| rival.file() != from.file()) {
        &origin[..1]
    } else if !is_pawn && rivals.iter().all(|rival| rival.rank() != from.rank()) {
        &origin[1..]
    } else {
        &origin
    };
    let promotion = promotion(position, mv);
    format!(
        "{}{origin}{}{}{}{promotion}",
        if is_pawn { "" } else { letters },
        if captures { "x" } else { "" },
        game.layout().name_of(mv.to()),
        if matches!(promotion.as_str(), "" | "+") { "" } else { "=" },
    )
}

/// Reads this notation or coordinates.
pub(super) fn read(
    game: &Definition,
    position: &impl Position,
    text: &str,
) -> Result<Move, MoveError> {
    let text = text.trim().trim_end_matches(['!', '?', '#']);
    let text = if turns_over(game) { text } else { text.trim_end_matches('+') };
    let exact = position.read_move(text).map_err(|_| MoveError::Unreadable).and_then(|mv| {
        position.check_move(mv).map(|()| mv).map_err(|reason| MoveError::Illegal { mv, reason })
    });
    // `B1c3` is a bishop's move before it is b1c3.
    if exact.is_ok() && !text.starts_with(|c: char| c.is_ascii_uppercase()) || text.contains('@') {
        return exact;
    }
    match fitting(game, position, text).as_deref() {
        Some(&[mv]) => Ok(mv),
        Some([]) if exact == Err(MoveError::Unreadable) => Err(MoveError::NoSuchPiece),
        None | Some([]) => exact,
        Some(moves) => {
            Err(MoveError::AmbiguousIn(moves.iter().map(|&mv| position.write_move(mv)).collect()))
        }
    }
}

/// The legal moves that a text could mean; `None` if it is not in this notation.
fn fitting(game: &Definition, position: &impl Position, text: &str) -> Option<Vec<Move>> {
    let legal = position.legal_moves().into_iter();
    if let word @ ("O-O" | "O-O-O") = text.replace('0', "O").as_str() {
        return Some(legal.filter(|&mv| castling(position, mv) == Some(word)).collect());
    }
    if text.eq_ignore_ascii_case("pass") {
        return position.pass().map(|pass| vec![pass]);
    }
    let (body, suffix) = text.split_at(text.rfind(|c: char| c.is_ascii_digit())? + 1);
    let (head, to) = body.split_at(body.rfind(|c: char| c.is_ascii_lowercase())?);
    let to = game.layout().point_named(to)?;
    let origin = head.trim_start_matches(|c: char| c == '+' || c.is_ascii_uppercase());
    let letters = &head[..head.len() - origin.len()];
    let origin = origin.strip_suffix(['x', '-']).unwrap_or(origin);
    let whole_origin = game.layout().point_named(origin);

    let setup = position.setup();
    let starts_well = |from: Point| {
        let (name, own) = (game.layout().name_of(from), letters_at(&setup, from));
        let is_kind =
            own == letters || letters.is_empty() && (own == PAWN || whole_origin.is_some());
        is_kind && ["", &name[..1], &name[1..], &name].contains(&origin)
    };
    let suffix = suffix.strip_prefix('=').unwrap_or(suffix);
    let fits = |&mv: &Move| {
        (mv.to() == to && !mv.is_pass() && mv.from().is_some_and(starts_well))
            && promotion(position, mv).eq_ignore_ascii_case(suffix)
    };
    Some(legal.filter(fits).collect())
}

fn turns_over(game: &Definition) -> bool {
    game.kinds().iter().any(|kind| kind.letters().starts_with('+'))
}

fn letters_at(setup: &Setup, point: Point) -> &'static str {
    setup.kind_at(point).map_or("", Kind::letters).trim_end_matches('~')
}

/// `+`, the capital letter of the choice, or nothing.
fn promotion(position: &impl Position, mv: Move) -> String {
    let coordinates = position.write_move(mv);
    coordinates.rsplit(|c: char| c.is_ascii_digit()).next().unwrap_or_default().to_ascii_uppercase()
}

/// Castling is the only move that takes a second piece of the mover's along.
fn castling(position: &impl Position, mv: Move) -> Option<&'static str> {
    let (from, to) = (mv.from()?, mv.to());
    if from.rank() != to.rank() || from.file().index().abs_diff(to.file().index()) != 2 {
        return None;
    }
    let (side, mut after) = (position.turn(), position.clone());
    after.make(mv);
    let arrived = after.board().by_side(side) - position.board().by_side(side);
    let word = if to.file().index() > from.file().index() { "O-O" } else { "O-O-O" };
    (!(arrived - to.into()).is_empty()).then_some(word)
}
