//! Whose progress a request is about.
//!
//! A guest is known by a cookie, which unlike the browser's storage outlasts a change of port.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderName, header};

use crate::error::ApiError;
use crate::guard::Visitor;
use crate::secret::{KEY_LENGTH, is_key, random_text};

const COOKIE: &str = "chuhe-learner=";
/// The longest life that browsers grant a cookie. Each visit renews it.
const COOKIE_SECONDS: u32 = 400 * 24 * 3600;

pub(super) enum Learner {
    Owner,
    Guest(String),
}

impl Learner {
    /// The name in the store. The owner's is too short to pass for a guest's.
    pub(super) fn key(&self) -> &str {
        match self {
            Self::Owner => "owner",
            Self::Guest(key) => key,
        }
    }

    /// The header by which a guest will be known again.
    pub(super) fn cookie(&self) -> Option<[(HeaderName, String); 1]> {
        let Self::Guest(key) = self else { return None };
        let terms = format!("Path=/api/learn; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Strict");
        Some([(header::SET_COOKIE, format!("{COOKIE}{key}; {terms}"))])
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Learner {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        if parts.extensions.get() == Some(&Visitor::Owner) {
            return Ok(Self::Owner);
        }
        // Other programs at the same address may have left cookies that are not ASCII.
        let cookies = parts.headers.get(header::COOKIE).map(|cookies| cookies.as_bytes());
        let cookies = String::from_utf8_lossy(cookies.unwrap_or_default());
        match cookies.split(';').find_map(|cookie| cookie.trim().strip_prefix(COOKIE)) {
            Some(key) if is_key(key) => Ok(Self::Guest(key.to_owned())),
            _ => random_text(KEY_LENGTH).map(Self::Guest).map_err(ApiError::internal),
        }
    }
}
