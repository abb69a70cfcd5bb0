//! What the server refuses.

use serde_json::json;
use tungstenite::client::IntoClientRequest;

use crate::TestServer;

#[test]
fn only_loopback_is_served_by_default() {
    let server = TestServer::start();
    assert!(server.0.ip().is_loopback());
    assert_eq!(server.get("/api/server").1["lan"], false);
}

#[test]
fn foreign_hosts_and_origins_are_refused() {
    let server = TestServer::start();
    let status = |header| server.request("GET", "/api/games", &[header], &[]).status();
    let (origin, localhost) =
        (format!("http://{}", server.0), format!("localhost:{}", server.0.port()));
    for own in [("origin", &*origin), ("host", &localhost), ("sec-fetch-site", "same-origin")] {
        assert_eq!(status(own), 200, "{own:?}");
    }
    for foreign in [
        ("host", "other.example"),
        ("host", "localhost.other.example"),
        ("host", "127.0.0.1.other.example"),
        ("origin", "http://other.example"),
        ("origin", "http://127.0.0.1:1"),
        ("origin", "null"),
        ("sec-fetch-site", "cross-site"),
        ("sec-fetch-site", "same-site"),
    ] {
        assert_eq!(status(foreign), 403, "{foreign:?}");
    }
}

#[test]
fn another_site_cannot_open_a_socket() {
    let server = TestServer::start();
    let url = format!("ws://{}/api/games/{}/socket", server.0, server.new_game(json!({})));
    let mut request = url.into_client_request().unwrap();
    request.headers_mut().insert("origin", "http://other.example".parse().unwrap());
    let stream = std::net::TcpStream::connect(server.0).unwrap();
    assert!(tungstenite::client(request, stream).unwrap_err().to_string().contains("403"));
}

#[test]
fn answers_forbid_framing_and_foreign_scripts_and_files_stay_inside_the_app() {
    let server = TestServer::start();
    let response = server.request("GET", "/api/server", &[], &[]);
    let policy = response.headers()["content-security-policy"].to_str().unwrap();
    assert!(policy.contains("default-src 'self'") && policy.contains("frame-ancestors 'none'"));
    for path in ["/../Cargo.toml", "/%2e%2e/Cargo.toml", "/api/nothing", "/api/games/nothing"] {
        assert_eq!(server.get(path).0, 404, "{path}");
    }
}

#[test]
fn oversized_messages_are_refused() {
    let server = TestServer::start();
    let just_too_large = vec![b' '; (1 << 20) + 1];
    assert_eq!(server.call("POST", "/api/games", &just_too_large).1["code"], "too-large");

    let id = server.new_game(json!({}));
    let mut page = server.join(&id, None);
    assert_eq!(page.answer_to(json!("x".repeat(200_000)))["type"], "closed");
    server.join(&id, None).play("h2e2");
}

#[test]
fn guests_who_hold_connections_open_do_not_keep_the_owner_out() {
    let server = TestServer::with_guests();
    let connect = |_| std::net::TcpStream::connect(server.guest().0).unwrap();
    let idle: Vec<_> = (0..300).map(connect).collect();
    assert_eq!(server.get("/api/games").0, 200);
    drop(idle);
    assert_eq!(server.guest().get("/api/games").0, 403);
}

#[test]
fn a_guest_who_floods_is_told_to_wait_and_the_owner_is_not() {
    let server = TestServer::with_guests();
    let flood = || (0..2000).any(|_| server.guest().get("/api/games").0 == 429);
    assert!(flood());
    assert_eq!(server.get("/api/games").0, 200);
}

#[test]
fn a_site_is_named_by_any_address_on_it() {
    let site = |address: &str| {
        let folder = tempfile::tempdir().unwrap();
        let options = chuhe_server::Options::default().port(0).data_folder(folder.path());
        let server = chuhe_server::Server::bind(options.site(address)).ok()?;
        let client = crate::client::Client(server.address());
        std::thread::spawn(|| server.run());
        Some(client.get("/api/server").1["site"].as_str()?.to_owned())
    };
    for page in ["", "/", "/index.html", "/#/analysis?moves=h2e2"] {
        assert_eq!(
            site(&format!("https://example.org/chuhe{page}")).unwrap(),
            "https://example.org/chuhe/"
        );
    }
    for address in ["example.org", "https://", "javascript://x", ""] {
        assert_eq!(site(address), None, "{address}");
    }
}
