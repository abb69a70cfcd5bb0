//! One listening address and its connections.

use std::io;
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::ConnectInfo;
use chuhe_app::host::Visitor;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::sync::Semaphore;
use tower_layer::Layer;

use crate::api::Api;

/// How long a connection may take to send its next request's head.
const PATIENCE: Duration = Duration::from_secs(30);

pub(crate) struct Listener {
    socket: TcpListener,
    pub(crate) address: SocketAddr,
}

impl Listener {
    /// Tries the next few ports before any other: the browser keeps preferences by port.
    pub(crate) fn bind(address: IpAddr, port: u16) -> io::Result<Self> {
        let taken = |bound: &io::Result<TcpListener>| {
            bound.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::AddrInUse)
        };
        let socket = (port..=port.saturating_add(9))
            .map(|port| TcpListener::bind((address, port)))
            .find(|bound| !taken(bound))
            .unwrap_or_else(|| TcpListener::bind((address, 0)))?;
        Ok(Self { address: socket.local_addr()?, socket })
    }

    /// Not `axum::serve`, which lets idle connections pile up until no file can be opened.
    pub(crate) async fn serve(self, api: &Api, visitor: Visitor) -> io::Result<()> {
        self.socket.set_nonblocking(true)?;
        let mut listener = tokio::net::TcpListener::from_std(self.socket)?;
        let router = api.router(visitor, self.address.ip());
        let places = Arc::new(Semaphore::new(match visitor {
            Visitor::Owner => 1024,
            Visitor::Guest => 256,
        }));
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(PATIENCE);
        while let Ok(place) = places.clone().acquire_owned().await {
            let (stream, peer) = axum::serve::Listener::accept(&mut listener).await;
            // Moves are tiny and must leave at once. Failing that, they only leave later.
            let _ = stream.set_nodelay(true);
            let service =
                TowerToHyperService::new(Extension(ConnectInfo(peer)).layer(router.clone()));
            let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
            tokio::spawn(async move {
                // A broken connection concerns only its own visitor.
                let _ = connection.await;
                drop(place);
            });
        }
        Ok(())
    }
}
