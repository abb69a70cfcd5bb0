//! What all routes share, and who may reach which.

use std::net::{IpAddr, SocketAddr};
use std::ops::Deref;
use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::routing::get;
use axum::{Extension, Router, middleware};

use crate::error::{ApiError, ErrorCode};
use crate::guard::{self, Guard, Visitor};
use crate::searches::Searches;
use crate::store::Store;
use crate::{analysis, assets, play, position, start};

/// The state of every route; cheap to clone.
#[derive(Clone)]
pub(crate) struct App(Arc<Shared>);

pub(crate) struct Shared {
    pub(crate) store: Store,
    pub(crate) play_searches: Searches,
    pub(crate) analysis_searches: Searches,
    pub(crate) tables: play::Tables,
    /// Where guests come in, if they may.
    pub(crate) guest_address: Option<SocketAddr>,
}

impl Deref for App {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl App {
    pub(crate) fn new(store: Store, guest_address: Option<SocketAddr>) -> Self {
        Self(Arc::new(Shared {
            store,
            play_searches: Searches::for_play(),
            analysis_searches: Searches::for_analysis(),
            tables: play::Tables::default(),
            guest_address,
        }))
    }

    /// Everything that `visitor` can reach at `address`.
    pub(crate) fn router(&self, visitor: Visitor, address: IpAddr) -> Router {
        let api = match visitor {
            Visitor::Guest => play::guest_routes().merge(crate::learn::routes()),
            Visitor::Owner => play::guest_routes()
                .route("/variants", get(start::variants))
                .merge(crate::learn::routes())
                .merge(crate::library::routes())
                .merge(crate::lab::routes())
                .merge(play::routes())
                .merge(analysis::routes())
                .merge(position::routes()),
        };
        Router::new()
            .nest("/api", api.fallback(no_route).method_not_allowed_fallback(no_route))
            .fallback(assets::serve)
            .layer(DefaultBodyLimit::max(guard::MAX_BODY_BYTES))
            .layer(middleware::from_fn_with_state(Guard::new(visitor, address), guard::layer))
            .with_state(self.clone())
    }
}

async fn no_route(Extension(visitor): Extension<Visitor>) -> ApiError {
    match visitor {
        Visitor::Owner => ApiError::not_found("there is no such route"),
        Visitor::Guest => ApiError::new(
            ErrorCode::Forbidden,
            "a guest reaches only lessons, puzzles and the game in the link",
        ),
    }
}
