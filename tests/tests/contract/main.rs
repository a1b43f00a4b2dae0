//! What the API promises, checked over real HTTP. Every JSON answer is also held against the
//! OpenAPI document.

mod advice;
mod boosters;
mod cache;
mod client;
mod daily;
mod errors;
mod further_rules;
mod graph;
mod input;
mod jugs;
mod languages;
mod levels;
mod limits;
mod luck;
mod parse;
mod play;
mod reasons;
mod screenshots;
mod solve;
mod special_cups;
mod special_pictures;
mod studio;
