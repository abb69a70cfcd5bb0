//! Reading and writing FEN.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::{Board, File, Hand, Piece, Point, Rank, Role, Setup, Side};

pub(crate) const MAX_BYTES: usize = 1024;
const MAX_MOVE_NUMBER: u32 = 1_000_000_000;

/// Why text is not a FEN.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum FenError {
    #[error("the FEN is empty")]
    Empty,
    #[error("the FEN is longer than {MAX_BYTES} bytes")]
    TooLong,
    #[error("the FEN's board needs 10 rows divided by \"/\", and has {rows}")]
    RowCount { rows: usize },
    #[error("row {row} of the FEN ({text:?}) covers {points} points instead of 9")]
    RowWidth { row: usize, text: String, points: usize },
    #[error("row {row} of the FEN has {letter:?}, which is neither a piece (kabnrcp) nor 1-9")]
    UnknownLetter { row: usize, letter: char },
    #[error("the FEN's hands have {letter:?}, which is none of RCNBAP or rcnbap")]
    HandLetter { letter: char },
    #[error("the FEN's hands lack their closing \"]\"")]
    UnclosedHands,
    #[error("the FEN's side to move is {text:?} instead of w, r or b")]
    Turn { text: String },
    #[error("the FEN has {text:?} where a move counter or the end should be")]
    Counter { text: String },
    /// It is no FEN of a game from a file.
    #[cfg(feature = "definitions")]
    #[cfg_attr(feature = "typescript", ts(skip))]
    #[error("{text}")]
    Defined { text: String },
}

/// The start of rejected text, short enough to quote in an error.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

impl FromStr for Setup {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Setup, FenError> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if text.is_empty() {
            return Err(FenError::Empty);
        }
        if text.len() > MAX_BYTES {
            return Err(FenError::TooLong);
        }
        let board_end = text.find(|c: char| c.is_whitespace() || c == '[').unwrap_or(text.len());
        let mut setup = Setup::new(read_board(&text[..board_end])?, Side::Red);
        let mut tail = text[board_end..].trim_start();
        if let Some(opened) = tail.strip_prefix('[') {
            let (hands, rest) = opened.split_once(']').ok_or(FenError::UnclosedHands)?;
            setup.hands = read_hands(hands)?;
            tail = rest;
        }
        read_tail(tail, &mut setup)?;
        Ok(setup)
    }
}

fn read_board(text: &str) -> Result<Board, FenError> {
    let rows = text.strip_suffix('/').unwrap_or(text).split('/');
    let count = rows.clone().count();
    if count != 10 {
        return Err(FenError::RowCount { rows: count });
    }
    let mut board = Board::empty();
    for (row, text) in (1..).zip(rows) {
        let mut points = 0;
        for letter in text.chars() {
            if let Some(run @ 1..) = letter.to_digit(10) {
                points += run as usize;
                continue;
            }
            let piece =
                Piece::from_letter(letter).ok_or(FenError::UnknownLetter { row, letter })?;
            if let Some(point) = Point::at(points, 10 - row) {
                board.put(point, piece);
            }
            points += 1;
        }
        if points != 9 {
            return Err(FenError::RowWidth { row, text: excerpt(text), points });
        }
    }
    Ok(board)
}

fn read_hands(text: &str) -> Result<[Hand; 2], FenError> {
    let mut hands = [Hand::EMPTY; 2];
    for letter in text.chars().filter(|&c| c != '-' && !c.is_whitespace()) {
        let piece = Piece::from_letter(letter)
            .filter(|piece| piece.role() != Role::General)
            .ok_or(FenError::HandLetter { letter })?;
        let hand = &mut hands[piece.side().index()];
        hand.set(piece.role(), hand.count(piece.role()).saturating_add(1));
    }
    Ok(hands)
}

pub(crate) fn read_tail(text: &str, setup: &mut Setup) -> Result<(), FenError> {
    let mut fields = text.split_whitespace();
    let turn = fields.next().unwrap_or("w");
    setup.turn = match turn.to_ascii_lowercase().as_str() {
        // One program writes "-b" in positions where Red is to move.
        "w" | "r" | "red" | "-" | "-b" => Side::Red,
        "b" | "black" => Side::Black,
        _ => return Err(FenError::Turn { text: excerpt(turn) }),
    };
    let mut counters = fields.filter(|field| !field.bytes().all(|byte| byte == b'-'));
    let wrong = |field: &str| FenError::Counter { text: excerpt(field) };
    if let Some(field) = counters.next() {
        setup.quiet_plies = field.parse().map_err(|_| wrong(field))?;
    }
    if let Some(field) = counters.next() {
        let number = field.parse::<u32>().ok().filter(|&number| number <= MAX_MOVE_NUMBER);
        setup.move_number = number.ok_or_else(|| wrong(field))?.max(1);
    }
    counters.next().map_or(Ok(()), |field| Err(wrong(field)))
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in Rank::all().rev() {
            let mut gap = 0;
            for file in File::all() {
                let Some(piece) = self.piece_at(Point::new(file, rank)) else {
                    gap += 1;
                    continue;
                };
                if gap > 0 {
                    f.write_char(char::from(b'0' + std::mem::take(&mut gap)))?;
                }
                f.write_char(piece.letter())?;
            }
            if gap > 0 {
                f.write_char(char::from(b'0' + gap))?;
            }
            if rank.index() > 0 {
                f.write_char('/')?;
            }
        }
        Ok(())
    }
}

/// Writes the FEN. Brackets appear if a hand holds something, and always with `{:#}`.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        #[cfg(feature = "definitions")]
        if let Some(particulars) = self.particulars() {
            return f.write_str(&particulars.fen(self));
        }
        self.board.fmt(f)?;
        if f.alternate() || self.hands != [Hand::EMPTY; 2] {
            f.write_char('[')?;
            for side in Side::ALL {
                for (role, count) in self.hands[side.index()].iter() {
                    (0..count).try_for_each(|_| f.write_char(Piece::new(side, role).letter()))?;
                }
            }
            f.write_char(']')?;
        }
        let turn = ['w', 'b'][self.turn.index()];
        write!(f, " {turn} - - {} {}", self.quiet_plies, self.move_number)
    }
}
