//! The exact equity of every class of hand against every other, and how often they tie.

use std::sync::LazyLock;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::matchup::{self, BOARDS};
use crate::poker::{HandClass, HoleCards};
use crate::text::joined;

pub static EQUITIES: LazyLock<EquityTable> =
    LazyLock::new(|| EquityTable::read(include_str!("../../../assets/equity.txt")));

/// The chance that two classes tie.
pub static TIES: LazyLock<Vec<[f64; HandClass::COUNT]>> = LazyLock::new(|| {
    let mut rows = vec![[0.0; HandClass::COUNT]; HandClass::COUNT];
    for (ours, theirs, ties) in counts(include_str!("../../../assets/ties.txt")) {
        let chance = ties / (f64::from(BOARDS) * EQUITIES.row(ours)[theirs].deals);
        (rows[ours][theirs], rows[theirs][ours]) = (chance, chance);
    }
    rows
});

/// What a table counts, over all boards.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Count {
    Points,
    Ties,
}

impl Count {
    pub const fn heading(self) -> &'static str {
        match self {
            Self::Points => {
                "# Made by `upcard equity-table`. Each line is one deal of a class against each earlier class: two points for every\n\
                 # win and one for every tie, over all of that class's deals and all boards."
            }
            Self::Ties => {
                "# Made by `upcard equity-table ties`. Each line is one deal of a class against each class up to its own: the\n\
                 # ties over all of that class's deals and all boards."
            }
        }
    }

    /// A class's line of the table, from scratch.
    pub fn line(self, class: HandClass) -> String {
        let ours = class.example();
        let (count, classes): (fn(_) -> _, _) = match self {
            Self::Points => (matchup::points, class.index()),
            Self::Ties => (matchup::ties, class.index() + 1),
        };
        let total = |other: HandClass| {
            let mut known = FxHashMap::default();
            let matchups = other
                .deals()
                .filter(|theirs| theirs.bits() & ours.bits() == 0)
                .map(|theirs| matchup::plainest([ours, theirs]));
            matchups
                .map(|hands| *known.entry(hands).or_insert_with(|| count(hands)))
                .sum::<u32>()
                .to_string()
        };
        let others: Vec<HandClass> = HandClass::all().take(classes).collect();
        joined(
            [class.to_string()]
                .into_iter()
                .chain(others.into_par_iter().map(total).collect::<Vec<_>>()),
            " ",
        )
    }
}

/// The numbers of a table's text, each with the index of its line and of its column.
pub fn counts(text: &str) -> impl Iterator<Item = (usize, usize, f64)> {
    text.lines()
        .filter(|line| !line.starts_with('#'))
        .enumerate()
        .flat_map(|(row, line)| {
            let numbers = line
                .split_ascii_whitespace()
                .skip(1)
                .map_while(|number| number.parse::<u32>().ok());
            numbers
                .enumerate()
                .map(move |(column, number)| (row, column, number.into()))
        })
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Meeting {
    /// How many deals of the other class are possible beside one deal of this.
    pub deals: f64,
    pub equity: f64,
}

#[derive(Debug)]
pub struct EquityTable(Vec<[Meeting; HandClass::COUNT]>);

impl EquityTable {
    fn read(text: &str) -> Self {
        let mut rows = vec![
            [Meeting {
                deals: 0.0,
                equity: 0.5
            }; HandClass::COUNT];
            HandClass::COUNT
        ];
        let deals: Vec<(u64, usize)> = HoleCards::all()
            .map(|hand| (hand.bits(), hand.class().index()))
            .collect();
        for (row, class) in rows.iter_mut().zip(HandClass::all()) {
            let bits = class.example().bits();
            deals
                .iter()
                .filter(|(theirs, _)| theirs & bits == 0)
                .for_each(|&(_, theirs)| row[theirs].deals += 1.0);
        }
        for (ours, theirs, points) in counts(text) {
            let equity = points / (2.0 * f64::from(BOARDS) * rows[ours][theirs].deals);
            (rows[ours][theirs].equity, rows[theirs][ours].equity) = (equity, 1.0 - equity);
        }
        Self(rows)
    }

    /// The meetings of the class at this index with each class.
    pub fn row(&self, class: usize) -> &[Meeting; HandClass::COUNT] {
        &self.0[class]
    }

    /// The weighted number of deals that one deal of `class` meets, and its share of their pots.
    pub fn totals(&self, class: HandClass, weights: &[f64; HandClass::COUNT]) -> (f64, f64) {
        let meetings = self.row(class.index()).iter().zip(weights);
        meetings.fold((0.0, 0.0), |(met, won), (meeting, weight)| {
            (
                met + weight * meeting.deals,
                won + weight * meeting.deals * meeting.equity,
            )
        })
    }
}
