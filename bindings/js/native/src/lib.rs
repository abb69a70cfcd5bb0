//! What the npm package is built on. Its TypeScript is the interface; anything with parts passes
//! between the two as JSON. On other targets the crate is empty.

#![cfg(target_family = "wasm")]
#![allow(missing_docs, reason = "the package's types document it")]

#[cfg(feature = "engine")]
mod engine;
mod failure;
#[cfg(any(feature = "rules", feature = "engine"))]
mod game;
#[cfg(feature = "rules")]
mod records;
#[cfg(feature = "rules")]
mod rules;
