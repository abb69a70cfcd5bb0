//! The user's own engines: which there are, and running them for the app.
//!
//! Only `chuhe engines` and the engines' folder say which programs are run. No request does, and
//! no backup, since restoring one is a request.

mod entry;
mod folder;
mod options;
mod pool;
mod registry;
mod routes;
mod trial;

pub use chuhe_app::own_engine::EngineTrouble;
pub use entry::Entry;
pub use options::OptionChanges;
pub(crate) use pool::Pool;
pub use registry::{Registry, RegistryError};
pub(crate) use routes::routes;
pub use trial::Profile;
