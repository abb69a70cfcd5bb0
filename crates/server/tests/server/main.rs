//! The server, reached as the page reaches it.

mod client;
mod friends;
mod guards;
mod play;
mod store;

use client::TestServer;
