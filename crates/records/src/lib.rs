//! Notations, game records and diagrams for xiangqi and Asakura xiangqi.
