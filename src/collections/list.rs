//! A list that grows and shrinks at its end. A clone copies only the last few items.

use std::iter::Rev;
use std::ops::Range;
use std::rc::Rc;

const CHUNK: usize = 64;

#[derive(Clone)]
pub struct List<T> {
    /// Full chunks, if there have been any.
    earlier: Option<Rc<Vec<Rc<Vec<T>>>>>,
    latest: Vec<T>,
}

impl<T> Default for List<T> {
    fn default() -> List<T> {
        List { earlier: None, latest: Vec::new() }
    }
}

impl<T: Clone> List<T> {
    fn chunks(&self) -> &[Rc<Vec<T>>] {
        self.earlier.as_ref().map_or(&[], |chunks| chunks)
    }

    pub fn len(&self) -> usize {
        self.chunks().len() * CHUNK + self.latest.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn get(&self, index: usize) -> Option<&T> {
        match self.chunks().get(index / CHUNK) {
            Some(chunk) => chunk.get(index % CHUNK),
            None => self.latest.get(index - self.chunks().len() * CHUNK),
        }
    }

    pub fn last(&self) -> Option<&T> {
        self.get(self.len().checked_sub(1)?)
    }

    /// Oldest first.
    pub fn iter(&self) -> Iter<'_, T> {
        Iter { list: self, left: 0..self.len() }
    }

    /// All but the `skipped` oldest.
    pub fn latest_first(&self, skipped: usize) -> Rev<Iter<'_, T>> {
        Iter { list: self, left: skipped..self.len() }.rev()
    }

    pub fn push(&mut self, item: T) {
        if self.latest.len() == CHUNK {
            Rc::make_mut(self.earlier.get_or_insert_default())
                .push(Rc::new(std::mem::take(&mut self.latest)));
        }
        self.latest.push(item);
    }

    pub fn pop(&mut self) -> Option<T> {
        if self.latest.is_empty() {
            self.latest = Rc::unwrap_or_clone(Rc::make_mut(self.earlier.as_mut()?).pop()?);
        }
        self.latest.pop()
    }
}

pub struct Iter<'a, T> {
    list: &'a List<T>,
    left: Range<usize>,
}

impl<'a, T: Clone> Iterator for Iter<'a, T> {
    type Item = &'a T;

    fn next(&mut self) -> Option<&'a T> {
        self.list.get(self.left.next()?)
    }
}

impl<T: Clone> DoubleEndedIterator for Iter<'_, T> {
    fn next_back(&mut self) -> Option<Self::Item> {
        self.list.get(self.left.next_back()?)
    }
}

impl<'a, T: Clone> IntoIterator for &'a List<T> {
    type Item = &'a T;
    type IntoIter = Iter<'a, T>;

    fn into_iter(self) -> Iter<'a, T> {
        self.iter()
    }
}

impl<T: Clone> FromIterator<T> for List<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> List<T> {
        let mut list = List::default();
        for item in items {
            list.push(item);
        }
        list
    }
}
