//! Carrying HTTP requests to the app's routes and sockets, for those who may reach them.

use std::net::{IpAddr, SocketAddr};
use std::path::Path;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::Method;
use axum::response::Response;
use axum::routing::any;
use axum::{Extension, Router, middleware};
use chuhe_app::error::{ApiError, ErrorCode};
use chuhe_app::host::Visitor;
use chuhe_app::route::{self, Route};
use chuhe_app::sockets::Destination;

use crate::engines::{self, Registry};
use crate::guard::{self, Guard};
use crate::host::NativeHost;
use crate::socket::Upgrade;
use crate::threads::blocking;
use crate::{assets, body, invitations, lab, learner, response, rooms};

const PREFIX: &str = "/api";

/// Cheap to clone.
#[derive(Clone)]
pub(crate) struct Api {
    pub(crate) host: Arc<NativeHost>,
    routes: Arc<[Arc<Route>]>,
}

impl Api {
    pub(crate) fn new(host: NativeHost) -> Self {
        let routes = all_routes(host.store.folder(), host.guest_address);
        Self { host: Arc::new(host), routes: routes.into_iter().map(Arc::new).collect() }
    }

    /// Everything that `visitor` can reach at `address`.
    pub(crate) fn router(&self, visitor: Visitor, address: IpAddr) -> Router {
        Router::new()
            .nest_service(PREFIX, any(serve).with_state(self.clone()))
            .fallback(assets::serve)
            .layer(middleware::from_fn_with_state(Guard::new(visitor, address), guard::layer))
    }

    async fn answer(self, visitor: Visitor, request: Request) -> Result<Response, ApiError> {
        let (mut head, body) = request.into_parts();
        let (path, query) = (head.uri.path(), head.uri.query().unwrap_or_default().to_owned());
        let method = if head.method == Method::HEAD { &Method::GET } else { &head.method };
        if method == Method::GET
            && let Some(destination) = Destination::find(path, &query, visitor)?
        {
            let upgrade = Upgrade::from_head(&mut head).await?;
            return Ok(upgrade
                .accept(move |socket| rooms::attend(self.host, destination, visitor, socket)));
        }
        let mut open =
            self.routes.iter().filter(|route| visitor == Visitor::Owner || route.is_open_to_guests);
        let found =
            open.find_map(|route| Some((route.clone(), route.matches(method.as_str(), path)?)));
        let (route, id) = found.ok_or_else(|| no_route(visitor))?;
        let learner = learner::of(visitor, &head.headers)?;
        let cookie = learner::cookie(&learner, path);
        let body = body::receive(self.host.store.folder(), &route, &head.headers, body).await?;
        let (request, host) = (route::Request { id, query, body, learner }, self.host.clone());
        let answer = blocking(move || Ok(route.answer(&*host, &request))).await?;
        let mut answer = response::complete(answer, self.host).await?;
        answer.headers_mut().extend(cookie);
        Ok(answer)
    }
}

fn all_routes(folder: &Path, guests: Option<SocketAddr>) -> Vec<Route> {
    let mut routes = chuhe_app::routes();
    routes.push(invitations::route(guests));
    routes.extend(engines::routes(Registry::at(folder)));
    routes.extend(lab::routes(folder.join("lab")));
    routes
}

async fn serve(
    State(api): State<Api>,
    Extension(visitor): Extension<Visitor>,
    request: Request,
) -> Response {
    api.answer(visitor, request).await.unwrap_or_else(response::refusal)
}

fn no_route(visitor: Visitor) -> ApiError {
    match visitor {
        Visitor::Owner => ApiError::not_found("there is no such route"),
        Visitor::Guest => ApiError::new(
            ErrorCode::Forbidden,
            "a guest reaches only lessons, puzzles and the game in the link",
        ),
    }
}

#[test]
fn every_route_is_in_the_manual() {
    let manual = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/api.md");
    let manual = std::fs::read_to_string(manual).unwrap();
    for Route { name, .. } in all_routes("".as_ref(), None) {
        assert!(manual.contains(&format!("`{name}`")), "{name}");
    }
}

#[cfg(feature = "typescript")]
#[test]
fn typescript_is_up_to_date() {
    use chuhe_app::typescript::module::{declare_routes, write};
    write("routes", &declare_routes(&all_routes("".as_ref(), None)));
}
