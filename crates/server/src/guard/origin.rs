//! Refuses requests that another web site made the browser send.

use std::net::IpAddr;

use axum::extract::Request;
use axum::http::header;
use axum::http::uri::Authority;
use chuhe_app::error::{ApiError, ErrorCode};
use chuhe_app::host::Visitor;

pub(super) fn check(request: &Request, address: IpAddr, visitor: Visitor) -> Result<(), ApiError> {
    let refuse = |why| Err(ApiError::new(ErrorCode::Forbidden, why));
    let headers = request.headers();
    // A foreign name that resolves to this computer would make our pages that site's own.
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    if !is_own_host(host, address, visitor) {
        return refuse("this server answers only at the address that it printed");
    }
    let own_origin = format!("http://{host}");
    let foreign_origin = headers
        .get_all(header::ORIGIN)
        .iter()
        .any(|origin| !origin.as_bytes().eq_ignore_ascii_case(own_origin.as_bytes()));
    // Images and links send no Origin. Other sites may link to a page, but not to the API.
    let foreign_site = request.uri().path().starts_with("/api/")
        && headers
            .get("sec-fetch-site")
            .is_some_and(|site| site != "same-origin" && site != "none");
    if foreign_origin || foreign_site {
        return refuse("requests from other sites are refused");
    }
    Ok(())
}

/// The port is not compared, so that a forwarded port works.
fn is_own_host(host: &str, address: IpAddr, visitor: Visitor) -> bool {
    let Ok(authority) = host.parse::<Authority>() else { return false };
    if host.contains('@') {
        return false;
    }
    match authority.host().trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(named) => named == address,
        Err(_) => visitor == Visitor::Owner && authority.host().eq_ignore_ascii_case("localhost"),
    }
}
