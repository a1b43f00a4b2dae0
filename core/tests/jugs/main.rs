//! The jug rules and searches.

mod avoid;
mod plain;
mod rules;
mod searches;
