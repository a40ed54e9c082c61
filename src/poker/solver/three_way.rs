//! The chance of beating two ranges at once, which is more than the product of the chances against each: the board
//! that helps a hand against one helps it against the other.

use std::sync::LazyLock;

use multiversion::multiversion;

use super::PerClass;
use super::opponent_range::OpponentRange;
use crate::poker::equity::EQUITIES;
use crate::poker::equity::three_way::{KINDS, kind_of, pairs, shares};
use crate::poker::{HandClass, HoleCards};

/// For some kinds of opponent, the number of deals that each class meets, and its share of their pots.
#[derive(Debug)]
struct Meetings {
    met: Vec<PerClass>,
    won: Vec<PerClass>,
}

impl Meetings {
    #[inline(always)]
    fn equity(&self, weights: &[(usize, f32)]) -> PerClass {
        PerClass::blend(&self.won, weights).over(&PerClass::blend(&self.met, weights))
    }
}

static KIND_OF_CLASS: LazyLock<Vec<(usize, f32)>> = LazyLock::new(|| {
    let deals_of = |kind| {
        HoleCards::all()
            .filter(|hand| kind_of(hand.class()) == kind)
            .count() as f32
    };
    let deals: Vec<f32> = (0..KINDS.len()).map(deals_of).collect();
    HandClass::all()
        .map(|class| {
            (
                kind_of(class),
                f32::from(class.combinations()) / deals[kind_of(class)],
            )
        })
        .collect()
});

static ONE_KIND: LazyLock<Meetings> = LazyLock::new(|| {
    let row = |kind: usize, part: fn((f64, f64)) -> f64| {
        let members = std::array::from_fn(|class| f64::from(KIND_OF_CLASS[class].0 == kind));
        PerClass::from_fn(|ours| part(EQUITIES.totals(ours, &members)) as f32)
    };
    let rows = |part| (0..KINDS.len()).map(|kind| row(kind, part)).collect();
    Meetings {
        met: rows(|(met, _)| met),
        won: rows(|(_, won)| won),
    }
});

static TWO_KINDS: LazyLock<Meetings> = LazyLock::new(|| {
    let deals: Vec<_> = HandClass::all().map(deals_beside).collect();
    let met: Vec<_> = pairs()
        .map(|[a, b]| PerClass::from_fn(|ours| deals[ours.index()][a][b]))
        .collect();
    let won = met
        .iter()
        .zip(shares())
        .map(|(met, shares)| PerClass::from_fn(|ours| met[ours] * shares[ours.index()] as f32));
    Meetings {
        won: won.collect(),
        met,
    }
});

/// The ways to deal two opponents each two kinds of hand, beside one deal of a class.
fn deals_beside(ours: HandClass) -> [[f32; KINDS.len()]; KINDS.len()] {
    let others = HoleCards::all().filter(|hand| hand.bits() & ours.example().bits() == 0);
    let (mut of_kind, mut with_card) = ([0.0; KINDS.len()], [[0.0; KINDS.len()]; 52]);
    for hand in others {
        let (kind, _) = KIND_OF_CLASS[hand.class().index()];
        of_kind[kind] += 1.0;
        hand.cards()
            .iter()
            .for_each(|card| with_card[card.index()][kind] += 1.0);
    }
    let sharing = |a: usize, b: usize| {
        with_card
            .iter()
            .map(|kinds: &[f32; _]| kinds[a] * kinds[b])
            .sum::<f32>()
    };
    // The same deal for both shares two cards, and is taken out twice.
    std::array::from_fn(|a| {
        std::array::from_fn(|b| {
            of_kind[a] * of_kind[b] - sharing(a, b) + if a == b { of_kind[a] } else { 0.0 }
        })
    })
}

/// What to add to the product of each class's equities against two ranges, to get its share against both. It is
/// worked out by kinds of hand on both sides of the difference, so that most of their coarseness cancels.
#[multiversion(targets("x86_64+avx2"))]
pub fn beyond_product(first: &OpponentRange, second: &OpponentRange) -> PerClass {
    let [first, second] = [first, second].map(|belief| {
        let mut kinds: [(usize, f32); KINDS.len()] = std::array::from_fn(|kind| (kind, 1e-4));
        KIND_OF_CLASS
            .iter()
            .zip(belief.range.figures())
            .for_each(|(&(kind, part), weight)| kinds[kind].1 += part * weight);
        kinds
    });
    let weight = |[a, b]: [usize; 2]| {
        first[a].1 * second[b].1
            + if a == b {
                0.0
            } else {
                first[b].1 * second[a].1
            }
    };
    let both: Vec<(usize, f32)> = pairs()
        .map(weight)
        .enumerate()
        .filter(|&(_, weight)| weight > 5e-3)
        .collect();
    let product = ONE_KIND.equity(&first).times(&ONE_KIND.equity(&second));
    TWO_KINDS
        .equity(&both)
        .zip(&product, |joint, product| joint - product)
}
