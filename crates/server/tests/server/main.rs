//! The server, reached as the page reaches it.

mod analysis;
mod backup;
mod client;
#[cfg(unix)]
mod engines;
mod errors;
mod friends;
mod guards;
mod lab;
mod library;
mod library_client;
mod matching;
#[cfg(unix)]
mod mock;
mod names;
mod offers;
mod play;
mod progress;
mod records;
mod saving;
mod store;

use client::TestServer;
