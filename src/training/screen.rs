//! The parts of the trainer. A session remembers the one that it was left in.

use crate::setting::keywords;

keywords! {
    /// Identifies a screen, with its title in the tab bar.
    Screen as "the screen" {
        Table = "Table",
        Drills = "Drills",
        Poker = "Poker",
        Charts = "Charts",
        Lab = "Lab",
        Progress = "Progress",
    }
}
