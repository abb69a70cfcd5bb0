//! The commands. Each module has its arguments, `Args`, and a `run` that takes them.

macro_rules! commands {
    ($($variant:ident => $module:ident,)*) => {
        #[derive(clap::Subcommand)]
        pub enum Command {
            $($variant($module::Args),)*
        }

        impl Command {
            pub fn run(self) -> anyhow::Result<()> {
                match self {
                    $(Command::$variant(args) => $module::run(args),)*
                }
            }
        }
    };
}

pub mod bench;
pub mod book;
pub mod completions;
pub mod convert;
pub mod ending;
pub mod engines;
pub mod import;
pub mod judge;
pub mod lab;
pub mod matches;
pub mod perft;
pub mod render;
pub mod review;
pub mod serve;
pub mod solve;
pub mod train;

commands! {
    Serve => serve,
    Judge => judge,
    Render => render,
    Convert => convert,
    Review => review,
    Solve => solve,
    Ending => ending,
    Train => train,
    Import => import,
    Book => book,
    Engines => engines,
    Perft => perft,
    Match => matches,
    Lab => lab,
    Bench => bench,
    Completions => completions,
}
