//! Rules, move generation and a referee for xiangqi and Asakura xiangqi.
pub mod referee;
