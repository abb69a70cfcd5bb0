//! Positions and move generation.

mod fen;
mod perft;
mod properties;
mod reference;
mod refusals;
mod switches;
