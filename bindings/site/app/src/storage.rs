//! Giving SQLite the files that the browser keeps for this site.

use chuhe_app::error::{ApiError, ErrorCode};
use chuhe_store::database::Database;
use js_sys::Reflect;
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_vfs::sahpool::{self, OpfsSAHError, OpfsSAHPoolCfgBuilder};

/// Each database has a log, and a journal while it is made.
const FILES: usize = 3 * Database::ALL.len();

pub(crate) async fn install(folder: &str) -> Result<(), ApiError> {
    let pool = OpfsSAHPoolCfgBuilder::new().directory(folder).initial_capacity(FILES).build();
    let pool = sahpool::install::<WasmOsCallback>(&pool, true).await.map_err(refusal)?;
    // A tab that was killed on its first visit may have made only some.
    pool.ensure_capacity(FILES).await.map_err(refusal)
}

fn refusal(error: OpfsSAHError) -> ApiError {
    let exception = match &error {
        OpfsSAHError::Opfs { value, .. } => Reflect::get(value, &"name".into()).ok(),
        _ => None,
    };
    let code = match (exception.and_then(|name| name.as_string()).as_deref(), &error) {
        // Safari throws the second for a file that another Worker has open.
        (Some("NoModificationAllowedError" | "InvalidStateError"), _) => ErrorCode::Busy,
        (Some("QuotaExceededError"), _) => ErrorCode::DiskFull,
        // The second is Safari's in a private window.
        (Some("SecurityError" | "UnknownError"), _) | (_, OpfsSAHError::NotSupported) => {
            ErrorCode::Forbidden
        }
        _ => ErrorCode::Store,
    };
    ApiError::new(code, format!("cannot use the browser's storage: {error}"))
}
