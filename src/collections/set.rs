//! An ordered set.

use super::Map;

#[derive(Clone)]
pub struct Set<T>(Map<T, ()>);

impl<T> Default for Set<T> {
    fn default() -> Set<T> {
        Set(Map::new())
    }
}

impl<T: Ord + Clone> Set<T> {
    pub fn contains(&self, member: &T) -> bool {
        self.0.contains_key(member)
    }

    pub fn insert(&mut self, member: T) {
        self.0.insert(member, ());
    }

    pub fn remove(&mut self, member: &T) {
        self.0.remove(member);
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.keys()
    }

    /// The members that are `first` or later.
    pub fn starting_at(&self, first: &T) -> impl Iterator<Item = &T> + use<'_, T> {
        self.0.starting_at(first).map(|(member, ())| member)
    }
}
