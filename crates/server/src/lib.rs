//! The server behind the Chuhe app.
