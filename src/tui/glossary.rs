//! The player's glossary: every technical term that a screen uses, with its meaning.

/// A term and its meaning. Several terms may share an entry, with commas between them.
pub type GlossaryEntry = (&'static str, &'static str);

pub const GLOSSARY: &[GlossaryEntry] = &[
    (
        "Value, EV, worth",
        "A move's average result, in bets, big blinds or prizes: -0.5 loses half of one.",
    ),
    (
        "Edge",
        "The value of a whole round before its deal, in percent of the bet.",
    ),
    ("Hit, stand", "Take another card, or take no more."),
    ("Double", "Double the bet, and take exactly one more card."),
    (
        "Split",
        "Make a pair into two hands, each with its own bet.",
    ),
    ("Surrender", "Give up two cards for half the bet."),
    (
        "Insurance, insure, even money",
        "A side bet, when the dealer shows an ace, that they have blackjack.",
    ),
    (
        "Blackjack, BJ",
        "An ace and a ten-value as the first two cards.",
    ),
    (
        "Hard, soft",
        "A soft hand counts an ace as 11, so one card cannot bust it. All others are hard.",
    ),
    (
        "Stiff",
        "A hard 12 to 16: too low to win by itself, and one card can bust it.",
    ),
    ("Bust", "To go over 21, which loses at once."),
    ("Push", "A tie: the bet comes back."),
    ("Up-card", "The dealer's card that shows."),
    (
        "v, vs",
        "Against. 16 v 10 is your 16 against the dealer's 10, and bb vs btn the big blind \
         against the button.",
    ),
    (
        "European, American",
        "Usual sets of rules. The European dealer has no hole card, and only 9 to 11 may be \
         doubled.",
    ),
    (
        "Hole card, peek",
        "The dealer's face-down card, which they may check for blackjack before you play. With \
         no hole card, a blackjack takes doubles and splits too.",
    ),
    (
        "Chart, basic strategy",
        "The best move for each total against each up-card. Find your hand on the left and the \
         dealer's card along the top; T is any ten-value.",
    ),
    (
        "Dh, Ds, Rh, Rs, D/d",
        "Double or surrender if allowed, or else hit or stand. With one letter, D falls back on \
         a hit and d on a stand.",
    ),
    (
        "Exact play",
        "The best move for the very cards that are left, which can differ from the chart's.",
    ),
    (
        "S17, H17",
        "The dealer stands on, or hits, a 17 that counts an ace as 11.",
    ),
    ("3:2, 6:5", "What a blackjack pays. 6:5 is much the worse."),
    ("DAS", "Doubling is allowed after a split."),
    (
        "Charlie",
        "A rule by which so many cards without a bust win.",
    ),
    (
        "Shoe, tray",
        "The cards that are still to come, and those that have been played.",
    ),
    (
        "Cut, penetration, CSM",
        "The cut card calls for a shuffle, after the share of the shoe that is its penetration. \
         A CSM is a machine that shuffles every round.",
    ),
    (
        "Box, boxes",
        "A place at the table with a bet on it. You may play two, or none to sit out.",
    ),
    ("Bankroll", "All the money that you have to play with."),
    (
        "Running count, RC",
        "A sum over the cards seen. It rises as small cards go, which leaves the tens and aces \
         that favour you.",
    ),
    (
        "True count, TC",
        "The running count divided by the decks left, with the drift of an unbalanced count \
         taken out.",
    ),
    (
        "Hi-Lo, KO, unbalanced",
        "Counting systems. In an unbalanced one, such as KO, a whole deck does not add up to 0.",
    ),
    (
        "Index, indices",
        "The count from which a play differs from the chart's.",
    ),
    (
        "Ramp, unit",
        "How much you bet at each count, in multiples of one amount: the unit.",
    ),
    (
        "Correlation",
        "How closely a count follows the worth of a bet, or of insurance. 1 is perfect.",
    ),
    (
        "Checkout",
        "A test of whole shoes at casino pace, with no help.",
    ),
    (
        "Slip",
        "A mistake in strategy, an index, the count or a bet.",
    ),
    (
        "sd, swing",
        "The standard deviation of one round, or of an hour: how far luck moves it.",
    ),
    (
        "N0, long run, SCORE",
        "The rounds, or hours, until your win has grown to one standard deviation. SCORE is a \
         million divided by N0.",
    ),
    ("Ruin, risk", "The chance of losing the whole bankroll."),
    (
        "Pmax, Nmax",
        "A simple rule from a 2020 study: draw while the total is below Pmax and the hand has \
         fewer than Nmax cards.",
    ),
    (
        "Paper model, corrected model",
        "Paper plays as that study's program does. Corrected counts aces properly, and lifts the \
         dealer's six-card limit.",
    ),
    (
        "Heat map, outcomes, score counts, bands",
        "The Lab's pages on Pmax and Nmax: all 100 rules, how each wins and loses, and the ways \
         to make each total.",
    ),
    (
        "Sampled, points",
        "Found by simulating rounds. The true percentage is within the ± points 19 times in 20.",
    ),
    ("Net", "Wins less losses, in percent of rounds."),
    (
        "Pre-flop, flop",
        "The betting on your two private cards, and the three shared cards that follow it.",
    ),
    (
        "Blind, SB, BB",
        "The two bets that must be made before the cards are seen, and the seats that make them. \
         A big blind (bb) is the unit of stacks and values.",
    ),
    (
        "Button, BTN, cutoff, CO, hijack, HJ, lojack, LJ, UTG",
        "Seats. The button (D) acts last after the flop, and the others sit ever further before \
         it. UTG, under the gun, is the first to act.",
    ),
    (
        "Fold, call, check, raise",
        "Give up the hand; match the bet; pass when that is free; make the bet larger.",
    ),
    (
        "Open, first in, 3-bet, 4-bet",
        "The first raise, made when no one has entered; the re-raise; and the next.",
    ),
    (
        "Defend, bluff, contested",
        "To play on against a raise; to raise a weak hand so that others fold; called or raised.",
    ),
    (
        "Checked down, share",
        "With no more betting after the flop, your share of the pot is your chance to win it.",
    ),
    ("Limp, limper", "To enter by only calling the big blind."),
    (
        "All-in, showdown",
        "A bet of all your chips; and the turning of the cards to see who has won.",
    ),
    (
        "Multiway, squeeze",
        "With three or more players in the pot; a re-raise after a raise and a call.",
    ),
    (
        "Pot, stack, ante, rake",
        "The chips being played for; those that a player has left; a small bet that all must \
         make; the house's cut.",
    ),
    (
        "Suited, offsuit",
        "Of one suit, as AKs, or of two, as AKo. In a grid, suited hands are above the diagonal.",
    ),
    (
        "Range, grid",
        "All the hands that are played in one way. In the grid, ▲ raises, ! is all-in, • calls, \
         · folds and ~ mixes.",
    ),
    (
        "Equity, price",
        "Your share of the pot if all the cards were dealt now; and the share that a call needs.",
    ),
    (
        "Spot",
        "A seat's turn, with all that has happened before it.",
    ),
    (
        "Solver, balanced, gap",
        "It finds ranges that no one can gain much against. The gap is the most that anyone \
         still could, in bb a hand.",
    ),
    (
        "Close",
        "Within 1% of the pot of the best action, which the solver's model cannot tell apart. It \
         counts as right.",
    ),
    (
        "Exploit, station",
        "The best play against one style of opponent. A calling station calls too much, and \
         raises too little.",
    ),
    (
        "Prizes, bubble",
        "In a tournament, chips are valued by the prize money that they can win. The bubble is \
         the last place that is not paid.",
    ),
    (
        "Fuzzy",
        "Rules, each true to a degree, blend into a score that picks the action.",
    ),
    (
        "Strength, playability, pressure, depth",
        "What the fuzzy advisor weighs: how your hand ranks, how well it flops, the raises so \
         far, and the stacks.",
    ),
    (
        "Centroid, maxima",
        "The point where the rules' blended shape would balance; and where it is highest.",
    ),
    (
        "Lesson, learnt",
        "One idea, with its reason and a drill. It is learnt once you get four in five of its \
         cards right.",
    ),
    (
        "Due",
        "Likely to be forgotten soon. A hand that you miss or are slow on comes back, at longer \
         gaps while you keep getting it right.",
    ),
    (
        "Leak, leaking, mending, mended",
        "A kind of mistake that you have made. It is mending once you have had it right, and \
         mended once you have on a later day.",
    ),
    (
        "Path, tricky, known",
        "Each goal shows what you have, of what it needs. A hand is known once answered quickly \
         with no help, and tricky where the chart changes beside it.",
    ),
    (
        "Lost per 100",
        "What your mistakes give up on average, in bets or big blinds, over 100 decisions.",
    ),
    (
        "Expected, luck",
        "What your bets were worth with no mistakes, by the exact edge of each shoe; and the \
         rest of what you won or lost.",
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
