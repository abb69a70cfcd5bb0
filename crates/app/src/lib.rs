//! The Chuhe app: its routes, and state machines for play, analysis and review.
//!
//! It has no sockets, threads or timers, so the native server and a browser's Worker run the same
//! code. It serves only those two hosts, and changes without notice.

mod analysis;
mod backup;
#[doc(hidden)]
pub mod bundled;
mod descriptor;
mod endings;
#[doc(hidden)]
pub mod error;
#[doc(hidden)]
pub mod host;
#[doc(hidden)]
pub mod job;
mod learn;
mod library;
#[doc(hidden)]
pub mod openings;
#[doc(hidden)]
pub mod own_engine;
mod play;
mod position;
mod practice;
mod problem;
#[doc(hidden)]
pub mod room;
#[doc(hidden)]
pub mod route;
#[doc(hidden)]
pub mod sockets;
#[doc(hidden)]
pub mod solo;
#[doc(hidden)]
pub mod start;
#[doc(hidden)]
pub mod typescript;
mod unreadable;
mod view;
mod workshop;

/// Every route that both hosts have.
#[doc(hidden)]
pub fn routes() -> Vec<route::Route> {
    [
        analysis::routes,
        backup::routes,
        descriptor::routes,
        endings::routes,
        learn::routes,
        library::routes,
        openings::routes,
        play::routes,
        position::routes,
        practice::routes,
        workshop::routes,
    ]
    .iter()
    .flat_map(|routes| routes())
    .collect()
}

export_typescript!("core":
    error::ApiError, error::Detail, error::ErrorCode, error::Limit, position::MoveText, position::Step,
    start::Start, view::BoardView, view::PassView, view::PositionView,
    unreadable::Unreadable, own_engine::EngineTrouble, own_engine::TroubleKind,
);
