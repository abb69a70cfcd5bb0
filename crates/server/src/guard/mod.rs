//! What every request passes through before it reaches a route.
//!
//! The owner and guests come in at different addresses, and the guests' address has no owner
//! routes at all. The guard keeps other web sites away from both, and limits the request rate.

mod origin;
mod rate;

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderName, HeaderValue, header};
use axum::middleware::Next;
use axum::response::Response;
use chuhe_app::error::{ApiError, ErrorCode};
use chuhe_app::host::Visitor;
use tokio::sync::Semaphore;

pub(crate) use rate::{Bucket, Rate};

use crate::response::refusal;

const CONTENT_SECURITY_POLICY: &str = "default-src 'self'; img-src 'self' data: blob:; \
    font-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; \
    frame-ancestors 'none'";

const SECURITY_HEADERS: [(HeaderName, &str); 6] = [
    (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::X_FRAME_OPTIONS, "DENY"),
    // A guest's address bar holds the key to a seat.
    (header::REFERRER_POLICY, "same-origin"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

/// The guard of one listening address.
pub(crate) struct Guard {
    visitor: Visitor,
    address: IpAddr,
    requests: rate::PerAddress,
    sockets: Arc<Semaphore>,
}

/// The places left for WebSockets at the address that a request came in at.
#[derive(Clone)]
pub(crate) struct SocketPlaces(pub(crate) Arc<Semaphore>);

impl Guard {
    pub(crate) fn new(visitor: Visitor, address: IpAddr) -> Arc<Self> {
        let (rate, sockets) = match visitor {
            Visitor::Owner => (Rate { burst: 2000, per_second: 500 }, 2048),
            Visitor::Guest => (Rate { burst: 200, per_second: 20 }, 512),
        };
        Arc::new(Self {
            visitor,
            address,
            requests: rate::PerAddress::new(rate),
            sockets: Arc::new(Semaphore::new(sockets)),
        })
    }

    fn admit(&self, peer: IpAddr, request: &Request) -> Result<(), ApiError> {
        origin::check(request, self.address, self.visitor)?;
        if !self.requests.allow(peer) {
            return Err(ApiError::new(ErrorCode::TooFast, "too many requests; wait a moment"));
        }
        Ok(())
    }
}

pub(crate) async fn layer(
    State(guard): State<Arc<Guard>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let mut response = match guard.admit(peer.ip(), &request) {
        Ok(()) => {
            request.extensions_mut().insert(guard.visitor);
            request.extensions_mut().insert(SocketPlaces(guard.sockets.clone()));
            next.run(request).await
        }
        Err(error) => refusal(error),
    };
    for (name, value) in SECURITY_HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
