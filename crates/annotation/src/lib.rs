//! A review as comments, signs, variations and tags, beside whatever its record had already.
//!
//! [`Findings::write`] puts a review into a record in place of any earlier one, and
//! [`SavedReview::find`] reads it back.
//!
//! ```
//! use chuhe_annotation::{Findings, SavedReview};
//! use chuhe_engine::{Control, Engine};
//! use chuhe_records::{Language, Notation, Record};
//!
//! let mut record: Record = r#"[FEN "3k5/9/9/9/r8/9/9/9/9/R3K4 w"] 1. a0a1 {Oh.}"#.parse()?;
//! let review = Engine::new().review(&record.to_game(), 10_000, &Control::new(), |_, _| ());
//! Findings::from(&review.unwrap()).write(&mut record, Notation::Iccs, Language::English)?;
//!
//! let saved = SavedReview::find(&record).unwrap();
//! assert!(saved.positions[1].written.contains("Blunder."));
//! assert_eq!(saved.positions[1].own, "Oh.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod comment;
mod erase;
mod saved;
mod sentence;
mod write;

use chuhe_engine::review::Verdict;
use chuhe_records::Nag;

pub use saved::{ReviewedPosition, SavedReview};
pub use write::{Finding, Findings};

/// Red's and Black's.
const ACCURACY_TAGS: [&str; 2] = ["RedAccuracy", "BlackAccuracy"];

fn sign_of(verdict: Verdict) -> Option<Nag> {
    Nag::from_glyph(verdict.glyph())
}
