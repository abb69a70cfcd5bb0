//! The server behind the Chuhe app: live games and their clocks, analysis, and the game store.
//!
//! ```no_run
//! use chuhe_server::{Options, Server};
//!
//! let server = Server::bind(Options::default().data_folder("games"))?;
//! println!("http://{}/", server.address());
//! server.run()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod app;
mod assets;
mod error;
mod extract;
mod guard;
mod lab;
mod lan;
mod learn;
mod library;
mod listener;
mod play;
mod position;
mod problem;
mod searches;
mod secret;
mod server;
mod socket;
mod start;
mod store;
mod threads;
mod typescript;
mod unreadable;
mod view;

pub use library::{Import, ImportCounts, ImportError, Source};
pub use server::{Options, Server, StartError};
pub use store::StoreError;

typescript::export!("core":
    error::ApiError, error::Detail, error::ErrorCode, error::Limit, position::MoveText, position::Step,
    start::Start, start::VariantInfo, view::BoardView, view::PassView, view::PositionView,
    unreadable::Unreadable,
);
