//! A scripted stand-in for the page, shared by the tests and the load benchmark.

#![allow(dead_code, reason = "each of its users needs a different part")]

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv6Addr, SocketAddr, TcpListener, TcpStream};
use std::time::{Duration, Instant};

use chuhe_server::{Options, Server};
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};
use ureq::http::{Request, Response};

/// Long enough for any machine; it only keeps a broken test from hanging.
const PATIENCE: Duration = Duration::from_secs(60);

/// A server in this process, with a data folder of its own. It is used as the owner's [`Client`].
pub struct TestServer {
    owner: Client,
    guest: Option<Client>,
    pub folder: tempfile::TempDir,
}

impl TestServer {
    pub fn start() -> Self {
        Self::with(Options::default())
    }

    /// Guests come in at a second loopback address, so nothing listens on a real network.
    pub fn with_guests() -> Self {
        let second = IpAddr::from([127, 0, 0, 2]);
        let usable = TcpListener::bind((second, 0)).is_ok();
        Self::with(Options::default().lan(Some(if usable {
            second
        } else {
            Ipv6Addr::LOCALHOST.into()
        })))
    }

    fn with(options: Options) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let server = Server::bind(options.port(0).data_folder(folder.path())).unwrap();
        let (owner, guest) = (Client(server.address()), server.guest_address().map(Client));
        std::thread::spawn(|| server.run());
        Self { owner, guest, folder }
    }

    pub fn guest(&self) -> Client {
        self.guest.expect("the server lets guests in")
    }
}

impl std::ops::Deref for TestServer {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.owner
    }
}

/// Paths are given in full, such as `/api/games`.
#[derive(Clone, Copy)]
pub struct Client(pub SocketAddr);

impl Client {
    pub fn request(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Response<Vec<u8>> {
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        let agent = config.timeout_global(Some(PATIENCE)).build().new_agent();
        let mut request = Request::builder().method(method).uri(format!("http://{}{path}", self.0));
        for &(name, value) in headers {
            request = request.header(name, value);
        }
        let response = match body {
            [] => agent.run(request.body(()).unwrap()),
            _ => agent.run(request.body(body).unwrap()),
        };
        response.unwrap().map(|mut body| body.with_config().read_to_vec().unwrap())
    }

    /// The status and the JSON of the answer; `null` if it has none.
    pub fn call(&self, method: &str, path: &str, body: &[u8]) -> (u16, Value) {
        let response = self.request(method, path, &[("content-type", "application/json")], body);
        (response.status().as_u16(), serde_json::from_slice(response.body()).unwrap_or_default())
    }

    pub fn get(&self, path: &str) -> (u16, Value) {
        self.call("GET", path, &[])
    }

    pub fn post(&self, path: &str, body: &Value) -> (u16, Value) {
        self.call("POST", path, body.to_string().as_bytes())
    }

    pub fn socket(&self, path: &str) -> Socket {
        let stream = TcpStream::connect(self.0).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        Socket(tungstenite::client(format!("ws://{}{path}", self.0), stream).unwrap().0)
    }

    /// Starts a game, between two people at one screen unless `choices` names the players.
    pub fn new_game(&self, mut choices: Value) -> String {
        if choices["players"].is_null() {
            choices["players"] = players("human", "human");
        }
        let (status, game) = self.post("/api/games", &choices);
        assert_eq!(status, 201, "{game}");
        game["id"].as_str().unwrap().to_owned()
    }

    /// The key in the link for `red`, `black` or the `spectators`.
    pub fn key(&self, id: &str, seat: &str) -> String {
        let links = self.get(&format!("/api/games/{id}/invitations")).1;
        let link = links.get(seat).unwrap_or(&links["seats"][seat])["url"].as_str().unwrap();
        link.split_once("?key=").unwrap().1.to_owned()
    }

    pub fn game_socket(&self, id: &str, key: Option<&str>) -> Socket {
        let query = key.map(|key| format!("?key={key}")).unwrap_or_default();
        self.socket(&format!("/api/games/{id}/socket{query}"))
    }

    pub fn join(&self, id: &str, key: Option<&str>) -> GamePage {
        let mut page =
            GamePage { socket: self.game_socket(id, key), game: Value::Null, moves: Vec::new() };
        page.wait_for(|page| !page.game.is_null());
        page
    }

    pub fn saved_moves(&self, id: &str) -> Vec<String> {
        serde_json::from_value(self.get(&format!("/api/games/{id}")).1["moves"].take()).unwrap()
    }
}

/// Each of `human`, `friend` or `computer`, which plays at the lowest level.
pub fn players(red: &str, black: &str) -> Value {
    json!({ "red": { "kind": red, "level": 1 }, "black": { "kind": black, "level": 1 } })
}

pub struct Socket(pub WebSocket<TcpStream>);

impl Socket {
    /// Whether the server is still there shows in the next `receive`.
    pub fn send(&mut self, message: &Value) {
        let _ = self.0.send(Message::text(message.to_string()));
    }

    /// The next message, or `None` once the server has gone.
    pub fn receive(&mut self) -> Option<Value> {
        let began = Instant::now();
        loop {
            assert!(began.elapsed() < PATIENCE, "the server sends nothing but pings");
            match self.0.read() {
                Ok(Message::Text(text)) => return Some(serde_json::from_str(&text).unwrap()),
                Ok(_) => {}
                // Any signal, such as the end of another test's child, breaks a read with a timeout.
                Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::Interrupted => {}
                Err(_) => return None,
            }
        }
    }
}

/// A game as a page knows it.
pub struct GamePage {
    pub socket: Socket,
    pub game: Value,
    pub moves: Vec<String>,
}

impl GamePage {
    /// Reads on until `done` holds. Any message but a game's state ends that, as the error.
    pub fn try_wait_for(&mut self, done: impl Fn(&Self) -> bool) -> Result<(), Value> {
        while !done(self) {
            let mut message = self.socket.receive().ok_or(json!({ "type": "closed" }))?;
            if message["type"] != "game" {
                return Err(message);
            }
            self.game = message["game"].take();
            self.moves.truncate(message["kept"].as_u64().unwrap() as usize);
            let added = message["added"].as_array().unwrap();
            self.moves.extend(added.iter().map(|step| step["move"].as_str().unwrap().to_owned()));
        }
        Ok(())
    }

    pub fn wait_for(&mut self, done: impl Fn(&Self) -> bool) {
        self.try_wait_for(done).unwrap();
    }

    /// Returns once the move is acknowledged.
    pub fn try_play(&mut self, mv: &str) -> Result<(), Value> {
        let ply = self.moves.len();
        self.socket.send(&json!({ "type": "move", "ply": ply, "move": mv }));
        self.try_wait_for(|page| page.moves.len() > ply)
    }

    pub fn play(&mut self, moves: &str) {
        moves.split(' ').for_each(|mv| self.try_play(mv).unwrap());
    }

    pub fn offer(&mut self, offer: &str) {
        self.socket.send(&json!({ "type": "offer", "offer": offer }));
    }

    /// The answer to `action` that is not a game's state.
    pub fn answer_to(&mut self, action: Value) -> Value {
        self.socket.send(&action);
        self.try_wait_for(|_| false).unwrap_err()
    }

    /// The code of the error with which `action` is refused.
    pub fn refusal_of(&mut self, action: Value) -> Value {
        self.answer_to(action)["error"]["code"].take()
    }

    pub fn outcome(&self) -> &Value {
        &self.game["position"]["explanation"]["outcome"]
    }

    /// Waits for the game to end, and gives its result and reason.
    pub fn ending(&mut self) -> String {
        self.wait_for(|page| !page.outcome().is_null());
        ["result", "reason"].map(|field| self.outcome()[field].as_str().unwrap()).join(" ")
    }

    /// Any legal move, if the game goes on.
    pub fn random_move(&self, random: &mut fastrand::Rng) -> Option<String> {
        Some(random.choice(self.game["position"]["legal"].as_array()?)?.as_str()?.to_owned())
    }
}
