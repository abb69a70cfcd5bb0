//! The `chuhe` program.

fn main() {}
