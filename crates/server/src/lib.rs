//! The native host of the Chuhe app: HTTP and WebSocket, guards, threads and the data folder.
//!
//! ```no_run
//! use chuhe_server::{Options, Server};
//!
//! let server = Server::bind(Options::default().data_folder("games"))?;
//! println!("http://{}/", server.address());
//! server.run()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod api;
mod assets;
mod body;
#[doc(hidden)]
pub mod engines;
mod guard;
mod host;
mod invitations;
mod lab;
mod lan;
mod learner;
mod listener;
mod response;
mod rooms;
mod searches;
mod server;
mod socket;
mod store;
mod threads;

pub use chuhe_store::{Import, ImportCounts, ImportError, Source, StoreError};
pub use server::{Options, Server, StartError};
