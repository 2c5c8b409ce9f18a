//! An ordered map: a B-tree that copies the path to what it changes, if a clone shares that path.

use std::borrow::Borrow;
use std::cmp::Ordering;
use std::mem::replace;
use std::rc::Rc;
use std::slice;

/// The most children of a group.
const WIDTH: usize = 16;

#[derive(Clone)]
pub struct Map<K, V> {
    root: Option<Node<K, V>>,
    len: usize,
}

#[derive(Clone)]
enum Node<K, V> {
    Entry(Rc<(K, V)>),
    /// No key in it is below this one, unless it is the first of its siblings. Groups are never merged: one goes when
    /// it is empty.
    Group(Rc<(K, Vec<Node<K, V>>)>),
}

impl<K, V> Node<K, V> {
    #[inline(always)]
    fn key(&self) -> &K {
        match self {
            Node::Entry(entry) => &entry.0,
            Node::Group(group) => &group.0,
        }
    }
}

/// The child that holds the key, if any does.
fn position<K: Borrow<Q>, V, Q: Ord + ?Sized>(children: &[Node<K, V>], key: &Q) -> usize {
    let (mut low, mut high) = (1, children.len());
    // Queues and logs are busiest at their ends, so those are tried first.
    let mut probe = high - 1;
    while low < high {
        let is_reached = children[probe].key().borrow().cmp(key) != Ordering::Greater;
        let was_last = probe + 1 == children.len();
        if is_reached {
            low = probe + 1
        } else {
            high = probe
        }
        probe = if was_last { 1 } else { (low + high) / 2 };
    }
    low - 1
}

impl<K: Ord + Clone, V: Clone> Node<K, V> {
    fn group(children: Vec<Node<K, V>>) -> Node<K, V> {
        Node::Group(Rc::new((children[0].key().clone(), children)))
    }

    /// Gives back a new sibling to go after this node, if there is no room in it.
    fn insert(&mut self, new: Rc<(K, V)>, replaced: &mut Option<Rc<(K, V)>>) -> Option<Node<K, V>> {
        match self {
            Node::Entry(entry) => match new.0.cmp(&entry.0) {
                Ordering::Less => Some(Node::Entry(replace(entry, new))),
                Ordering::Greater => Some(Node::Entry(new)),
                Ordering::Equal => {
                    *replaced = Some(replace(entry, new));
                    None
                }
            },
            Node::Group(group) => {
                let children = &mut Rc::make_mut(group).1;
                let at = position(children, &new.0);
                let sibling = children[at].insert(new, replaced)?;
                if children.len() < WIDTH {
                    // A copy that a checkpoint goes on to keep should not have doubled its room for one child.
                    if children.len() == children.capacity() {
                        children.reserve_exact(2);
                    }
                    children.insert(at + 1, sibling);
                    return None;
                }
                // Keys that come in order leave full groups behind.
                let kept = if at + 1 == WIDTH { WIDTH } else { WIDTH / 2 };
                let mut moved = children.split_off(kept);
                match (at + 1).checked_sub(kept) {
                    Some(place) => moved.insert(place, sibling),
                    None => children.insert(at + 1, sibling),
                }
                Some(Node::group(moved))
            }
        }
    }
}

/// Takes the key's entry out from among the children, or from further down.
fn remove<K: Clone + Borrow<Q>, V: Clone, Q: Ord + ?Sized>(
    children: &mut Vec<Node<K, V>>,
    key: &Q,
) -> Option<Node<K, V>> {
    let at = position(children, key);
    let Node::Group(group) = &mut children[at] else {
        return (children[at].key().borrow() == key).then(|| children.remove(at));
    };
    let below = &mut Rc::make_mut(group).1;
    let removed = remove(below, key);
    if below.is_empty() {
        children.remove(at);
    }
    removed
}

impl<K, V> Map<K, V> {
    pub fn new() -> Map<K, V> {
        Map { root: None, len: 0 }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn iter(&self) -> Iter<'_, K, V> {
        Iter { here: self.root.as_slice().iter(), above: Vec::new() }
    }

    pub fn keys(&self) -> impl Iterator<Item = &K> {
        self.iter().map(|(key, _)| key)
    }

    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.iter().map(|(_, value)| value)
    }

    pub fn first(&self) -> Option<(&K, &V)> {
        let mut node = self.root.as_ref()?;
        loop {
            match node {
                Node::Entry(entry) => return Some((&entry.0, &entry.1)),
                Node::Group(group) => node = &group.1[0],
            }
        }
    }
}

impl<K: Ord + Clone, V: Clone> Map<K, V> {
    pub fn get<Q: Ord + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        let mut node = self.root.as_ref()?;
        loop {
            match node {
                Node::Entry(entry) => return if entry.0.borrow() == key { Some(&entry.1) } else { None },
                Node::Group(group) => node = &group.1[position(&group.1, key)],
            }
        }
    }

    pub fn contains_key<Q: Ord + ?Sized>(&self, key: &Q) -> bool
    where
        K: Borrow<Q>,
    {
        self.get(key).is_some()
    }

    pub fn get_mut<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<&mut V>
    where
        K: Borrow<Q>,
    {
        let mut node = self.root.as_mut()?;
        loop {
            match node {
                Node::Entry(entry) if entry.0.borrow() != key => return None,
                Node::Entry(entry) => return Some(&mut Rc::make_mut(entry).1),
                Node::Group(group) => {
                    let children = &mut Rc::make_mut(group).1;
                    let at = position(children, key);
                    node = &mut children[at];
                }
            }
        }
    }

    pub fn get_or_default(&mut self, key: K) -> &mut V
    where
        V: Default,
    {
        if !self.contains_key(&key) {
            self.insert(key.clone(), V::default());
        }
        self.get_mut(&key).expect("it has just been inserted")
    }

    /// The last entry whose key is at most `key`.
    pub fn at_or_before(&self, key: &K) -> Option<(&K, &V)> {
        fn search<'a, K: Ord, V>(node: &'a Node<K, V>, key: &K) -> Option<(&'a K, &'a V)> {
            match node {
                Node::Entry(entry) => (entry.0 <= *key).then_some((&entry.0, &entry.1)),
                Node::Group(group) => {
                    group.1[..=position(&group.1, key)].iter().rev().find_map(|child| search(child, key))
                }
            }
        }
        search(self.root.as_ref()?, key)
    }

    /// The entries whose keys are `key` or later.
    pub fn starting_at(&self, key: &K) -> Iter<'_, K, V> {
        let mut entries = self.iter();
        loop {
            match entries.here.as_slice().first() {
                Some(Node::Group(group)) => {
                    entries.here.next();
                    entries.descend(&group.1[position(&group.1, key)..]);
                }
                Some(Node::Entry(entry)) if entry.0 < *key => drop(entries.here.next()),
                _ => return entries,
            }
        }
    }

    pub fn insert(&mut self, key: K, value: V) {
        self.put(Rc::new((key, value)));
    }

    /// Inserts, and gives back the value that the key had.
    pub fn replace(&mut self, key: K, value: V) -> Option<V> {
        Some(Rc::unwrap_or_clone(self.put(Rc::new((key, value)))?).1)
    }

    fn put(&mut self, entry: Rc<(K, V)>) -> Option<Rc<(K, V)>> {
        let mut replaced = None;
        self.root = Some(match self.root.take() {
            None => Node::Entry(entry),
            Some(mut root) => match root.insert(entry, &mut replaced) {
                Some(sibling) => Node::group(vec![root, sibling]),
                None => root,
            },
        });
        self.len += usize::from(replaced.is_none());
        replaced
    }

    pub fn remove<Q: Ord + ?Sized>(&mut self, key: &Q)
    where
        K: Borrow<Q>,
    {
        self.detach(key);
    }

    /// Removes, and gives back the value that the key had.
    pub fn take(&mut self, key: &K) -> Option<V> {
        let Some(Node::Entry(entry)) = self.detach(key) else { return None };
        Some(Rc::unwrap_or_clone(entry).1)
    }

    fn detach<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<Node<K, V>>
    where
        K: Borrow<Q>,
    {
        let removed = match &mut self.root {
            Some(Node::Group(group)) => remove(&mut Rc::make_mut(group).1, key)?,
            Some(Node::Entry(entry)) if entry.0.borrow() == key => self.root.take()?,
            _ => return None,
        };
        self.len -= 1;
        while let Some(Node::Group(group)) = &self.root
            && group.1.len() < 2
        {
            self.root = group.1.first().cloned();
        }
        Some(removed)
    }
}

pub struct Iter<'a, K, V> {
    here: slice::Iter<'a, Node<K, V>>,
    /// What is left of the groups that `here` is in.
    above: Vec<slice::Iter<'a, Node<K, V>>>,
}

impl<'a, K, V> Iter<'a, K, V> {
    fn descend(&mut self, children: &'a [Node<K, V>]) {
        let left = replace(&mut self.here, children.iter());
        if left.len() > 0 {
            self.above.push(left);
        }
    }
}

impl<'a, K, V> Iterator for Iter<'a, K, V> {
    type Item = (&'a K, &'a V);

    fn next(&mut self) -> Option<(&'a K, &'a V)> {
        loop {
            match self.here.next() {
                Some(Node::Entry(entry)) => return Some((&entry.0, &entry.1)),
                Some(Node::Group(group)) => self.descend(&group.1),
                None => self.here = self.above.pop()?,
            }
        }
    }
}

impl<'a, K, V> IntoIterator for &'a Map<K, V> {
    type Item = (&'a K, &'a V);
    type IntoIter = Iter<'a, K, V>;

    fn into_iter(self) -> Iter<'a, K, V> {
        self.iter()
    }
}

impl<K, V> Default for Map<K, V> {
    fn default() -> Map<K, V> {
        Map::new()
    }
}

impl<K: Ord + Clone, V: Clone> FromIterator<(K, V)> for Map<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Map<K, V> {
        let mut map = Map::new();
        for (key, value) in entries {
            map.insert(key, value);
        }
        map
    }
}
