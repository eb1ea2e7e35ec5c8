//! The Klondike core: natively, at the command line, and in other people's tools.

mod commands;
mod games;
mod native;
mod tools;
