//! Moves as the tree of codes names them.

use chuhe_rules::{Move, Point, Position, Role, Side, Xiangqi};

/// A move in WXF notation, with Black's letters in lower case. It always has the piece's file,
/// even where another such piece shares it.
pub(super) type Wxf = [u8; 4];

/// The moves up to the first illegal one, mirrored if need be to begin as the tree expects.
pub(super) fn line(mut position: Xiangqi, moves: impl Iterator<Item = Move>) -> Vec<Wxf> {
    let mut mirrors = None;
    let mut play = |mv: Move| {
        let from = mv.from()?;
        let piece = position.board().piece_at(from)?;
        position.play(mv).ok()?;
        let is_on_the_left = from.file().index() < 4;
        let mirrors = *mirrors.get_or_insert(is_on_the_left != (piece.role() == Role::Soldier));
        let seen = |point: Point| {
            let point = if mirrors { point.mirrored() } else { point };
            let (file, rank) = (point.file().index() as u8, point.rank().index() as u8);
            if piece.side() == Side::Red { (9 - file, rank) } else { (file + 1, 9 - rank) }
        };
        Some(write(piece.side(), piece.role(), seen(from), seen(mv.to())))
    };
    moves.map_while(&mut play).collect()
}

/// Points are a file and a rank as the mover counts them.
fn write(side: Side, role: Role, (file, rank): (u8, u8), (to_file, to_rank): (u8, u8)) -> Wxf {
    let letter = match role {
        Role::Horse => b'H',
        Role::Elephant => b'E',
        _ => role.letter().to_ascii_uppercase() as u8,
    };
    let direction = match to_rank.cmp(&rank) {
        std::cmp::Ordering::Greater => b'+',
        std::cmp::Ordering::Equal => b'=',
        std::cmp::Ordering::Less => b'-',
    };
    let target = if to_file == file { to_rank.abs_diff(rank) } else { to_file };
    let letter = if side == Side::Red { letter } else { letter.to_ascii_lowercase() };
    [letter, b'0' + file, direction, b'0' + target]
}
