//! Types, values and the parser, below the level of a running script.
#![cfg(not(target_arch = "wasm32"))]

mod conversions;
mod functions;
mod large_inputs;
mod operators;
mod parsing;
mod robustness;
mod splitting;
mod support;
mod xml_schemas;
mod xml_type;
mod xquery;
