//! Stable sorts that share one compiled copy of the algorithm.
//!
//! The standard library compiles its whole sort again for every closure that it is given, and those copies
//! were a tenth of the release build. Only the engines' inner loops need that speed, and they call it directly.

use std::cmp::Ordering;

pub trait SharedSort<T> {
    /// Like [`slice::sort_by`].
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Like [`slice::sort_by_cached_key`].
    fn order_by_key<K: Ord>(&mut self, key_of: impl FnMut(&T) -> K);
}

impl<T> SharedSort<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let swaps = sorting_swaps(self.len(), &|a, b| compare(&self[a], &self[b]));
        apply_swaps(self, &swaps);
    }

    fn order_by_key<K: Ord>(&mut self, key_of: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key_of).collect();
        let swaps = sorting_swaps(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
        apply_swaps(self, &swaps);
    }
}

/// For each place in turn, the place to swap it with so that a list ends up sorted. `compare` takes the
/// places of two items in the list as it is now.
fn sorting_swaps(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..len).collect();
    sources.sort_by(|&a, &b| compare(a, b));

    for place in 0..len {
        // An item from an earlier place has been swapped away by then, so follow it.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

fn apply_swaps<T>(items: &mut [T], swaps: &[usize]) {
    for (place, &source) in swaps.iter().enumerate() {
        items.swap(place, source);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn they_sort_as_the_standard_library_does(items: Vec<(u8, u8)>) {
            let key_of = |item: &(u8, u8)| item.0 % 8;
            let mut expected = items.clone();
            expected.sort_by_key(key_of);

            let mut by_key = items.clone();
            by_key.order_by_key(key_of);
            prop_assert_eq!(&by_key, &expected);

            let mut by_comparison = items;
            by_comparison.order_by(|a, b| key_of(a).cmp(&key_of(b)));
            prop_assert_eq!(&by_comparison, &expected);
        }
    }
}
