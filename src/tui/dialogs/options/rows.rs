//! The rows of the options dialog, with their labels and descriptions.

use crate::setting::keywords;

keywords!(
    /// A row of the options dialog, with its label. The rows are shown in this order.
    OptionRow as "the option" {
        BlackjackGame = "Game",
        Decks = "Decks",
        HoleCard = "Hole card",
        Soft17 = "Dealer on soft 17",
        DoubleOn = "Double on",
        DoubleAfterSplit = "Double after split",
        MaxHands = "Split to hands",
        ResplitAces = "Resplit aces",
        HitSplitAces = "Hit split aces",
        Charlie = "Charlie",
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
        Pace = "Pace",
        Hints = "Hints",
        StopOnMistakes = "Stop on mistakes",
        BlackjackGrading = "Blackjack grading",
        CountDisplay = "The count",
        CountingSystem = "Counting system",
        CountBy = "Go by the count",
        DeckEstimate = "Decks left, to a",
        TrueCountRounding = "True count by",
        Indices = "Indices",
        BetRamp = "Bet ramp",
        BettingUnit = "Betting unit",
        CountingSpeed = "Counting speed",
        SimulatorPmax = "Simulator's Pmax",
        SimulatorNmax = "Simulator's Nmax",
        SimulatorModel = "Simulator's model",
        PokerGame = "Poker game",
        PokerOpponents = "Poker opponents",
        PokerHands = "Poker hands",
        PokerPlayers = "Poker players",
        PokerStack = "Poker stack",
        PokerSeats = "Poker seats",
        PokerSpots = "Poker spots",
        PokerGrading = "Poker grading",
        FuzzySystem = "Fuzzy system",
        Characters = "Characters",
        Theme = "Theme",
    }
);

impl OptionRow {
    /// The first row of the right-hand column. The rows before it are about the blackjack table.
    pub const FIRST_TRAINING_ROW: Self = Self::Hints;

    /// Returns the row's position among all the rows.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Returns the text that is shown below the options while this row is selected.
    pub const fn description(self) -> &'static str {
        match self {
            Self::BlackjackGame => {
                "Sets all the rules below. A change of rules brings a new shoe, after the round \
                 in play."
            }
            Self::Decks => "Fewer decks favour the player a little.",
            Self::HoleCard => {
                "With peek, the dealer checks for blackjack before you play. With none, a \
                 blackjack takes doubles and splits too; with obo, the original bet only."
            }
            Self::Soft17 => "Soft 17 counts an ace as 11. A dealer who hits it does better.",
            Self::DoubleOn => "The totals of two cards that may double.",
            Self::DoubleAfterSplit => "Whether a split hand may double.",
            Self::MaxHands => "How many hands splitting may lead to. 1 forbids it.",
            Self::ResplitAces => "Whether a split ace that gets another may be split again.",
            Self::HitSplitAces => {
                "Whether split aces are played on. Otherwise they get one card each."
            }
            Self::Charlie => "So many cards without a bust win, unless the dealer has blackjack.",
            Self::Surrender => {
                "Giving up two cards for half the bet. Late surrender still loses it all to a \
                 dealer blackjack. Early-ten is not offered against an ace."
            }
            Self::BlackjackPayout => "What an ace and a ten-value win as your first two cards.",
            Self::Shuffle => "At the cut card, or by a machine after every round.",
            Self::Penetration => {
                "How much of the shoe is dealt before the shuffle, burnt cards included."
            }
            Self::BurnCards => "Cards put aside unseen after each shuffle.",
            Self::OtherPlayers => "Their cards are seen, counted and known to the advisor.",
            Self::Seat => "Seat 1 plays first. With fewer players than the number, you play last.",
            Self::OthersPlay => {
                "Their mistakes make no difference to what you win, whatever anyone tells you."
            }
            Self::MinBet => "The table's limits hold for each box.",
            Self::MaxBet => "The table's limits hold for each box.",
            Self::BuyIn => {
                "What you sit down with, and buy again when broke. A change buys or cashes the \
                 difference, which is no win or loss."
            }
            Self::Pace => {
                "How fast the cards come. Any key finishes the dealing. Instant waits for \
                 nothing, and holds back no key."
            }
            Self::Hints => "When the advisors speak, in both games.",
            Self::StopOnMistakes => "Whether a mistake holds the table until you have read why.",
            Self::BlackjackGrading => {
                "The chart is basic strategy. Counting judges plays by your indices and bets by \
                 your ramp. Exact play uses every card seen."
            }
            Self::CountDisplay => {
                "With the count hidden, the table shows only the discard tray, and asks you for \
                 the count now and then."
            }
            Self::CountingSystem => {
                "The Charts screen compares them. Press + to load your own; `upcard show hi-lo > \
                 mine.ron` gives you one to start from."
            }
            Self::CountBy => {
                "Bets and indices go by the true count, or by the running count, as KO is \
                 played. Your ramp and indices change to fit."
            }
            Self::DeckEstimate => "How finely you judge the decks left, for the true count.",
            Self::TrueCountRounding => "How the running count per deck is made a whole number.",
            Self::Indices => {
                "How many of the most valuable index plays you use. Your own come from a file, \
                 or from editing them on the Charts screen."
            }
            Self::BetRamp => {
                "Units at a count of 0 or less, 1, 2 and so on; -2: starts it at -2. 0 sits out, \
                 and 4x2 is two boxes. The Lab's planner makes any other."
            }
            Self::BettingUnit => "The chips in one unit of the ramp.",
            Self::CountingSpeed => "How fast the counting drills deal, in cards a second.",
            Self::SimulatorPmax => "The side panel's player draws while the total is below this.",
            Self::SimulatorNmax => {
                "The side panel's player draws while holding fewer cards than this."
            }
            Self::SimulatorModel => {
                "The 2020 study's program as it was, or with aces counted properly."
            }
            Self::PokerGame => {
                "Sets the stacks, antes, sizes, rake and prizes. Press e to build your own game from \
                 this one, or + to load one from a file."
            }
            Self::PokerOpponents => {
                "Their style changes which spots come up. You are always graded against balanced \
                 play."
            }
            Self::PokerHands => {
                "A hand plays on until the flop or a showdown. One spot asks a single question, \
                 for drilling."
            }
            Self::PokerPlayers => {
                "The size of the table in the quiz. Changing it makes all stacks equal."
            }
            Self::PokerStack => {
                "Everyone's chips, in big blinds. The sizes of raises follow the stacks."
            }
            Self::PokerSeats => {
                "Where you sit. A choice that the table or the kind of spot rules out is set \
                 aside."
            }
            Self::PokerSpots => {
                "What has happened before your turn. Short stacks are all-in before a 3-bet or a \
                 4-bet, and only some games have limps."
            }
            Self::PokerGrading => {
                "For your own ranges, press + to load a file or a folder of them, or e in the \
                 quiz to paste one."
            }
            Self::FuzzySystem => {
                "The quiz's advisor. Press + to load your own; `upcard show final > mine.fis` \
                 gives you one to start from."
            }
            Self::Characters => {
                "Choose ASCII if suits or borders look wrong. Auto goes by the locale."
            }
            Self::Theme => {
                "Auto keeps the terminal's own background. With NO_COLOR set, there is never \
                 colour."
            }
        }
    }
}
