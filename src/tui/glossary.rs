//! The words that several screens explain in their help.

/// A word, and what it means.
pub type Entry = (&'static str, &'static str);

pub const VALUE: Entry = ("Value (EV)", "A move's average result, in bets: -0.5 loses half a bet.");
pub const EDGE: Entry = ("Edge", "The value of a whole round before its deal, in percent of the bet.");
pub const CHART: Entry = (
    "Chart",
    "Basic strategy: the best move for each total against each up-card. Exact play also uses the cards already seen.",
);
pub const SOFT_17: Entry = ("S17, H17", "The dealer stands on, or hits, a 17 that counts an ace as 11.");
pub const PAYOUT: Entry = ("3:2, 6:5", "What a blackjack pays. 6:5 is much the worse.");
pub const DAS: Entry = ("DAS", "Doubling is allowed after a split.");
pub const PEEK: Entry = (
    "Peek",
    "The dealer checks the face-down hole card for blackjack before you play. With no hole card, a blackjack takes doubles and splits too.",
);
pub const SHOE: Entry = ("Shoe, tray", "The cards to come, and those played. The cut card, or a CSM, shuffles.");
pub const RUNNING: Entry = (
    "Running count (RC)",
    "A sum over the cards seen. It rises as small cards go, which leaves the tens and aces that favour you.",
);
pub const TRUE_COUNT: Entry = ("True count (TC)", "The running count divided by the decks left.");
pub const INDEX: Entry = ("Index", "The true count from which a play differs from the chart's.");
pub const RAMP: Entry = ("Ramp", "How much you bet at each true count.");
pub const THRESHOLDS: Entry =
    ("Pmax, Nmax", "A simple rule: draw while the total is below Pmax and the hand has fewer than Nmax cards.");
pub const MODELS: Entry = (
    "Model",
    "Paper plays as the 2020 study's program does. Corrected counts aces properly, and lifts the dealer's six-card limit.",
);
pub const MARGIN: Entry = ("± points", "The true percentage is this close 19 times in 20.");
pub const SEATS: Entry = (
    "Seats",
    "SB and BB post the small and big blinds. The button (BTN, or D) acts last after the flop; CO, HJ, LJ and UTG sit ever further before it.",
);
pub const RAISES: Entry = ("Open, 3-bet, 4-bet", "The first raise, the re-raise, and the next.");
pub const BIG_BLINDS: Entry = ("bb", "Big blinds, the unit of stacks, bets and values in poker.");
pub const PATH: Entry = (
    "Your path",
    "Each goal shows what you have, of what it needs. A hand is known once answered quickly with no help, and tricky where the chart changes beside it.",
);
pub const DUE: Entry = (
    "Due",
    "Likely to be forgotten soon. Each hand that you miss or are slow on comes back, at longer and longer gaps while you keep getting it right.",
);
