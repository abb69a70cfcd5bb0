//! A response, as JavaScript takes it.

use std::rc::Rc;

use chuhe_app::room::to_json;
use chuhe_app::route::{Content, Response};
use chuhe_app::solo::{Order, Solo};
use wasm_bindgen::prelude::*;

/// Freeing it ends any work that its body is waiting for.
#[wasm_bindgen(getter_with_clone)]
pub struct Reply {
    /// As in HTTP.
    pub status: u16,
    /// Empty where there is no body.
    #[wasm_bindgen(js_name = mediaType)]
    pub media_type: String,
    /// As HTTP's `Content-Disposition`.
    pub disposition: Option<String>,
    /// The JSON of an order, if the real reply is to come from another Worker.
    pub errand: Option<String>,
    host: Rc<Solo>,
    content: Option<Content>,
}

impl Reply {
    pub(crate) fn new(host: Rc<Solo>, response: Response) -> Self {
        let errand = match &response.content {
            Content::Errand(errand) => Some(to_json(&Order::from(&**errand))),
            _ => None,
        };
        let (media_type, disposition) = (response.media_type.into(), response.disposition());
        Self {
            status: response.status,
            media_type,
            disposition,
            errand,
            host,
            content: Some(response.content),
        }
    }
}

#[wasm_bindgen]
impl Reply {
    /// The next piece of the body.
    #[wasm_bindgen(js_name = next)]
    pub fn next_piece(&mut self) -> Result<Option<Vec<u8>>, JsValue> {
        match self.content.take() {
            Some(Content::Whole(bytes)) => Ok(Some(bytes).filter(|bytes| !bytes.is_empty())),
            Some(Content::Pieces(mut pieces)) => {
                let piece = pieces.next(&*self.host).map_err(crate::thrown)?;
                self.content = piece.is_some().then_some(Content::Pieces(pieces));
                Ok(piece)
            }
            _ => Ok(None),
        }
    }
}
