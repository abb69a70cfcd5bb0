//! The app, for the one Worker that holds the store. On other targets the crate is empty.

#![cfg(target_family = "wasm")]

mod blob;
mod reply;
mod storage;

use std::rc::Rc;
use std::sync::Arc;

use chuhe_app::error::ApiError;
use chuhe_app::job::Report;
use chuhe_app::room::{from_json, to_json};
use chuhe_app::solo::Solo;
use chuhe_store::database::Database;
use wasm_bindgen::prelude::*;
use web_sys::Blob;

use crate::blob::BlobBody;
use crate::reply::Reply;

#[wasm_bindgen]
extern "C" {
    /// The Worker provides it.
    #[wasm_bindgen(js_name = bundledFile)]
    fn bundled_file(name: &str) -> Option<Vec<u8>>;
}

/// What is thrown is the error's JSON.
fn thrown(error: impl Into<ApiError>) -> JsValue {
    to_json(&error.into()).into()
}

/// The routes and the sockets' rooms. Take its `effects` after every call.
#[wasm_bindgen]
pub struct App(Rc<Solo>);

#[wasm_bindgen]
impl App {
    /// Opens the store in `folder` of the browser's own files, or unless it is to `keep`, in memory.
    pub async fn open(keep: bool, folder: String) -> Result<App, JsValue> {
        chuhe_app::bundled::fetch_with(bundled_file);
        let solo = if keep {
            storage::install(&folder).await.map_err(thrown)?;
            Solo::open(|database| database.open_file(database.file_name().as_ref()))
        } else {
            Solo::open(Database::in_memory)
        };
        Ok(App(Rc::new(solo.map_err(thrown)?)))
    }

    /// Answers a request, whose `url` has no `/api` before it.
    pub fn call(&self, method: &str, url: &str, body: Option<Blob>) -> Reply {
        let response = match body {
            Some(blob) => self.0.call(method, url, Arc::new(BlobBody::new(blob))),
            None => self.0.call(method, url, Arc::new(Vec::new())),
        };
        Reply::new(self.0.clone(), response)
    }

    /// Opens a socket, which the caller knows by the number `page`.
    pub fn connect(&self, page: u32, url: &str) {
        self.0.connect(page, url);
    }

    /// Takes a message from a socket.
    pub fn receive(&self, page: u32, text: String) {
        self.0.receive(page, text);
    }

    /// The page has closed its socket.
    pub fn disconnect(&self, page: u32) {
        self.0.disconnect(page);
    }

    /// Takes what a job has reported.
    pub fn report(&self, job: u32, text: &str) {
        self.0.report(job, from_json(text).unwrap_or_else(Report::from));
    }

    /// The job's Worker could not load, or has crashed.
    pub fn fail(&self, job: u32, why: &str) {
        self.0.report(job, ApiError::internal(why).into());
    }

    /// The time that was asked for has come.
    pub fn wake(&self) {
        self.0.wake();
    }

    /// What is to be done, as the JSON of a list of instructions.
    pub fn effects(&self) -> String {
        to_json(&self.0.instructions())
    }
}
