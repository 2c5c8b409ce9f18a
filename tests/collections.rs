//! The shared collections behave as the standard ones do, and a clone is untouched by what happens afterwards.
#![cfg(not(target_arch = "wasm32"))]

use std::collections::BTreeMap;

use brokerlab::collections::{List, Map};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Adds or removes a run of keys, since runs are what fill and empty whole groups.
fn edits() -> impl Strategy<Value = Vec<(bool, u16, u16)>> {
    prop::collection::vec((any::<bool>(), 0..900_u16, prop_oneof![Just(1), 1..400_u16]), 0..40)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn a_map_is_a_btree_map(edits in edits(), stride in prop::sample::select(vec![1, 37, 1008])) {
        let (mut map, mut model, mut clones) = (Map::new(), BTreeMap::new(), Vec::new());
        for (value, (adds, first, count)) in edits.into_iter().enumerate() {
            clones.push((map.clone(), model.clone()));
            for key in (first..first + count).map(|n| u32::from(n) * stride % 1009) {
                match adds {
                    true => prop_assert_eq!(map.replace(key, value), model.insert(key, value)),
                    false => prop_assert_eq!(map.take(&key), model.remove(&key)),
                }
            }
            *map.get_or_default(first.into()) += 1;
            *model.entry(first.into()).or_default() += 1;
        }
        clones.push((map, model));
        for (map, model) in clones {
            prop_assert!(map.iter().eq(&model));
            prop_assert_eq!((map.len(), map.first()), (model.len(), model.first_key_value()));
            for key in (0..1020).step_by(17) {
                prop_assert_eq!(map.get(&key), model.get(&key));
                prop_assert_eq!(map.at_or_before(&key), model.range(..=key).next_back());
                prop_assert!(map.starting_at(&key).take(20).eq(model.range(key..).take(20)));
            }
        }
    }

    #[test]
    fn a_list_is_a_vec(edits in edits()) {
        let (mut list, mut model, mut clones) = (List::default(), Vec::new(), Vec::new());
        for (adds, first, count) in edits {
            clones.push((list.clone(), model.clone()));
            for item in first..first + count {
                if adds {
                    list.push(item);
                    model.push(item);
                } else {
                    prop_assert_eq!(list.pop(), model.pop());
                }
            }
        }
        clones.push((list, model));
        for (list, model) in clones {
            prop_assert!(list.iter().eq(&model) && list.iter().rev().eq(model.iter().rev()));
            prop_assert_eq!((list.len(), list.last(), list.get(model.len())), (model.len(), model.last(), None));
        }
    }
}
