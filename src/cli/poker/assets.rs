//! `upcard equity-table` and `upcard flop-table`, which compute the built-in tables again.

use crate::cli::failure::Failure;
use crate::cli::output::print;
use crate::cli::progress::Progress;
use crate::poker::equity::{HeadsUpTable, many_way, three_way};
use crate::poker::{HandClass, postflop};
use crate::setting::keywords;
use crate::text::joined;

keywords!(EquityTable as "the table" {
    HeadsUp = "heads-up",
    Ties = "ties",
    ThreeWay = "three-way",
    ManyWay = "many-way",
});

pub fn equity_table(table: EquityTable) -> Result<(), Failure> {
    let text = match table {
        EquityTable::HeadsUp => heads_up_table(HeadsUpTable::Equity),
        EquityTable::Ties => heads_up_table(HeadsUpTable::Ties),
        EquityTable::ThreeWay => three_way_table(),
        EquityTable::ManyWay => many_way_table(),
    };
    print(text)
}

fn heads_up_table(table: HeadsUpTable) -> String {
    let progress = Progress::new("Dealing");
    let mut lines = Vec::new();
    for class in HandClass::all() {
        // Each line is longer than the one before, so the work done grows as a square.
        let share_of_lines = class.index() as f64 / HandClass::COUNT as f64;
        progress.set_fraction(share_of_lines.powi(2));
        lines.push(table.compute_line(class));
    }
    format!("{}\n{}", table.heading(), joined(lines, "\n"))
}

fn three_way_table() -> String {
    let progress = Progress::new("Dealing");
    let lines = three_way::compute_lines(|share| progress.set_fraction(share));
    format!("{}\n{}", three_way::HEADING, joined(lines, "\n"))
}

fn many_way_table() -> String {
    let lines = many_way::compute_lines();
    format!("{}\n{}", many_way::HEADING, joined(lines, "\n"))
}

pub fn flop_table() -> Result<(), Failure> {
    let progress = Progress::new("Playing");
    let pots = postflop::solve_pots(|share| progress.set_fraction(share));
    // This clears the progress line before the table is printed.
    drop(progress);

    let lines = joined(pots, "\n");
    print(format_args!("{}\n{}", postflop::HEADING, lines.trim_end()))
}
