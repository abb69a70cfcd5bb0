//! The built web app, embedded in the program.

use axum::Extension;
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use chuhe_app::error::{ApiError, ErrorCode};
use chuhe_app::host::Visitor;

use crate::response::refusal;

/// A debug build reads the folder at each request, so a rebuilt page needs no recompiling.
#[derive(rust_embed::Embed)]
#[folder = "assets"]
#[allow_missing = true]
struct Assets;

/// Serves a file, or else the app's page, which does its own routing.
pub(crate) async fn serve(
    Extension(visitor): Extension<Visitor>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    file_or_page(visitor, &method, &uri, &headers).unwrap_or_else(refusal)
}

fn file_or_page(
    visitor: Visitor,
    method: &Method,
    uri: &Uri,
    headers: &HeaderMap,
) -> Result<Response, ApiError> {
    let path = uri.path().trim_start_matches('/');
    let missing = || ApiError::not_found("there is no such file");
    if !matches!(*method, Method::GET | Method::HEAD) || path.contains("..") {
        return Err(missing());
    }
    let names_a_file = path.contains('.') && path != "index.html";
    if !names_a_file {
        return page(visitor);
    }
    let file = Assets::get(path).ok_or_else(missing)?;
    let tag: String = file.metadata.sha256_hash()[..8].iter().map(|b| format!("{b:02x}")).collect();
    let tag = format!("\"{tag}\"");
    let unchanged = headers.get(header::IF_NONE_MATCH).is_some_and(|known| *known == tag);
    let headers = [
        (header::CONTENT_TYPE, file.metadata.mimetype().to_owned()),
        (header::CACHE_CONTROL, "no-cache".to_owned()),
        (header::ETAG, tag),
    ];
    Ok(if unchanged {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else {
        (headers, file.data).into_response()
    })
}

fn page(visitor: Visitor) -> Result<Response, ApiError> {
    let file = Assets::get("index.html").ok_or_else(|| {
        ApiError::new(ErrorCode::Internal, "the web app is not built: run `npm run build` in web/")
    })?;
    let html = String::from_utf8_lossy(&file.data);
    // The mark only hides links that would be refused anyway.
    let html = match visitor {
        Visitor::Owner => html.into_owned(),
        Visitor::Guest => html.replacen("<html", "<html data-guest", 1),
    };
    Ok(Html(html).into_response())
}
