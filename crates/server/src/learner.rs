//! Whose progress in lessons a request is about.
//!
//! A guest is known by a cookie, which unlike the browser's storage outlasts a change of port.

use axum::http::{HeaderMap, HeaderName, HeaderValue, header};
use chuhe_app::error::ApiError;
use chuhe_app::host::Visitor;
use chuhe_store::progress::Learner;
use chuhe_store::secret::{KEY_LENGTH, is_key, random_text};

const COOKIE: &str = "chuhe-learner=";
/// The longest life that browsers grant a cookie. Each visit renews it.
const COOKIE_SECONDS: u32 = 400 * 24 * 3600;

pub(crate) fn of(visitor: Visitor, headers: &HeaderMap) -> Result<Learner, ApiError> {
    if visitor == Visitor::Owner {
        return Ok(Learner::Owner);
    }
    // Other programs at the same address may have left cookies that are not ASCII.
    let cookies = headers.get(header::COOKIE).map(|cookies| cookies.as_bytes());
    let cookies = String::from_utf8_lossy(cookies.unwrap_or_default());
    match cookies.split(';').find_map(|cookie| cookie.trim().strip_prefix(COOKIE)) {
        Some(key) if is_key(key) => Ok(Learner::Guest(key.to_owned())),
        _ => Ok(Learner::Guest(random_text(KEY_LENGTH)?)),
    }
}

/// The header by which a guest who has asked about progress will be known again.
pub(crate) fn cookie(learner: &Learner, path: &str) -> Option<(HeaderName, HeaderValue)> {
    let (Learner::Guest(key), "/learn/progress") = (learner, path) else { return None };
    let terms = format!("Path=/api/learn; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Strict");
    Some((header::SET_COOKIE, format!("{COOKIE}{key}; {terms}").parse().ok()?))
}
