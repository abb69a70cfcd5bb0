//! A slow, obvious generator for games from files. It shares no code with the crate, and is given
//! its rules as plain data.

/// File and rank, from 0.
pub type Square = (i32, i32);

#[derive(Clone, Copy, PartialEq)]
pub enum Gait {
    Ride,
    /// One leap, with these points on the way empty.
    Lame,
    Hop,
    Grasshop,
}

#[derive(Clone)]
pub struct Motion {
    pub steps: Vec<Square>,
    pub range: i32,
    pub gait: Gait,
    pub moves: bool,
    pub captures: bool,
}

/// The ranks of a zone, counted from the owner's side.
pub type Ranks = std::ops::Range<i32>;

#[derive(Clone, Default)]
pub struct Rules {
    pub letters: String,
    pub motions: Vec<Motion>,
    pub zoned: Option<(Ranks, Vec<Motion>)>,
    pub within: Ranks,
    pub royal: Ranks,
    pub aloof: bool,
    pub en_passant: bool,
    pub promotes_to: Vec<String>,
    pub forced: bool,
    /// What it is in hand.
    pub reused_as: Option<String>,
    pub drop_zone: Ranks,
    pub bans: Vec<&'static str>,
}

#[derive(Clone, Default)]
pub struct Game {
    pub files: i32,
    pub ranks: i32,
    pub pieces: Vec<Rules>,
    pub promotion_zone: Ranks,
    pub has_drops: bool,
    pub has_check: bool,
    pub facing: &'static str,
    pub passing: bool,
}

/// Whether it is the first player's, and its index in [`Game::pieces`].
type Man = (bool, usize);

#[derive(Clone)]
pub struct Board<'a> {
    game: &'a Game,
    squares: [[Option<Man>; 9]; 10],
    hands: Vec<Man>,
    first_to_move: bool,
    passed: Option<Square>,
    passes: u8,
}

fn name((file, rank): Square) -> String {
    format!("{}{}", char::from(b'a' + file as u8), rank + 1)
}

impl<'a> Board<'a> {
    /// From the rows of a FEN that has only single letters. The first player is to move.
    pub fn new(game: &'a Game, rows: &str) -> Board<'a> {
        let mut board = Board {
            game,
            squares: [[None; 9]; 10],
            hands: Vec::new(),
            first_to_move: true,
            passed: None,
            passes: 0,
        };
        for (rank, row) in rows.rsplit('/').enumerate() {
            let mut file = 0;
            for letter in row.chars() {
                if letter.is_alphabetic() {
                    let kind = board.kind(&letter.to_uppercase().to_string());
                    board.squares[rank][file] = Some((letter.is_uppercase(), kind));
                }
                file += letter.to_digit(10).unwrap_or(1) as usize;
            }
        }
        board
    }

    fn kind(&self, letters: &str) -> usize {
        self.game.pieces.iter().position(|piece| piece.letters == letters).unwrap()
    }

    fn at(&self, (file, rank): Square) -> Option<Man> {
        self.squares[rank as usize][file as usize]
    }

    fn set(&mut self, (file, rank): Square, man: Option<Man>) {
        self.squares[rank as usize][file as usize] = man;
    }

    fn all(&self) -> impl Iterator<Item = Square> + use<> {
        let files = self.game.files;
        (0..self.game.ranks).flat_map(move |rank| (0..files).map(move |file| (file, rank)))
    }

    fn men(&self, first: bool) -> impl Iterator<Item = (Square, Man)> {
        self.all()
            .filter_map(move |square| Some((square, self.at(square).filter(|man| man.0 == first)?)))
    }

    fn is_in(&self, zone: &Ranks, first: bool, (_, rank): Square) -> bool {
        zone.contains(&if first { rank } else { self.game.ranks - 1 - rank })
    }

    fn is_aloof(&self, square: Square) -> bool {
        self.at(square).is_some_and(|(_, kind)| self.game.pieces[kind].aloof)
    }

    /// Each target, with whether it can move there and whether it can capture there. With
    /// `ideal`, as if every way were open.
    fn targets(&self, (first, kind): Man, from: Square, ideal: bool) -> Vec<(Square, bool, bool)> {
        let rules = &self.game.pieces[kind];
        let zoned = rules.zoned.as_ref().filter(|(zone, _)| self.is_in(zone, first, from));
        let (sign, mut targets) = (if first { 1 } else { -1 }, Vec::new());
        for motion in zoned.map_or(&rules.motions, |(_, motions)| motions) {
            for &(x, y) in &motion.steps {
                let (x, y) = (x * sign, y * sign);
                for n in 1..=motion.range {
                    let to = (from.0 + n * x, from.1 + n * y);
                    if !(0..self.game.files).contains(&to.0)
                        || !(0..self.game.ranks).contains(&to.1)
                    {
                        break;
                    }
                    let way: Vec<Square> = match motion.gait {
                        Gait::Lame => (1..x.abs().max(y.abs()))
                            .map(|back| {
                                let shorten = |by: i32| by.signum() * (by.abs() - back).max(0);
                                (from.0 + shorten(x), from.1 + shorten(y))
                            })
                            .collect(),
                        _ => (1..n).map(|n| (from.0 + n * x, from.1 + n * y)).collect(),
                    };
                    let between: Vec<_> =
                        way.iter().filter(|&&square| self.at(square).is_some()).collect();
                    let has_screen =
                        between.len() == 1 && !(rules.aloof && self.is_aloof(*between[0]));
                    let is_open = match motion.gait {
                        Gait::Ride | Gait::Lame => ideal || between.is_empty(),
                        _ if ideal => n > 1,
                        Gait::Hop => has_screen,
                        Gait::Grasshop => has_screen && way.last() == Some(between[0]),
                    };
                    if is_open && self.is_in(&rules.within, first, to) {
                        targets.push((
                            to,
                            motion.moves,
                            motion.captures && !(rules.aloof && self.is_aloof(to)),
                        ));
                    }
                }
            }
        }
        targets
    }

    fn royals(&self, first: bool) -> Vec<Square> {
        let is_royal = |&(square, (_, kind)): &(Square, Man)| {
            self.is_in(&self.game.pieces[kind].royal, first, square)
        };
        self.men(first).filter(is_royal).map(|(square, _)| square).collect()
    }

    fn is_in_check(&self, first: bool) -> bool {
        let [royal] = self.royals(first)[..] else { return false };
        self.men(!first).any(|(from, man)| {
            self.targets(man, from, false).iter().any(|&(to, _, captures)| captures && to == royal)
        })
    }

    pub fn is_check(&self) -> bool {
        self.is_in_check(self.first_to_move)
    }

    fn kings_face(&self) -> bool {
        let king = |first| {
            self.men(first).find(|&(_, man)| man.1 == self.kind("K")).map(|(square, _)| square)
        };
        let (Some(one), Some(other)) = (king(true), king(false)) else { return false };
        one.0 == other.0
            && (one.1.min(other.1) + 1..one.1.max(other.1))
                .all(|rank| self.at((one.0, rank)).is_none())
    }

    fn next(&self) -> Board<'a> {
        Board { first_to_move: !self.first_to_move, passed: None, passes: 0, ..self.clone() }
    }

    fn board_moves(&self, from: Square, man: Man, moves: &mut Vec<(String, Board<'a>)>) {
        let (us, rules) = (man.0, &self.game.pieces[man.1]);
        let behind = |(file, rank): Square| (file, rank + if us { -1 } else { 1 });
        let targets = self.targets(man, from, false);
        for &(to, can_move, can_capture) in &targets {
            let en_passant = rules.en_passant
                && self.passed == Some(to)
                && targets.iter().any(|target| target.0 == to && target.2);
            let victim = if en_passant { behind(to) } else { to };
            if !self.at(victim).map_or(can_move, |other| can_capture && other.0 != us) {
                continue;
            }
            let zone = &self.game.promotion_zone;
            let promotes = !rules.promotes_to.is_empty()
                && (self.is_in(zone, us, from) || self.is_in(zone, us, to));
            let mut arrivals = Vec::new();
            if !promotes || !rules.forced && !self.targets(man, to, true).is_empty() {
                arrivals.push((String::new(), man.1));
            }
            for letters in rules.promotes_to.iter().filter(|_| promotes) {
                if self.is_in(&self.game.pieces[self.kind(letters)].within, us, to) {
                    arrivals.push((letters[..1].to_lowercase(), self.kind(letters)));
                }
            }
            for (suffix, kind) in arrivals {
                let mut next = self.next();
                let held =
                    self.at(victim).and_then(|(_, kind)| self.game.pieces[kind].reused_as.as_ref());
                next.hands.extend(held.map(|letters| (us, self.kind(letters))));
                next.set(victim, None);
                next.set(from, None);
                next.set(to, Some((us, kind)));
                let is_double_step =
                    rules.en_passant && kind == man.1 && behind(behind(to)) == from;
                next.passed =
                    (is_double_step && self.at(victim).is_none() && self.at(behind(to)).is_none())
                        .then(|| behind(to));
                moves.push((name(from) + &name(to) + &suffix, next));
            }
        }
    }

    fn drops(&self, index: usize, moves: &mut Vec<(String, Board<'a>)>) {
        let man @ (us, kind) = self.hands[index];
        let rules = &self.game.pieces[kind];
        for to in self.all().filter(|&to| self.at(to).is_none()) {
            let mut next = self.next();
            next.hands.remove(index);
            next.set(to, Some(man));
            let is_banned = |&ban: &&str| match ban {
                "doubled" => self.men(us).any(|(square, other)| other == man && square.0 == to.0),
                "stuck" => self.targets(man, to, true).is_empty(),
                "check" => next.is_check(),
                _ => next.is_check() && next.moves().is_empty(),
            };
            if self.is_in(&rules.drop_zone, us, to)
                && self.is_in(&rules.within, us, to)
                && self.allows(&next)
                && !rules.bans.iter().any(is_banned)
            {
                moves.push((format!("{}@{}", rules.letters, name(to)), next));
            }
        }
    }

    fn is_bikjang(&self) -> bool {
        self.game.facing == "bikjang" && self.kings_face()
    }

    fn allows(&self, next: &Board) -> bool {
        let us = self.first_to_move;
        (!self.game.has_check || !next.royals(us).is_empty() && !next.is_in_check(us))
            && !((self.game.facing == "forbidden" || self.is_bikjang()) && next.kings_face())
    }

    /// Each legal move with what it leads to, sorted.
    pub fn moves(&self) -> Vec<(String, Board<'a>)> {
        let (us, mut moves) = (self.first_to_move, Vec::new());
        if self.royals(us).is_empty()
            || self.royals(!us).is_empty()
            || self.passes > u8::from(!self.is_bikjang())
        {
            return moves;
        }
        self.men(us).for_each(|(from, man)| self.board_moves(from, man, &mut moves));
        moves.retain(|(_, next)| self.allows(next));
        for (index, man) in self.hands.iter().enumerate() {
            if man.0 == us && !self.hands[..index].contains(man) {
                self.drops(index, &mut moves);
            }
        }
        if self.game.passing && (self.is_bikjang() || !self.game.has_check || !self.is_check()) {
            moves.push((
                name(self.royals(us)[0]).repeat(2),
                Board { passes: self.passes + 1, ..self.next() },
            ));
        }
        moves.sort_by(|one, other| one.0.cmp(&other.0));
        moves.dedup_by(|one, other| one.0 == other.0);
        moves
    }
}
