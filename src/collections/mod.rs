//! Collections whose clones share their memory, so that a checkpoint or a backup is cheap.
//!
//! A library would do, but each collection is compiled again for every type that it holds, and is part of the download.
//! These also give a removed value back without copying it, which every commit and every RECEIVE needs.

mod list;
mod map;
mod set;

pub use list::List;
pub use map::Map;
pub use set::Set;
