//! Starting and running the server.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use chuhe_app::host::Visitor;
use chuhe_store::{StoreError, folder};

use crate::api::Api;
use crate::engines::{Pool, Registry};
use crate::host::NativeHost;
use crate::lan;
use crate::listener::Listener;
use crate::rooms::Tables;
use crate::searches::Lanes;
use crate::store::Store;

/// Searches run on the runtime's threads, and recurse deeply.
const STACK_BYTES: usize = 16 << 20;
/// Enough for every connection and socket that the server admits.
const OPEN_FILES: u64 = 8192;
const OWNER_ADDRESS: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

/// How to start a [`Server`]. The default serves this computer only, from the user's data folder.
#[derive(Clone, Debug)]
pub struct Options {
    port: u16,
    data_folder: Option<PathBuf>,
    guests: Guests,
    site: Option<String>,
}

#[derive(Clone, Copy, Debug)]
enum Guests {
    None,
    Nearby,
    At(IpAddr),
}

impl Default for Options {
    fn default() -> Self {
        Self { port: Self::DEFAULT_PORT, data_folder: None, guests: Guests::None, site: None }
    }
}

impl Options {
    /// Nine files, ten ranks.
    pub const DEFAULT_PORT: u16 = 9010;

    /// The port to try first. If it is taken, or is 0, a free one is used.
    #[must_use]
    pub fn port(self, port: u16) -> Self {
        Self { port, ..self }
    }

    /// The folder that games are kept in. It is made if it does not exist.
    #[must_use]
    pub fn data_folder(self, folder: impl Into<PathBuf>) -> Self {
        Self { data_folder: Some(folder.into()), ..self }
    }

    /// Lets guests do lessons and join games by secret links, at `address` or else at this
    /// computer's address on the local network.
    #[must_use]
    pub fn lan(self, address: Option<IpAddr>) -> Self {
        Self { guests: address.map_or(Guests::Nearby, Guests::At), ..self }
    }

    /// The address of a Chuhe site, such as `https://example.org/chuhe/`. Links to positions and
    /// games then lead there, and so open for people who cannot reach this computer.
    #[must_use]
    pub fn site(self, address: impl Into<String>) -> Self {
        Self { site: Some(address.into()), ..self }
    }
}

/// Why a [`Server`] could not start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The data folder cannot be used.
    #[error(transparent)]
    Store(#[from] StoreError),
    /// The address is not this computer's, or may not be used.
    #[error("cannot listen on {0}")]
    Listen(SocketAddr, #[source] io::Error),
    /// Guests were to be let in, but this computer is on no network.
    #[error("this computer is on no local network; connect it, or name its address after --lan")]
    NoNetwork,
    /// The address given for guests is not one that could go into a link.
    #[error("guests cannot come in at {0}; name this computer's address on the local network")]
    GuestAddress(IpAddr),
    /// The site's address is not that of a folder on the web.
    #[error("`{0}` is not a site's address; give one like https://example.org/chuhe/")]
    Site(String),
}

/// The app's server, listening but not yet answering.
pub struct Server {
    api: Api,
    owner: Listener,
    guests: Option<Listener>,
    data_folder: PathBuf,
}

impl Server {
    /// Opens the data folder and starts to listen.
    pub fn bind(options: Options) -> Result<Self, StartError> {
        let guest_address = match options.guests {
            Guests::None => None,
            Guests::Nearby => Some(lan::own_address().ok_or(StartError::NoNetwork)?),
            Guests::At(address) if address.is_unspecified() || address == OWNER_ADDRESS => {
                return Err(StartError::GuestAddress(address));
            }
            Guests::At(address) => Some(address),
        };
        let site = options.site.map(site_folder).transpose()?;
        let data_folder = options.data_folder.map_or_else(folder::default, Ok)?;
        let store = Store::open(&data_folder)?;
        let owner = listen(OWNER_ADDRESS, options.port)?;
        let guests =
            guest_address.map(|address| listen(address, owner.address.port())).transpose()?;
        let api = Api::new(NativeHost {
            store,
            lanes: Lanes::new(&chuhe_tables::Tables::in_folder(data_folder.join("tables"))),
            engines: Pool::new(Registry::at(&data_folder)),
            tables: Tables::default(),
            guest_address: guests.as_ref().map(|guests| guests.address),
            site,
        });
        Ok(Self { api, owner, guests, data_folder })
    }

    /// Where the app is served to this computer.
    pub fn address(&self) -> SocketAddr {
        self.owner.address
    }

    /// Where guests come in, if they may.
    pub fn guest_address(&self) -> Option<SocketAddr> {
        self.api.host.guest_address
    }

    /// The folder that games are kept in.
    pub fn data_folder(&self) -> &std::path::Path {
        &self.data_folder
    }

    /// Opens the app in the user's browser.
    pub fn open_browser(&self) -> io::Result<()> {
        open::that_detached(format!("http://{}/", self.address()))
    }

    /// Serves until the process ends. Every move is saved as it is made, so it may end at any time.
    pub fn run(self) -> io::Result<()> {
        let Self { api, owner, guests, .. } = self;
        // Some systems start a program with room for only 256. Without more, fewer pages fit.
        let _ = rlimit::increase_nofile_limit(OPEN_FILES);
        let mut runtime = tokio::runtime::Builder::new_multi_thread();
        runtime.enable_all().thread_stack_size(STACK_BYTES).build()?.block_on(async {
            let owner = owner.serve(&api, Visitor::Owner);
            match guests {
                Some(guests) => {
                    tokio::try_join!(owner, guests.serve(&api, Visitor::Guest)).map(drop)
                }
                None => owner.await,
            }
        })
    }
}

/// The address of the site's folder, from that or from the address of any of its pages.
fn site_folder(address: String) -> Result<String, StartError> {
    let page = address.trim().split(['#', '?']).next().unwrap_or_default();
    let folder = page.trim_end_matches("index.html").trim_end_matches('/');
    match folder.split_once("://") {
        Some(("http" | "https", place))
            if !place.is_empty() && !place.contains(char::is_whitespace) =>
        {
            Ok(format!("{folder}/"))
        }
        _ => Err(StartError::Site(address)),
    }
}

fn listen(address: IpAddr, port: u16) -> Result<Listener, StartError> {
    Listener::bind(address, port).map_err(|error| StartError::Listen((address, port).into(), error))
}
