//! Openings: their names, the masters' games, the computer's repertoire, and users' books.

mod books;
mod masters;
mod names;
mod repertoire;

pub(crate) use self::books::BookRefusal;
pub use self::masters::{Packer, master_lines};
pub use self::names::name;
pub(crate) use self::repertoire::book_move;
pub use self::repertoire::repertoire_of;
use crate::route::Route;

pub(crate) fn routes() -> Vec<Route> {
    let mut routes = vec![
        Route::new("GET /openings/names/{id}", names::all).for_guests_too(),
        Route::new("GET /openings/masters", masters::explore),
    ];
    routes.extend(books::routes());
    routes
}

#[cfg(test)]
mod tests;
