//! The `chuhe-engine` program.

fn main() {}
