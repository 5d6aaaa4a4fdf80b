//! The Inarow app.
