//! The player's glossary: every technical term that a screen uses, with its meaning.

/// A term and its meaning. Several terms may share an entry, with commas between them.
pub type GlossaryEntry = (&'static str, &'static str);

pub const GLOSSARY: &[GlossaryEntry] = &[
    (
        "EV, value",
        "Expected value: what a move wins on average, in bets, big blinds or prizes. An EV of \
         -0.5 loses half of one.",
    ),
    (
        "Edge",
        "What a whole round wins on average, in percent of the bet. Below zero, the house has the \
         edge.",
    ),
    (
        "Hit, stand",
        "To hit is to take another card. To stand is to take no more.",
    ),
    (
        "Double",
        "You double the bet, and take exactly one more card.",
    ),
    (
        "Split",
        "You make a pair into two hands, each with its own bet.",
    ),
    (
        "Surrender",
        "You give up your first two cards, and get half the bet back.",
    ),
    (
        "Insurance, insure, even money",
        "When the dealer shows an ace, this is a side bet that they have blackjack.",
    ),
    (
        "Blackjack, BJ",
        "An ace and a ten, jack, queen or king as the first two cards.",
    ),
    (
        "Hard, soft",
        "A soft hand counts an ace as 11, so one card cannot bust it. All other hands are hard.",
    ),
    (
        "Stiff",
        "A hard 12 to 16. It is too low to win by itself, and one card can bust it.",
    ),
    ("Bust", "To go over 21, which loses at once."),
    ("Push", "A tie. You get your bet back."),
    ("Up-card", "The dealer's card that you can see."),
    (
        "v, vs",
        "Against. 16 v 10 is your 16 against the dealer's 10, and bb vs btn is the big blind \
         against the button.",
    ),
    (
        "European, American",
        "Common sets of rules. The European dealer has no hole card, and you may double only on 9 \
         to 11.",
    ),
    (
        "Hole card, peek",
        "The dealer's face-down card. A dealer who peeks checks it for blackjack before you play. \
         With no hole card, a dealer's blackjack takes your doubles and splits too.",
    ),
    (
        "Chart, basic strategy",
        "The best move for each total against each up-card. Find your hand on the left and the \
         dealer's card along the top. T is any card that counts ten.",
    ),
    (
        "Dh, Ds, Rh, Rs",
        "Double (D) or surrender (R) if you may, and otherwise hit (h) or stand (s). A narrow \
         chart writes D and R for the first kind, and d and r for the second.",
    ),
    (
        "Exact play",
        "The best move for the very cards that are left, which can differ from the chart's.",
    ),
    (
        "S17, H17",
        "The dealer stands on (S), or hits (H), a 17 that counts an ace as 11.",
    ),
    (
        "3:2, 6:5",
        "What a blackjack pays: 15 or 12 for a bet of 10. Avoid 6:5.",
    ),
    (
        "DAS",
        "Double after split: you may double a hand that came from a split.",
    ),
    (
        "Charlie",
        "A rule by which a hand of so many cards wins if it has not bust.",
    ),
    (
        "Shoe, tray",
        "The shoe holds the cards that are still to come, and the tray those that have been \
         played.",
    ),
    (
        "Cut, penetration, CSM",
        "The dealer shuffles once the cut card comes out. Penetration is how much of the shoe is \
         dealt by then. A CSM is a machine that shuffles after every round.",
    ),
    (
        "Box, boxes",
        "A place at the table with a bet on it. You may play two, or none to sit a round out.",
    ),
    ("Bankroll", "All the money that you have to play with."),
    (
        "Running count, RC",
        "A sum over the cards that you have seen. It rises as small cards go, which leaves more \
         of the tens and aces that favour you.",
    ),
    (
        "True count, TC",
        "The running count divided by the decks that are left. An unbalanced count is corrected \
         first.",
    ),
    (
        "Hi-Lo, KO, unbalanced",
        "Counting systems. In an unbalanced one, such as KO, a whole deck does not add up to 0.",
    ),
    (
        "Side count",
        "The number of aces that you have seen, kept beside a count that ignores them. Spare aces \
         raise the count that you bet by.",
    ),
    (
        "Pitch game",
        "A game of one or two decks, in which the other players' first cards are face down.",
    ),
    (
        "Side bet",
        "A separate bet on the first cards of a round. It costs far more than the main bet does.",
    ),
    (
        "BB+1",
        "Busted bets plus one: a dealer's blackjack takes the bets on your bust hands, and just one \
         bet more.",
    ),
    (
        "Index, indices",
        "An index is the count at which a play changes from the chart's.",
    ),
    (
        "Ramp, unit",
        "Your ramp says how much to bet at each count, in multiples of one amount, which is your \
         unit.",
    ),
    (
        "Correlation",
        "How closely a count follows the value of a bet, or of insurance. A perfect count has 1.",
    ),
    (
        "Checkout",
        "A test of counting through whole shoes at casino pace, with no help.",
    ),
    (
        "Std. dev., st dev",
        "Standard deviation: how far luck usually moves the result of a round, or of an hour.",
    ),
    (
        "N0, SCORE",
        "N0 is how long you must play until your expected win is one standard deviation, and luck \
         begins to matter less. SCORE is a million divided by N0 in rounds.",
    ),
    (
        "Risk of ruin, ruin",
        "The chance of losing your whole bankroll.",
    ),
    (
        "Pmax, Nmax, simulator",
        "A simple rule from a 2020 study: hit while your total is below Pmax and you hold fewer \
         than Nmax cards. The simulator plays it millions of times, without doubles or splits.",
    ),
    (
        "Paper model, corrected model",
        "The paper model plays as that study's program does. The corrected one counts aces \
         properly, and lets the dealer take more than six cards.",
    ),
    (
        "Heat map, outcomes, score counts, bands",
        "The Lab's pages on Pmax and Nmax. They show all 100 rules, how each wins and loses, and \
         the ways to make each total.",
    ),
    (
        "Sampled, points",
        "A sampled figure comes from simulated rounds. The true percentage is within the ± points \
         19 times in 20.",
    ),
    ("Net", "Wins minus losses, in percent of all rounds."),
    (
        "Pre-flop, flop",
        "Pre-flop is the betting on your two private cards. The flop is the three shared cards \
         that follow.",
    ),
    (
        "Blind, SB, BB",
        "The small blind and the big blind are bets that two seats must make before the deal. \
         Stacks and values are counted in big blinds (bb).",
    ),
    (
        "Button, BTN, cutoff, CO, hijack, HJ, lojack, LJ, UTG",
        "These are seats. The button (D) acts last after the flop. Before it come the cutoff, the \
         hijack and the lojack. UTG, under the gun, acts first at a full table.",
    ),
    (
        "Position",
        "You are in position if you act after your opponent once the flop is dealt, which is an \
         advantage.",
    ),
    (
        "Fold, call, check, raise",
        "To fold is to give up the hand, and to call is to match the bet. To check is to stay in \
         when that is free. To raise is to make the bet larger.",
    ),
    (
        "Open, first in, 3-bet, 4-bet",
        "You are first in if all before you have folded, and your raise is then an open. A raise \
         of the open is a 3-bet, and the next is a 4-bet.",
    ),
    (
        "Defend, bluff, steal",
        "To defend is to play on against a raise. A bluff is a raise with a weak hand, and a \
         steal is one that aims to win the blinds.",
    ),
    (
        "Fold equity",
        "What a raise gains from the chance that everyone folds to it.",
    ),
    (
        "Dominated, dominate, kicker",
        "A hand is dominated by a higher pair, or by one with the same card and a better second \
         card, or kicker. AK dominates KQ.",
    ),
    (
        "Blocker, block",
        "A card in your hand that makes an opponent's strong hands less likely. An ace blocks AA \
         and AK.",
    ),
    (
        "Checked down, share",
        "If no one bets after the flop, your share of the pot is your chance to win it.",
    ),
    (
        "Limp, limper",
        "To enter the pot by only calling the big blind.",
    ),
    (
        "All-in, showdown",
        "To go all-in is to bet all your chips. At the showdown, the cards are turned over to see \
         who has won.",
    ),
    (
        "Multiway, squeeze",
        "A multiway pot has three or more players. A squeeze is a 3-bet after a raise and a call.",
    ),
    (
        "Pot, stack",
        "The pot is the chips that are being played for. Your stack is the chips that you have \
         left.",
    ),
    (
        "Ante, straddle, rake",
        "An ante is a small bet that everyone must make. A straddle is a third, larger blind. The \
         rake is what the house takes from the pot.",
    ),
    (
        "Suited, offsuit",
        "Suited cards have the same suit, as in AKs, and offsuit cards do not, as in AKo. T is a \
         ten. In a grid, suited hands are above the diagonal.",
    ),
    (
        "Range, grid",
        "A range is all the hands that are played in one way. The grid has a cell for each hand, \
         in the colours of its moves.",
    ),
    (
        "Equity",
        "How often your hand would win if all the cards were dealt now, with a tie counted as \
         half.",
    ),
    (
        "Pot odds, price",
        "The share of the pot that a call must win to break even. To call 1 for a pot that is \
         then 4, you need 25%.",
    ),
    (
        "Spot",
        "One seat's turn to act, with all that has happened before it.",
    ),
    (
        "Solver, balanced, gap",
        "The solver computes balanced ranges, which no one can gain much against. The gap is the \
         most that anyone still could, in big blinds a hand.",
    ),
    (
        "Close, slightly off, blunder",
        "A close move is too near the best for the solver to tell apart, and counts as right. One \
         that is slightly off loses a little, and a blunder loses a lot.",
    ),
    (
        "Exploit, station, pool",
        "An exploit departs from balanced play to profit from a style. A calling station calls too \
         much, and raises too little. Your pool is all the opponents in your real hands.",
    ),
    (
        "ICM, prizes, bubble",
        "The Independent Chip Model values tournament chips by the prize money that they can win, \
         so losing them hurts more than winning helps. The bubble is the last place that is not \
         paid.",
    ),
    (
        "Bounty, bounties",
        "A prize for knocking a player out of a tournament.",
    ),
    (
        "Fuzzy",
        "A fuzzy system has rules that are each true to some degree, and blends them into a score \
         that picks the action.",
    ),
    (
        "Strength, playability, pressure, depth",
        "The fuzzy system weighs how your hand ranks, how well it plays after the flop, the \
         raises so far, and the size of the stacks.",
    ),
    (
        "Centroid, maxima",
        "The centroid is where the rules' blended shape would balance. The maxima are where it is \
         highest.",
    ),
    (
        "Lesson, learnt",
        "A lesson is one idea, with its reason and some questions. It is learnt once you get four \
         in five right.",
    ),
    (
        "Review, due",
        "A hand that you missed or were slow on comes back for review. The gaps grow while you \
         keep getting it right.",
    ),
    (
        "Leak, leaking, improving, fixed",
        "A leak is a kind of mistake that you have made. It is improving once you have had it \
         right, and fixed once you have on a later day.",
    ),
    (
        "Path, tricky, known",
        "Your path is the five stages from basic strategy to counting at a full table. You know a \
         hand once you answer it quickly without help. It is tricky if the chart changes beside \
         it.",
    ),
    (
        "Lost per 100",
        "What your mistakes give up on average over 100 decisions, in bets or big blinds.",
    ),
    (
        "Expected, luck",
        "Expected is what your bets would win on average with no mistakes. Luck is the rest of \
         what you won or lost.",
    ),
];

/// Returns whether `text` uses any of an entry's terms. Case is ignored, except in abbreviations.
pub fn is_used_in(text: &str, (terms, _): &GlossaryEntry) -> bool {
    let lowercase_text = text.to_lowercase();

    terms.split(", ").any(|term| {
        if is_case_sensitive(term) {
            contains_word(text, term)
        } else {
            contains_word(&lowercase_text, &term.to_lowercase())
        }
    })
}

/// An abbreviation only counts in capitals. BB is the exception, since amounts are written as `bb`.
fn is_case_sensitive(term: &str) -> bool {
    let is_abbreviation = !term.contains(char::is_lowercase);
    is_abbreviation && term != "BB"
}

/// Returns whether `text` has `word`, or its plural, other than as part of a longer word.
fn contains_word(text: &str, word: &str) -> bool {
    text.match_indices(word).any(|(start, _)| {
        let before = &text[..start];
        let after = &text[start + word.len()..];
        let after_plural = after.strip_prefix('s').unwrap_or(after);

        !before.ends_with(char::is_alphanumeric) && !after_plural.starts_with(char::is_alphanumeric)
    })
}
