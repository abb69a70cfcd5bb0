//! Engine matches, self-play and network training for Chuhe.
