//! What all requests and rooms share.

use std::net::SocketAddr;

use chuhe_app::error::ApiError;
use chuhe_app::host::{Host, HostFacts, Loan};
use chuhe_app::own_engine::OwnEngines;
use chuhe_store::database::Database;
use chuhe_store::error::Error;
use chuhe_store::played::Change;

use crate::engines::Pool;
use crate::rooms::Tables;
use crate::searches::Lanes;
use crate::store::Store;

pub(crate) struct NativeHost {
    pub(crate) store: Store,
    pub(crate) lanes: Lanes,
    pub(crate) engines: Pool,
    pub(crate) tables: Tables,
    /// Where guests come in, if they may.
    pub(crate) guest_address: Option<SocketAddr>,
    pub(crate) site: Option<String>,
}

impl Host for NativeHost {
    fn connection(&self, database: Database) -> Result<Loan<'_>, ApiError> {
        Ok(Box::new(self.store.lend(database)?))
    }

    fn save(&self, change: Change) -> Result<(), Error> {
        self.store.games_writer.write(change).blocking_recv().map_err(Error::failed)?
    }

    fn game_changed(&self, id: &str) {
        self.tables.reload(id);
    }

    fn own_engines(&self) -> Result<&dyn OwnEngines, ApiError> {
        Ok(&self.engines)
    }

    fn facts(&self) -> HostFacts {
        HostFacts {
            is_native: true,
            has_guests: self.guest_address.is_some(),
            site: self.site.clone(),
            live_games: self.tables.count(),
        }
    }
}
