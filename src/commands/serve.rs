//! `chuhe serve`.

use std::io::{self, Write};
use std::net::IpAddr;
use std::path::PathBuf;

use chuhe_server::{Import, Options, Server};

/// Opens the app in the browser
#[derive(clap::Args)]
pub struct Args {
    /// The port; a free one is used if it is taken, or is 0
    #[arg(long, value_name = "N", default_value_t = Options::DEFAULT_PORT)]
    port: u16,

    /// Leaves the browser alone
    #[arg(long)]
    no_open: bool,

    /// Where games are kept [default: chuhe in the user's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,

    /// Opens lessons, and games by secret links, to the local network, optionally at this address
    #[arg(long, value_name = "ADDRESS")]
    lan: Option<Option<IpAddr>>,

    /// A Chuhe site's address, which links to positions and games then lead to
    #[arg(long, value_name = "URL")]
    site: Option<String>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut options = Options::default().port(args.port);
    if let Some(folder) = args.data {
        options = options.data_folder(folder);
    }
    if let Some(address) = args.lan {
        options = options.lan(address);
    }
    if let Some(address) = args.site {
        options = options.site(address);
    }
    let server = Server::bind(options)?;

    let mut notes = Vec::new();
    // Games can be played all the same, and the library's page tries again.
    if let Err(why) = super::import::upgrade(&mut Import::open(Some(server.data_folder()))?) {
        notes.push(format!("The library is not fully upgraded: {why}."));
    }
    if ![0, server.address().port()].contains(&args.port) {
        notes.push(format!("Port {} is taken, so another is used.", args.port));
    }
    if let Some(address) = server.guest_address() {
        notes.push(format!(
            "Friends come in at {address}, by the links that each game shows. Lessons need no link."
        ));
    }
    notes.push(format!("Games are kept in {}. Stop with Ctrl+C.", server.data_folder().display()));
    if !args.no_open && server.open_browser().is_err() {
        notes.push("No browser could be started; open the address above in one.".into());
    }
    // The app is of use even if nobody reads this.
    let _ = writeln!(io::stdout(), "Chuhe is at http://{}/", server.address());
    notes.into_iter().for_each(crate::terminal::say);
    Ok(server.run()?)
}
