//! The server, reached as the page reaches it.

mod analysis;
mod client;
mod friends;
mod guards;
mod lab;
mod library;
mod library_client;
mod play;
mod store;

use client::TestServer;
