//! Xiangqi's openings: their ECCO codes, and books of them.
//!
//! ```
//! use chuhe_openings::Ecco;
//!
//! let record: chuhe_records::Record = "1. C2=5 H8+7 2. H2+3 R9=8 3. R1=2 H2+3".parse()?;
//! assert_eq!(Ecco::of_record(&record), Some("C00".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ecco;

pub use ecco::{Ecco, EccoRange, ParseEccoError};
