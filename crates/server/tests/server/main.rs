//! The program, tested from outside through its sockets.
#![cfg(unix)]

mod limits;
mod play;
mod shared;
mod site;
#[path = "../support/mod.rs"]
mod support;
