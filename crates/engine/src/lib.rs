//! A search engine for xiangqi and Asakura xiangqi.
