//! The words that each screen uses.

use super::Entry;
use crate::tui::screens::Screen;

const VALUE: Entry = ("Value (EV)", "A move's average result, in bets: -0.5 loses half a bet.");
const EDGE: Entry = ("Edge", "The value of a whole round before its deal, in percent of the bet.");
const CHART: Entry = (
    "Chart",
    "Basic strategy: the best move for each total against each up-card. Exact play also uses the cards already seen.",
);
const SOFT_17: Entry = ("S17, H17", "The dealer stands on, or hits, a 17 that counts an ace as 11.");
const PAYOUT: Entry = ("3:2, 6:5", "What a blackjack pays. 6:5 is much the worse.");
const DAS: Entry = ("DAS", "Doubling is allowed after a split.");
const PEEK: Entry = (
    "Peek",
    "The dealer checks the face-down hole card for blackjack before you play. With no hole card, a blackjack takes doubles and splits too.",
);
const SHOE: Entry =
    ("Shoe, tray", "The cards still to be dealt, and those played. A thin shoe could run out in this round.");
const RUNNING: Entry = (
    "Running count (RC)",
    "A sum over the cards seen. It rises as small cards go, which leaves the tens and aces that favour you.",
);
const TRUE_COUNT: Entry = ("True count (TC)", "The running count divided by the decks left.");
const INDEX: Entry = ("Index", "The true count from which a play differs from the chart's.");
const RAMP: Entry = ("Ramp", "How much you bet at each true count.");
const THRESHOLDS: Entry =
    ("Pmax, Nmax", "A simple rule: draw while the total is below Pmax and the hand has fewer than Nmax cards.");
const MODELS: Entry = (
    "Model",
    "Paper plays as the 2020 study's program does. Corrected counts aces properly, and lifts the dealer's six-card limit.",
);
const MARGIN: Entry = ("± points", "The true percentage is this close 19 times in 20.");
const SEATS: Entry = (
    "Seats",
    "SB and BB post the small and big blinds. The button (BTN, or D) acts last after the flop; CO, HJ, LJ and UTG sit ever further before it.",
);
const RAISES: Entry = ("Open, 3-bet, 4-bet", "The first raise, the re-raise, and the next.");
const BIG_BLINDS: Entry = ("bb", "Big blinds, the unit of stacks, bets and values in poker.");
const DUE: Entry = (
    "Due",
    "Likely to be forgotten soon. Each hand that you miss or are slow on comes back, at longer and longer gaps while you keep getting it right.",
);

pub fn of(screen: Screen) -> Vec<Entry> {
    match screen {
        Screen::Table => vec![
            VALUE, EDGE, CHART, SOFT_17, PAYOUT, PEEK, SHOE, RUNNING, TRUE_COUNT, INDEX, RAMP, THRESHOLDS, MODELS,
            MARGIN,
        ],
        Screen::Drills => vec![DUE, VALUE, CHART, SHOE, RUNNING, TRUE_COUNT, INDEX, RAMP, SEATS, RAISES, BIG_BLINDS],
        Screen::Poker => vec![
            SEATS,
            RAISES,
            BIG_BLINDS,
            (
                "Value (EV)",
                "The hand's average result. An answer within 0.03 bb of the best is right, and so is any that the solver mixes in.",
            ),
            (
                "Equity",
                "Your share of the pot if all the cards were dealt now. The price is the share that a call needs to break even, after the rake: the house's cut of the pot.",
            ),
            (
                "Solver",
                "It finds ranges that no one can gain much against. The gap is the most that anyone still could, in bb a hand.",
            ),
            ("The grid", "▲ raises, • calls and · folds. Suited hands are above the diagonal."),
            (
                "Fuzzy",
                "Rules, each true to a degree, blend into a score that picks the action. They know nothing of earlier raises.",
            ),
            ("Centroid", "The point where the rules' blended shape would balance."),
        ],
        Screen::Charts => vec![
            (
                "Reading it",
                "Find your hand on the left and the dealer's card along the top. T is any ten-value. A soft hand counts an ace as 11.",
            ),
            ("Dh, Ds, Rh", "Double or surrender if allowed; the small letter is the move when it is not."),
            VALUE,
            EDGE,
            SOFT_17,
            PAYOUT,
            DAS,
            PEEK,
            RUNNING,
            TRUE_COUNT,
            INDEX,
            ("Correlation", "How closely a count follows the worth of a bet, or of insurance. 1 is perfect."),
        ],
        Screen::Lab => vec![
            (
                "The study",
                "Reis, Esteves and Castro (2020) tried 100 simple rules on one fresh deck, with no doubles, splits or bonus.",
            ),
            THRESHOLDS,
            MODELS,
            ("Net", "Wins less losses, in percent of rounds."),
            MARGIN,
            ("sd", "The standard deviation of one round: how far luck swings it."),
            ("N0, SCORE", "The rounds it takes to be one deviation ahead, and a million divided by that."),
            ("Ruin", "The chance of ever losing a bankroll of that many minimum bets."),
            RAMP,
            ("Kelly", "Betting in proportion to your edge, which grows a bankroll fastest."),
        ],
        Screen::Progress => vec![
            ("Lost per 100", "What your mistakes give up on average, in bets or big blinds (bb), over 100 decisions."),
            (
                "Expected",
                "What your bets were worth with no mistakes, by the exact edge of each shoe. Luck is the rest of what you won or lost.",
            ),
            (
                "Leak",
                "A hand that you have got wrong. Those from other rules, or from indices that you no longer use, are set aside.",
            ),
            (
                "Mending, mended",
                "You have had it right since, without the hint; and you have had it right and quickly on a later day.",
            ),
            DUE,
            VALUE,
            TRUE_COUNT,
            INDEX,
            SEATS,
            RAISES,
        ],
    }
}
