//! Reading and writing FEN with a game's own letters.

use super::kind::Code;
use super::situation::Arrangement;
use super::{Defined, Definition, Particulars};
use crate::fen::{MAX_BYTES, excerpt, read_tail};
use crate::{Board, FenError, Point, PositionError, Setup, Side};

const RIGHTS: &str = "KQkq";

fn wrong(text: String) -> FenError {
    FenError::Defined { text }
}

impl Definition {
    /// Reads a FEN and checks it. Castling, en passant and the counters may be left out.
    ///
    /// # Errors
    /// Where the text is no FEN of this game, or the faults of what it describes.
    pub fn parse_fen(&'static self, fen: &str) -> Result<Defined, PositionError> {
        let (arrangement, setup) = self.read_fen(fen)?;
        Ok(Defined::new(self, &arrangement, &setup)?)
    }

    /// Reads a FEN without checking what it describes, as an editor or a picture needs.
    ///
    /// # Errors
    /// Where the text is no FEN of this game.
    pub fn parse_setup(&'static self, fen: &str) -> Result<Setup, FenError> {
        let (arrangement, counters) = self.read_fen(fen)?;
        Ok(Particulars { game: self, arrangement }.setup(counters.turn, &counters))
    }

    /// The set-up has only the turn and the counters.
    pub(super) fn read_fen(&self, text: &str) -> Result<(Arrangement, Setup), FenError> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if text.is_empty() {
            return Err(FenError::Empty);
        }
        if text.len() > MAX_BYTES {
            return Err(FenError::TooLong);
        }
        let board_end = text.find(|c: char| c.is_whitespace() || c == '[').unwrap_or(text.len());
        let mut arrangement = Arrangement::EMPTY;
        self.read_board(&text[..board_end], &mut arrangement)?;
        let mut tail = text[board_end..].trim_start();
        if let Some(opened) = tail.strip_prefix('[') {
            let (hands, rest) = opened.split_once(']').ok_or(FenError::UnclosedHands)?;
            self.read_hands(hands, &mut arrangement)?;
            tail = rest;
        }
        let mut fields: Vec<_> = tail.split_whitespace().collect();
        for field in fields.iter_mut().skip(1).take(2) {
            if let Some(point) = self.layout.point_named(field) {
                (arrangement.passed, *field) = (Some(point), "-");
            } else if field.chars().all(|letter| RIGHTS.contains(letter)) {
                let rights = field.chars().filter_map(|letter| RIGHTS.find(letter));
                arrangement.rights = rights.fold(arrangement.rights, |all, right| all | 1 << right);
                *field = "-";
            }
        }
        let mut setup = Setup::new(Board::empty(), Side::Red);
        read_tail(&fields.join(" "), &mut setup)?;
        Ok((arrangement, setup))
    }

    fn read_board(&self, text: &str, arrangement: &mut Arrangement) -> Result<(), FenError> {
        let (files, ranks) = (self.layout.files, self.layout.ranks);
        let mut rows: Vec<_> = text.strip_suffix('/').unwrap_or(text).split('/').collect();
        // Some sites write the hands as one more row.
        let is_hands = |row: &mut &str| row.bytes().all(|letter| letter.is_ascii_alphabetic());
        if self.has_drops()
            && rows.len() == ranks + 1
            && let Some(hands) = rows.pop_if(is_hands)
        {
            self.read_hands(hands, arrangement)?;
        }
        if rows.len() != ranks {
            let rows = rows.len();
            return Err(wrong(format!(
                "the FEN's board needs {ranks} rows divided by \"/\", and has {rows}"
            )));
        }
        for (row, text) in (1..).zip(rows) {
            let (mut rest, mut points) = (text, 0);
            while let Some(first) = rest.chars().next() {
                if let Some(run @ 1..) = first.to_digit(10) {
                    (rest, points) = (&rest[1..], points + run as usize);
                    continue;
                }
                let code = self.read_piece(&mut rest, &format!("row {row} of the FEN has"))?;
                if let Some(point) = Point::at(points, ranks - row) {
                    arrangement.codes[point.index()] = Some(code);
                }
                points += 1;
            }
            if points != files {
                let text = excerpt(text);
                return Err(wrong(format!(
                    "row {row} of the FEN ({text:?}) covers {points} points instead of {files}"
                )));
            }
        }
        Ok(())
    }

    fn read_hands(&self, text: &str, arrangement: &mut Arrangement) -> Result<(), FenError> {
        let text = text.replace(|c: char| c == '-' || c.is_whitespace(), "");
        let mut rest = text.as_str();
        while !rest.is_empty() {
            let count =
                &mut arrangement.hands[self.read_piece(&mut rest, "the FEN's hands have")?.index()];
            *count = count.saturating_add(1);
        }
        Ok(())
    }

    /// Takes one piece's letters off the front of `rest`.
    fn read_piece(&self, rest: &mut &str, place: &str) -> Result<Code, FenError> {
        let mut after = rest.strip_prefix('+').unwrap_or(rest).chars();
        after.next();
        let after = after.as_str().strip_prefix('~').unwrap_or(after.as_str());
        let letters = &rest[..rest.len() - after.len()];
        *rest = after;
        // Without drops it makes no difference where a piece came from.
        let plain = if self.has_drops() { letters } else { letters.trim_end_matches('~') };
        self.code_written(plain).ok_or_else(|| {
            let known: Vec<_> = self.kinds.iter().map(|kind| kind.letters()).collect();
            wrong(format!("{place} {letters:?}, which is none of the pieces {}", known.join(" ")))
        })
    }

    pub(super) fn write_fen(&self, arrangement: &Arrangement, setup: &Setup) -> String {
        let mut fen = String::new();
        for rank in (0..self.layout.ranks).rev() {
            for point in (0..self.layout.files).filter_map(|file| Point::at(file, rank)) {
                match (arrangement.codes[point.index()], fen.bytes().last()) {
                    (Some(code), _) => fen += &self.letters(code),
                    (None, Some(run @ b'1'..=b'8')) => {
                        fen.replace_range(fen.len() - 1.., &(run - b'0' + 1).to_string())
                    }
                    (None, _) => fen.push('1'),
                }
            }
            fen.extend((rank > 0).then_some('/'));
        }
        if self.has_drops() {
            let held =
                |&code: &Code| self.letters(code).repeat(arrangement.hands[code.index()].into());
            fen += &format!("[{}]", self.droppable.iter().flatten().map(held).collect::<String>());
        }
        let rights = RIGHTS.char_indices().filter(|(bit, _)| arrangement.rights >> bit & 1 == 1);
        let rights: String = rights.map(|(_, letter)| letter).collect();
        format!(
            "{fen} {} {} {} {} {}",
            ['w', 'b'][setup.turn.index()],
            if rights.is_empty() { "-" } else { &rights },
            arrangement.passed.map_or("-".to_owned(), |point| self.layout.name_of(point)),
            setup.quiet_plies,
            setup.move_number,
        )
    }
}
