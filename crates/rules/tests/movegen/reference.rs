//! A slow, obvious move generator, written from the rules' text. It tries every pair of points,
//! and shares no table with the fast one.

use chuhe_rules::{
    AsakuraRules, Ending, GeneralMoves, Move, Piece, PieceStyle, Point, Role, RuleSet, Setup, Side,
};

#[derive(Clone)]
pub struct Reference {
    pub setup: Setup,
    /// `None` in xiangqi.
    asakura: Option<AsakuraRules>,
}

fn xy(point: Point) -> (i8, i8) {
    (point.file().index() as i8, point.rank().index() as i8)
}

fn is_across(point: Point, side: Side) -> bool {
    (xy(point).1 >= 5) == (side == Side::Red)
}

fn is_in_palace(point: Point, side: Side) -> bool {
    let (x, y) = xy(point);
    (3..=5).contains(&x) && if side == Side::Red { y <= 2 } else { y >= 7 }
}

impl Reference {
    pub fn new(rules: RuleSet, setup: Setup) -> Self {
        let asakura = if let RuleSet::Asakura(rules) = rules { Some(rules) } else { None };
        Self { setup, asakura }
    }

    fn at(&self, point: Point) -> Option<Piece> {
        self.setup.board.piece_at(point)
    }

    /// The pieces between two points, if those share a rank or file.
    fn between(&self, from: Point, to: Point) -> Option<Vec<Piece>> {
        let (dx, dy) = (xy(to).0 - xy(from).0, xy(to).1 - xy(from).1);
        let step = |n: i8| self.at(from.offset(n * dx.signum(), n * dy.signum())?);
        (dx == 0 || dy == 0).then(|| (1..(dx + dy).abs()).filter_map(step).collect())
    }

    /// Whether the piece on `from` moves that way, whoever owns what stands on `to`.
    pub fn reaches(&self, from: Point, to: Point) -> bool {
        let Some(piece) = self.at(from).filter(|_| from != to) else { return false };
        let side = piece.side();
        let (dx, dy) = (xy(to).0 - xy(from).0, xy(to).1 - xy(from).1);
        let forward = if side == Side::Red { dy } else { -dy };
        let shape = (dx.abs().max(dy.abs()), dx.abs().min(dy.abs()));
        let is_halfway_empty = || self.at(from.offset(dx / 2, dy / 2).unwrap()).is_none();
        let jumps = |count: usize| self.between(from, to).is_some_and(|over| over.len() == count);
        let is_cannon = |piece: Piece| piece.role() == Role::Cannon;
        match (piece.role(), self.asakura) {
            (Role::General, Some(rules)) if rules.general == GeneralMoves::Dragon => {
                jumps(0) || shape == (1, 1)
            }
            (Role::General, Some(rules)) if rules.general == GeneralMoves::King => shape.0 == 1,
            (Role::General, _) => shape == (1, 0) && is_in_palace(to, side),
            (Role::Advisor, rules) => {
                shape == (1, 1) && (rules.is_some() || is_in_palace(to, side))
            }
            (Role::Elephant, None) => shape == (2, 2) && is_halfway_empty() && !is_across(to, side),
            (Role::Elephant, _) => {
                shape.0 == 1 && ((dx, forward) != (0, -1) || is_across(from, side))
            }
            (Role::Horse, _) => shape == (2, 1) && is_halfway_empty(),
            (Role::Chariot, _) => jumps(0),
            (Role::Cannon, Some(rules)) if rules.cannon == PieceStyle::Janggi => {
                jumps(1)
                    && !self
                        .between(from, to)
                        .unwrap()
                        .into_iter()
                        .chain(self.at(to))
                        .any(is_cannon)
            }
            (Role::Cannon, _) => jumps(usize::from(self.at(to).is_some())),
            (Role::Soldier, rules) => {
                let roams =
                    is_across(from, side) || rules.is_some_and(|r| r.soldier == PieceStyle::Janggi);
                shape == (1, 0) && (forward == 1 || forward == 0 && roams)
            }
        }
    }

    fn points_of(&self, side: Side) -> impl Iterator<Item = (Point, Role)> {
        let own = self.setup.board.iter().filter(move |(_, piece)| piece.side() == side);
        own.map(|(point, piece)| (point, piece.role()))
    }

    pub fn attackers(&self, target: Point, side: Side) -> impl Iterator<Item = Point> {
        self.points_of(side).map(|(from, _)| from).filter(move |&from| self.reaches(from, target))
    }

    pub fn royals(&self, side: Side) -> Vec<Point> {
        let princes = self.asakura.is_some_and(|rules| rules.princes);
        let is_royal = |&(point, role): &(Point, Role)| {
            role == Role::General || princes && role == Role::Elephant && is_across(point, side)
        };
        self.points_of(side).filter(is_royal).map(|(point, _)| point).collect()
    }

    pub fn is_in_check(&self, side: Side) -> bool {
        matches!(self.royals(side)[..], [royal] if self.attackers(royal, !side).next().is_some())
    }

    fn generals_face(&self) -> bool {
        let general = |side| self.points_of(side).find(|&(_, role)| role == Role::General);
        let (Some((red, _)), Some((black, _))) = (general(Side::Red), general(Side::Black)) else {
            return false;
        };
        self.asakura.is_none_or(|rules| rules.general == GeneralMoves::Palace)
            && self.between(red, black).is_some_and(|pieces| pieces.is_empty())
    }

    /// Board, hands and turn after a move; the counters stay.
    pub fn after(&self, mv: Move) -> Self {
        let (mut next, us) = (self.clone(), self.setup.turn);
        let hand = &mut next.setup.hands[us.index()];
        let piece = match mv.dropped() {
            Some(role) => {
                hand.set(role, hand.count(role) - 1);
                Piece::new(us, role)
            }
            None => next.setup.board.remove(mv.from().unwrap()).unwrap(),
        };
        if let Some(role) = next.setup.board.put(mv.to(), piece).map(Piece::role)
            && role != Role::General
            && self.asakura.is_some_and(|rules| rules.drops)
        {
            hand.set(role, hand.count(role) + 1);
        }
        next.setup.turn = !us;
        next
    }

    /// Sorted.
    pub fn legal_moves(&self) -> Vec<Move> {
        let us = self.setup.turn;
        if Side::ALL.iter().any(|&side| self.royals(side).is_empty()) {
            return Vec::new();
        }
        let mut moves = Vec::new();
        for to in Point::all().filter(|&to| self.at(to).is_none_or(|piece| piece.side() != us)) {
            moves.extend(self.attackers(to, us).map(|from| Move::new(from, to)));
            if self.at(to).is_none() {
                moves.extend(
                    self.setup.hands[us.index()].iter().map(|(role, _)| Move::drop(role, to)),
                );
            }
        }
        let ignores_check = self.asakura.is_some_and(|rules| rules.ending == Ending::Capture);
        moves.retain(|&mv| {
            let next = self.after(mv);
            !next.generals_face()
                && (ignores_check || !next.royals(us).is_empty() && !next.is_in_check(us))
        });
        moves.sort();
        moves
    }
}
