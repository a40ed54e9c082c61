//! The built-in tables of exact pre-flop equities and ties, for every class against every other.

use std::sync::LazyLock;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::matchup::{self, BOARDS, MAX_POINTS};
use crate::poker::{HandClass, HoleCards};

pub static EQUITIES: LazyLock<EquityTable> =
    LazyLock::new(|| EquityTable::parse(include_str!("../../../assets/equity.txt")));

/// The probability that two classes tie, by their indices.
pub static TIES: LazyLock<Vec<[f64; HandClass::COUNT]>> =
    LazyLock::new(|| parse_ties(include_str!("../../../assets/ties.txt")));

/// One class against another.
#[derive(Debug, Clone, Copy, Default)]
pub struct ClassMatchup {
    /// How many combos of the other class can be dealt beside one combo of this class.
    pub combos: f64,
    pub equity: f64,
}

#[derive(Debug)]
pub struct EquityTable(Vec<[ClassMatchup; HandClass::COUNT]>);

impl EquityTable {
    fn parse(text: &str) -> Self {
        // The file leaves out each class against itself, where the equity is a half.
        let blank = ClassMatchup {
            combos: 0.0,
            equity: 0.5,
        };
        let mut rows = vec![[blank; HandClass::COUNT]; HandClass::COUNT];

        let masks_and_classes: Vec<(u64, usize)> = HoleCards::all()
            .map(|hand| (hand.mask(), hand.class().index()))
            .collect();
        for (row, class) in rows.iter_mut().zip(HandClass::all()) {
            let our_mask = class.example().mask();
            for &(their_mask, their_class) in &masks_and_classes {
                if our_mask & their_mask == 0 {
                    row[their_class].combos += 1.0;
                }
            }
        }

        for Cell { row, column, value } in parse_cells(text) {
            let equity = value / (f64::from(MAX_POINTS) * rows[row][column].combos);
            rows[row][column].equity = equity;
            rows[column][row].equity = 1.0 - equity;
        }
        Self(rows)
    }

    /// The matchups of the class with this index against each class.
    pub fn row(&self, class: usize) -> &[ClassMatchup; HandClass::COUNT] {
        &self.0[class]
    }

    /// Plays one combo of `class` against a range with these class weights. Returns the weighted
    /// number of combos that it can face, and the pots that it wins from them. The second divided
    /// by the first is its equity.
    pub fn against_range(&self, class: HandClass, weights: &[f64; HandClass::COUNT]) -> (f64, f64) {
        let mut combos = 0.0;
        let mut pots = 0.0;
        for (matchup, weight) in self.row(class.index()).iter().zip(weights) {
            let weighted_combos = weight * matchup.combos;
            combos += weighted_combos;
            pots += weighted_combos * matchup.equity;
        }
        (combos, pots)
    }
}

fn parse_ties(text: &str) -> Vec<[f64; HandClass::COUNT]> {
    let mut rows = vec![[0.0; HandClass::COUNT]; HandClass::COUNT];
    for Cell { row, column, value } in parse_cells(text) {
        let probability = value / (f64::from(BOARDS) * EQUITIES.row(row)[column].combos);
        rows[row][column] = probability;
        rows[column][row] = probability;
    }
    rows
}

/// A number in a table's file.
pub struct Cell {
    pub row: usize,
    pub column: usize,
    pub value: f64,
}

/// The numbers in a table's file. Each line is either a `#` comment, or a label and then integers.
pub fn parse_cells(text: &str) -> impl Iterator<Item = Cell> {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines
        .enumerate()
        .flat_map(|(row, line)| parse_row(row, line))
}

fn parse_row(row: usize, line: &str) -> impl Iterator<Item = Cell> {
    line.split_ascii_whitespace()
        .skip(1)
        .map_while(|word| word.parse::<u32>().ok())
        .enumerate()
        .map(move |(column, value)| Cell {
            row,
            column,
            value: value.into(),
        })
}

/// Which of the two heads-up tables to generate.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HeadsUpTable {
    /// `assets/equity.txt`, which scores two points for a win and one for a tie.
    Equity,
    /// `assets/ties.txt`.
    Ties,
}

impl HeadsUpTable {
    /// The comment at the top of the table's file.
    pub const fn heading(self) -> &'static str {
        match self {
            Self::Equity => {
                "# Made by `upcard equity-table`. Each line is one deal of a class against each \
                 earlier class: two points for every\n\
                 # win and one for every tie, over all of that class's deals and all boards."
            }
            Self::Ties => {
                "# Made by `upcard equity-table ties`. Each line is one deal of a class against \
                 each class up to its own: the\n\
                 # ties over all of that class's deals and all boards."
            }
        }
    }

    /// Computes a class's line of the table.
    pub fn compute_line(self, class: HandClass) -> String {
        let column_count = match self {
            Self::Equity => class.index(),
            Self::Ties => class.index() + 1,
        };
        let opponents: Vec<HandClass> = HandClass::all().take(column_count).collect();
        let cells = opponents
            .into_par_iter()
            .map(|opponent| self.total_against(class.example(), opponent).to_string());

        let mut words = vec![class.to_string()];
        words.par_extend(cells);
        words.join(" ")
    }

    /// The points or ties of one combo, summed over the combos of `opponent` and over all boards.
    fn total_against(self, ours: HoleCards, opponent: HandClass) -> u32 {
        let mut cache = FxHashMap::default();
        let mut total = 0;
        for theirs in opponent.combos().filter(|theirs| !theirs.overlaps(ours)) {
            let hands = matchup::normalise_suits([ours, theirs]);
            total += *cache.entry(hands).or_insert_with(|| self.evaluate(hands));
        }
        total
    }

    fn evaluate(self, hands: [HoleCards; 2]) -> u32 {
        match self {
            Self::Equity => matchup::points(hands),
            Self::Ties => matchup::ties(hands),
        }
    }
}
