//! The flags that choose a poker game.

use clap::Args;

use crate::poker::{Ante, Game, Players, Rake, RakeCap, Stack};

#[derive(Debug, Args)]
#[command(next_help_heading = "The game")]
pub struct PokerFlags {
    /// 2 to 9
    #[arg(long, value_name = "N", default_value_t = Players::clamped(6), allow_negative_numbers = true)]
    players: Players,
    /// In big blinds, 2 to 200, before blinds and antes are posted
    #[arg(long, value_name = "BB", default_value_t = Stack::DEEP, allow_negative_numbers = true)]
    stack: Stack,
    /// Open only by going all-in, as stacks of 15 or less always do
    #[arg(long)]
    push_fold: bool,
    /// From each player, in big blinds [default: 0]
    #[arg(long, value_name = "BB", allow_negative_numbers = true)]
    ante: Option<Ante>,
    /// In percent of pots that see a flop [default: 5, or 0 with --push-fold]
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true)]
    rake: Option<Rake>,
    /// The most rake from one pot, in big blinds [default: 0.6]
    #[arg(long, value_name = "BB", allow_negative_numbers = true)]
    rake_cap: Option<RakeCap>,
}

impl PokerFlags {
    pub fn game(&self) -> Game {
        let cash = Game::cash(self.players, self.stack);
        Game {
            ante: self.ante.unwrap_or(cash.ante),
            rake: self.rake.unwrap_or(if self.push_fold { Rake::clamped(0.0) } else { cash.rake }),
            rake_cap: self.rake_cap.unwrap_or(cash.rake_cap),
            push_fold: self.push_fold,
            ..cash
        }
    }
}

/// What kind of answer a solution is, and how near to equilibrium.
pub fn standing(game: &Game, gap: f64) -> String {
    let kind = match (game.is_exact(), game.is_push_fold()) {
        (true, _) => "The exact equilibrium",
        (_, true) => "A model's estimate, with at most one caller",
        _ => "A model's estimate: play after the flop is modelled, and pots are two-way",
    };
    format!("{kind}. Best-response gap: {gap:.6} bb a hand.")
}
