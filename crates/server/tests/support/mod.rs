//! Real server processes on loopback, and clients of them. The benchmark uses these too.

mod client;
mod postgres;
mod server;

pub use client::{Client, new_room};
pub use postgres::Postgres;
pub use server::{Server, sqlite_in};
