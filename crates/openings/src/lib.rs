//! Xiangqi's openings: their [`Ecco`] codes, and books of them. A [`Book`] is built in memory and
//! written as an `.xqb` file, and a [`BookFile`] reads one.
//!
//! ```
//! use chuhe_openings::{Book, BookFile, Ecco};
//!
//! let record: chuhe_records::Record = "1. C2=5 H8+7 2. H2+3 R9=8 3. R1=2 H2+3 1-0".parse()?;
//! assert_eq!(Ecco::of_record(&record), Some("C00".parse()?));
//!
//! let mut book = Book::default();
//! book.add_game(&record, 20);
//! let file = BookFile::from_bytes(&book.to_xqb()?)?;
//! let first = &file.moves(record.start())?[0];
//! assert_eq!((first.mv, first.wins), ("h2e2".parse()?, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod book;
mod ecco;

pub use book::{Book, BookError, BookFile, BookMove};
pub use ecco::{Ecco, EccoRange, ParseEccoError};
