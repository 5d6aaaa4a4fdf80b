//! The Inarow app. Its Rust interface is internal: it is public for the two entry points and
//! the component tests. docs/architecture.md is the map.

pub mod app;
pub mod components;
pub mod controller;
pub mod pages;
pub mod platform;
mod reactive;
#[path = "../locales/mod.rs"]
pub mod text;
