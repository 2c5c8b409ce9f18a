//! Collections whose clones share their memory, so that a checkpoint or a backup is cheap.
//!
//! They are small on purpose: each is compiled again for every type that it holds, and is part of the download.

mod list;
mod map;
mod set;

pub use list::List;
pub use map::Map;
pub use set::Set;
