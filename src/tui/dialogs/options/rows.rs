//! The rows of the options dialog, with their labels and descriptions.

use crate::setting::{Choice, keywords};

keywords!(Page as "the page" {
    Rules = "Rules",
    Table = "Table",
    Training = "Training",
    Counting = "Counting",
    Simulator = "Simulator",
    Poker = "Poker",
    Display = "Display",
});

impl Page {
    /// Returns the row that the page begins with. It goes on until the next page's.
    pub const fn first_row(self) -> OptionRow {
        match self {
            Self::Rules => OptionRow::BlackjackGame,
            Self::Table => OptionRow::OtherPlayers,
            Self::Training => OptionRow::Interest,
            Self::Counting => OptionRow::CountDisplay,
            Self::Simulator => OptionRow::SimulatorPmax,
            Self::Poker => OptionRow::PokerGame,
            Self::Display => OptionRow::Characters,
        }
    }

    pub fn rows(self) -> impl Iterator<Item = OptionRow> {
        OptionRow::all().filter(move |row| row.page() == self)
    }
}

keywords!(
    /// A row of the options dialog, with its label. The rows are shown in this order.
    OptionRow as "the option" {
        BlackjackGame = "Blackjack game",
        Decks = "Decks",
        HoleCard = "Hole card",
        Soft17 = "Dealer on soft 17",
        DoubleOn = "Double on",
        DoubleAfterSplit = "Double after split",
        MaxHands = "Most hands after splits",
        ResplitAces = "Resplit aces",
        HitSplitAces = "Hit split aces",
        Charlie = "Charlie rule",
        Surrender = "Surrender",
        BlackjackPayout = "Blackjack pays",
        Shuffle = "Shuffle",
        Penetration = "Penetration",
        BurnCards = "Cards burnt",
        OtherPlayers = "Other players",
        Seat = "Your seat",
        OthersPlay = "The others play",
        MinBet = "Smallest bet",
        MaxBet = "Largest bet",
        BuyIn = "Starting bankroll",
        SideBets = "Side bets",
        Pace = "Pace",
        HandTotals = "Hand totals",
        TimeLimit = "Time to decide",
        Sweep = "Dealer sweeps",
        Interest = "Today teaches",
        Hints = "Hints",
        StopOnMistakes = "Stop on mistakes",
        BlackjackGrading = "Blackjack grading",
        CountDisplay = "Count on screen",
        CountingSystem = "Counting system",
        CountBy = "Bet by",
        SideCount = "Side count",
        StartingCount = "Starting count",
        DeckEstimate = "Estimate decks to",
        TrueCountRounding = "Round the true count",
        Indices = "Index plays",
        BetRamp = "Bet ramp",
        BettingUnit = "Betting unit",
        CountingSpeed = "Drill speed",
        SimulatorPmax = "Pmax: hit below",
        SimulatorNmax = "Nmax: most cards",
        SimulatorModel = "Model",
        PokerGame = "Poker game",
        PokerOpponents = "Opponents",
        PokerHands = "Deal",
        PokerPlayers = "Players",
        PokerStack = "Stack",
        PokerSeats = "Your seats",
        PokerSpots = "Spots",
        PokerGrading = "Poker grading",
        FuzzySystem = "Fuzzy system",
        Characters = "Characters",
        Theme = "Theme",
    }
);

impl OptionRow {
    /// Returns the page that the row is on.
    pub fn page(self) -> Page {
        let page = Page::all().rfind(|page| page.first_row().index() <= self.index());
        page.unwrap_or(Page::Rules)
    }

    /// Returns the row's position among all the rows.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Returns the text that explains the row.
    pub const fn description(self) -> &'static str {
        match self {
            Self::BlackjackGame => {
                "This sets all the rules below. A change of rules brings a new shoe, after the round in play."
            }
            Self::Decks => "Fewer decks favour the player a little.",
            Self::HoleCard => {
                "With peek, the dealer checks for blackjack first. Otherwise it takes every stake (none), the \
                 original bet only (obo), or busted bets and one more (bb+1)."
            }
            Self::Soft17 => "A soft 17 counts an ace as 11. A dealer who hits it does better.",
            Self::DoubleOn => "You may double on two cards with these totals.",
            Self::DoubleAfterSplit => "This lets you double a hand that came from a split.",
            Self::MaxHands => {
                "You may split again until you have this many hands. With 1, you cannot split."
            }
            Self::ResplitAces => "This lets you split again when a split ace gets another ace.",
            Self::HitSplitAces => {
                "This lets you play on after splitting aces. Otherwise they get one card each."
            }
            Self::Charlie => {
                "A hand of this many cards wins if it has not bust, unless the dealer has blackjack."
            }
            Self::Surrender => {
                "Surrender gives up your first two cards for half the bet. Late surrender still loses it all to \
                 a dealer's blackjack. Early-ten is not offered against an ace."
            }
            Self::BlackjackPayout => {
                "This is what you win with an ace and a ten-value as your first two cards."
            }
            Self::Shuffle => {
                "The dealer shuffles at the cut card, or a machine does after every round."
            }
            Self::Penetration => {
                "This much of the shoe is dealt before the shuffle, burnt cards included."
            }
            Self::BurnCards => "This many cards are put aside unseen after each shuffle.",
            Self::OtherPlayers => {
                "The count and the advisor use the cards of theirs that you see. With one or two decks, their \
                 first two cards are dealt face down."
            }
            Self::Seat => "Seat 1 plays first. With fewer players than the number, you play last.",
            Self::OthersPlay => {
                "Their mistakes make no difference to what you win in the long run."
            }
            Self::MinBet => "You must bet at least this on each hand that you play.",
            Self::MaxBet => "You may bet at most this on each hand that you play.",
            Self::BuyIn => {
                "You sit down with this many chips, and buy as many again when you run out. A change adds or \
                 removes the difference, which counts as no win or loss."
            }
            Self::Pace => {
                "This is how fast the cards come. Any key skips the dealing. With instant, nothing waits."
            }
            Self::SideBets => {
                "The table shows what five side bets are worth, and $ places one. Press + to load your \
                 casino's pay tables; `upcard show side-bets` gives you a start."
            }
            Self::HandTotals => "A real table does not add up the hands for you.",
            Self::TimeLimit => {
                "When your time is up, the dealer takes it that you stand, or that you decline insurance."
            }
            Self::Sweep => {
                "The dealer takes the cards away just after paying, so you must have counted them by then."
            }
            Self::Interest => "Today's ten minutes of practice (u) teach and review this subject.",
            Self::Hints => "This is when you see the advice, in both games.",
            Self::StopOnMistakes => {
                "This pauses the blackjack table after a mistake, until you have read why it was one."
            }
            Self::BlackjackGrading => {
                "The chart is basic strategy. Counting judges your plays by your indices, and your bets by \
                 your ramp. Exact play uses every card that you have seen."
            }
            Self::CountDisplay => {
                "With the count hidden, the table shows only the discard tray, and asks you for \
                 the count now and then."
            }
            Self::CountingSystem => {
                "The Charts screen compares the systems. Press + to load your own; `upcard show hi-lo > \
                 mine.ron` gives you one to start from."
            }
            Self::CountBy => {
                "Your bets and index plays follow the true count, or the running count, as is usual with KO and Red 7. \
                 Your ramp and indices change to fit."
            }
            Self::SideCount => {
                "A system that gives the ace 0, such as Hi-Opt II, is meant to be played with the aces \
                 counted apart. They change your bets, and never your plays."
            }
            Self::StartingCount => {
                "This is your running count after a shuffle. A higher one keeps an unbalanced count above \
                 zero. Your ramp and indices change to fit."
            }
            Self::DeckEstimate => {
                "For the true count, you estimate the decks that are left this finely."
            }
            Self::TrueCountRounding => {
                "This is how the running count per deck becomes a whole number."
            }
            Self::Indices => {
                "You use this many of the most valuable index plays. Edit them on the Charts screen, or press + \
                 to load your own from lines such as 16 v 10: 0+."
            }
            Self::BetRamp => {
                "These are the units that you bet at a count of 0 or less, at 1, at 2 and so on. A ramp that \
                 begins with -2: starts at -2. A bet of 0 sits out, and 4x2 is 4 units on each of two hands."
            }
            Self::BettingUnit => "One unit of the ramp is this many chips.",
            Self::CountingSpeed => "The counting drills deal this fast.",
            Self::SimulatorPmax => {
                "The simulator beside the table hits while its total is below this."
            }
            Self::SimulatorNmax => {
                "The simulator beside the table stops once it holds this many cards."
            }
            Self::SimulatorModel => {
                "Paper plays as the program of the 2020 study did. Corrected counts aces properly."
            }
            Self::PokerGame => {
                "This sets the stacks, antes, sizes, rake and prizes. Press e to build your own game from \
                 this one, or + to load one from a file."
            }
            Self::PokerOpponents => {
                "The advice adjusts to their style, and balanced play is right too. To practise against \
                 your real opponents, see Progress."
            }
            Self::PokerHands => {
                "A whole hand plays on until the flop or a showdown. One spot asks a single question."
            }
            Self::PokerPlayers => {
                "This many players sit at the table. Changing it makes all the stacks equal."
            }
            Self::PokerStack => {
                "Everyone starts with this many big blinds. The sizes of raises follow the stacks."
            }
            Self::PokerSeats => {
                "You are dealt in at these seats, as far as the table and the kind of spot allow."
            }
            Self::PokerSpots => {
                "This is what has happened before your turn. Short stacks are all-in before a 3-bet or a \
                 4-bet, and only some games have limps."
            }
            Self::PokerGrading => {
                "The solver, the fuzzy system or your own ranges can grade you. Press + to load a file or a \
                 folder of ranges, or e in the quiz to paste one."
            }
            Self::FuzzySystem => {
                "These rules give the quiz's second opinion. Press + to load your own; `upcard show final > \
                 mine.fis` gives you one to start from."
            }
            Self::Characters => {
                "Choose ASCII if suits or borders look wrong. Auto follows your locale."
            }
            Self::Theme => {
                "Auto keeps the terminal's own background. With NO_COLOR set, there is never colour."
            }
        }
    }
}
