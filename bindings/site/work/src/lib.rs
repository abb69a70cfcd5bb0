//! The site's long jobs, for Workers of their own. On other targets the crate is empty.

#![cfg(target_family = "wasm")]

mod bench;
mod shelf;

use chuhe_app::job::{Errand, Job};
use chuhe_app::room::{from_json, to_json};
use chuhe_app::route::Content;
use chuhe_engine::{Control, Engine, Network};
use chuhe_tables::Tables;
use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::bench::Bench;
use crate::shelf::WorkerShelf;

/// One Worker's engine.
#[wasm_bindgen]
pub struct Work {
    engine: Engine,
}

#[wasm_bindgen]
impl Work {
    /// An engine with no network yet.
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "only JavaScript calls it")]
    pub fn new() -> Work {
        let mut engine = Engine::new();
        engine.set_tables(Some(Tables::on_shelf(WorkerShelf)));
        Work { engine }
    }

    /// Judges the network's game by it from now on, at every level.
    #[wasm_bindgen(js_name = useNetwork)]
    pub fn use_network(&mut self, bytes: &[u8]) -> Result<(), JsError> {
        self.engine.set_network(Network::from_bytes(bytes)?);
        Ok(())
    }

    /// Does a job until it ends or is `stopped`, and gives each of its reports to `report`.
    pub fn run(
        &mut self,
        work: &str,
        #[wasm_bindgen(unchecked_param_type = "() => boolean")] stopped: Function,
        #[wasm_bindgen(unchecked_param_type = "(text: string, isLast: boolean) => void")]
        report: Function,
    ) -> Result<(), JsError> {
        from_json::<Job>(work)?.run(&mut self.engine, 1, &control(stopped), &|news| {
            // Nothing can be done here for a listener that fails.
            let _ = report.call2(&JsValue::NULL, &to_json(&news).into(), &news.is_last().into());
        });
        Ok(())
    }

    /// Runs an errand until it ends or is `stopped`.
    pub fn answer(
        &mut self,
        work: &str,
        #[wasm_bindgen(unchecked_param_type = "() => boolean")] stopped: Function,
    ) -> Result<Reply, JsError> {
        let response = from_json::<Errand>(work)?.run(&mut self.engine, &control(stopped));
        let (media_type, disposition) = (response.media_type.into(), response.disposition());
        let Content::Whole(body) = response.content else {
            return Err(JsError::new("an errand's answer is whole"));
        };
        Ok(Reply { status: response.status, media_type, disposition, body: Some(body) })
    }

    /// Runs the engine's benchmark for a game, with the network last given for it.
    pub fn bench(&mut self, variant: &str) -> Result<Bench, JsError> {
        Ok(Bench::run(&mut self.engine, variant.parse()?))
    }
}

fn control(stopped: Function) -> Control {
    Control::watching(move || !stopped.call0(&JsValue::NULL).is_ok_and(|answer| answer.is_falsy()))
}

/// An errand's answer, in the shape of the app's replies.
#[wasm_bindgen(getter_with_clone)]
pub struct Reply {
    /// As in HTTP.
    pub status: u16,
    /// The body's.
    #[wasm_bindgen(js_name = mediaType)]
    pub media_type: String,
    /// As HTTP's `Content-Disposition`.
    pub disposition: Option<String>,
    body: Option<Vec<u8>>,
}

#[wasm_bindgen]
impl Reply {
    /// The body, and then nothing.
    #[wasm_bindgen(js_name = next)]
    pub fn next_piece(&mut self) -> Option<Vec<u8>> {
        self.body.take()
    }
}
