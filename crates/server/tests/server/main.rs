//! The server, reached as the page reaches it.

mod analysis;
mod client;
mod friends;
mod guards;
mod library;
mod library_client;
mod play;
mod store;

use client::TestServer;
