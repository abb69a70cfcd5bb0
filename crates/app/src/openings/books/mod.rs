//! Users' opening books: making one from a search of the library, and looking into one.

mod making;
mod reading;
mod shelf;

use crate::route::Route;

pub(crate) use self::reading::BookRefusal;

crate::export_typescript!("openings":
    making::BookProgress, making::BookShape, reading::BookRefusal, reading::BookRow,
    reading::OpenedBook,
);

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::new("POST /openings/made", making::make),
        Route::new("POST /openings/made/{id}/file", making::hand_over),
        Route::new("POST /openings/books", reading::open),
        Route::new("GET /openings/books/{id}", reading::moves),
        Route::new("DELETE /openings/books/{id}", reading::close),
    ]
}
