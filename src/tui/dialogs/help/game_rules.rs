//! The rules of both games, for someone who has played neither.

use ratatui::layout::Rect;

use crate::training::GameKind;
use crate::tui::canvas::Canvas;
use crate::tui::glossary::GlossaryEntry;
use crate::tui::widgets;

pub const BLACKJACK: [GlossaryEntry; 10] = [
    (
        "The aim",
        "End closer to 21 than the dealer, without going over. Over 21 is a bust, and loses at \
         once. A tie is a push: your bet comes back.",
    ),
    (
        "The cards",
        "Jacks, queens and kings count 10. An ace counts 11 unless that would bust you, and then \
         1. A hand with an ace at 11 is soft; others are hard.",
    ),
    (
        "The deal",
        "You bet, and get two cards. The dealer shows one.",
    ),
    (
        "Blackjack",
        "An ace and a ten-value as your first two cards. It beats any other 21, and usually pays \
         3 to 2. Other wins pay what you bet.",
    ),
    ("Hit, stand", "Take a card, as often as you like, or stop."),
    (
        "Double",
        "On two cards, double your bet and take exactly one more.",
    ),
    (
        "Split",
        "Make a pair into two hands, each with its own bet.",
    ),
    (
        "Surrender",
        "Where allowed, give up your first two cards for half the bet.",
    ),
    (
        "Insurance",
        "When the dealer shows an ace, a side bet of half yours that pays 2 to 1 on a dealer \
         blackjack. Holding blackjack, it is called even money.",
    ),
    (
        "The dealer",
        "Plays last, and has no choice: draws to 16 and stands on 17, or at some tables hits a soft 17. If you \
         both bust you still lose, and that is the house's edge.",
    ),
];

pub const POKER: [GlossaryEntry; 8] = [
    (
        "Texas Hold'em",
        "Each player gets two private cards. Five shared cards follow: the flop of three, the \
         turn and the river, with betting at each step.",
    ),
    (
        "Winning",
        "Be the last who has not folded, or show the best five cards of your seven. The Poker \
         screen has a page that ranks the hands.",
    ),
    (
        "Pre-flop",
        "The first round of betting, on your two cards alone. It is the part that upcard trains.",
    ),
    (
        "The blinds",
        "The two seats after the dealer's button must bet first: half a big blind, and one. Play \
         starts after them and goes clockwise.",
    ),
    (
        "Fold, call, raise",
        "Give up the hand, match the bet, or make it larger. All-in is a raise of all your chips.",
    ),
    (
        "Position",
        "The later you act, the more you know and the fewer are left to beat, so the more hands \
         you can play.",
    ),
    (
        "Hands",
        "Cards rank A K Q J T 9 down to 2. AKs is an ace and a king of one suit, AKo of two, and \
         TT a pair of tens.",
    ),
    (
        "A range",
        "All the hands that someone plays the same way in a spot.",
    ),
];

/// Draws the rules of one game.
pub fn draw(game: GameKind, mut area: Rect, canvas: &mut Canvas) {
    let entries: &[GlossaryEntry] = match game {
        GameKind::Blackjack => &BLACKJACK,
        GameKind::Poker => &POKER,
    };

    let lines: Vec<_> = entries.iter().map(widgets::definition).collect();
    let text_rows = widgets::wrapped_height(lines.clone(), area.width);
    let gap = u16::from(text_rows + lines.len() as u16 <= area.height);
    for line in lines {
        widgets::draw_paragraph(line, &mut area, canvas);
        widgets::take_rows(&mut area, gap);
    }
}
