//! `upcard equity-table` and `upcard flop-table`, which make the built-in tables again.

use crate::cli::failure::Failure;
use crate::cli::output::print;
use crate::cli::progress::Progress;
use crate::poker::equity::{Count, three_way};
use crate::poker::{HandClass, postflop};
use crate::setting::keywords;
use crate::text::joined;

keywords!(EquityTable as "the table" { HeadsUp = "heads-up", Ties = "ties", ThreeWay = "three-way" });

pub fn equity_table(table: EquityTable) -> Result<(), Failure> {
    let progress = Progress::new("Dealing");
    let by_class = |count: Count| {
        // Each line is longer than the one before.
        let share_done =
            |class: &HandClass| (class.index() as f64 / HandClass::COUNT as f64).powi(2);
        let classes = HandClass::all().inspect(|class| progress.reach(share_done(class)));
        (
            count.heading(),
            joined(classes.map(|class| count.line(class)), "\n"),
        )
    };
    let (heading, lines) = match table {
        EquityTable::HeadsUp => by_class(Count::Points),
        EquityTable::Ties => by_class(Count::Ties),
        EquityTable::ThreeWay => (
            three_way::HEADING,
            joined(three_way::lines(|share| progress.reach(share)), "\n"),
        ),
    };
    drop(progress);
    print(format_args!("{heading}\n{lines}"))
}

pub fn flop_table() -> Result<(), Failure> {
    let progress = Progress::new("Playing");
    let pots = postflop::study(|share| progress.reach(share));
    drop(progress);
    print(format_args!(
        "{}\n{}",
        postflop::HEADING,
        joined(pots, "\n").trim_end()
    ))
}
