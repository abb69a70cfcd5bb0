//! Where games begin: openings read from a file, or generated from a seed.

mod book;
mod generator;

pub use book::{BookError, read_book};
pub(crate) use generator::Generator;
