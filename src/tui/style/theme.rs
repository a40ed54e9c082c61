//! The default colours and styles. A colour is an index into the terminal's 256-colour palette.
//!
//! Text is a mid tone or sets its own background, so it is legible on light and dark terminals.

use ratatui::style::{Color, Style};

use crate::blackjack;
use crate::poker;

const PURE_BLACK: u8 = 16;
const PURE_WHITE: u8 = 231;

const fn foreground(colour: u8) -> Style {
    Style::new().fg(Color::Indexed(colour))
}

/// Returns the style of black text on a pale background.
pub const fn tile(colour: u8) -> Style {
    foreground(PURE_BLACK).bg(Color::Indexed(colour))
}

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const MUTED: Style = foreground(SLATE);
pub const ACCENT: Style = foreground(AMBER).bold();
pub const GOOD: Style = foreground(JADE);
pub const BAD: Style = foreground(BRICK);
pub const COOL: Style = foreground(AZURE);
/// The style of the selected item. It is reversed, so that it shows without colour.
pub const SELECTED: Style = Style::new().reversed().bold();
/// The styles of the curves in a plot.
pub const SERIES: [Style; 4] = [COOL, GOOD, foreground(PLUM), BAD];

// Mid tones, for text.
pub const SLATE: u8 = 245;
pub const AMBER: u8 = 172;
pub const JADE: u8 = 35;
pub const BRICK: u8 = 167;
pub const AZURE: u8 = 32;
pub const PLUM: u8 = 134;

// Pale colours, for the backgrounds of tiles.
pub const GREEN: u8 = 114;
pub const PALE_GREEN: u8 = 151;
pub const YELLOW: u8 = 222;
pub const ORANGE: u8 = 216;
pub const RED: u8 = 210;
pub const BLUE: u8 = 152;
pub const VIOLET: u8 = 183;
pub const GREY: u8 = 250;

/// The colours of a heat map, from the worst for the player to the best.
pub const HEAT: [u8; 8] = [174, 210, 216, 223, 229, 193, 150, 78];

/// The styles of the table top, and of text on it.
pub mod felt {
    use super::{Color, Style, foreground};

    pub const CLOTH: Style = foreground(255).bg(Color::Indexed(23));
    pub const MUTED: Style = foreground(152);
    pub const ACCENT: Style = foreground(222).bold();
    pub const GOOD: Style = foreground(157);
    pub const BAD: Style = foreground(217);
}

/// The styles of playing cards.
pub mod card {
    use super::{Color, PURE_WHITE, Style, foreground, tile};

    pub const BLACK: Style = tile(PURE_WHITE).bold();
    pub const RED: Style = foreground(160).bg(Color::Indexed(PURE_WHITE)).bold();
    /// Other players' cards.
    pub const GREYED_BLACK: Style = tile(248).not_bold();
    pub const GREYED_RED: Style = foreground(88).bg(Color::Indexed(248)).not_bold();
    pub const EDGE: Style = foreground(247).bg(Color::Indexed(PURE_WHITE));
    pub const BACK: Style = foreground(61).bg(Color::Indexed(PURE_WHITE));
    pub const CUT: Style = tile(220).bold();
}

/// The value of each chip, from the largest down, with the colour that casinos give it.
pub const CHIPS: [(i64, Style); 6] = [
    (1000, foreground(214)),
    (500, foreground(177)),
    (100, foreground(PURE_BLACK)),
    (25, foreground(83)),
    (5, foreground(203)),
    (1, foreground(255)),
];

/// Returns the style of a blackjack action in a chart.
pub const fn blackjack_action(action: blackjack::Action) -> Style {
    tile(match action {
        blackjack::Action::Stand => YELLOW,
        blackjack::Action::Hit => BLUE,
        blackjack::Action::Double => GREEN,
        blackjack::Action::Split => VIOLET,
        blackjack::Action::Surrender => RED,
    })
}

/// Returns the style of a poker move in a range grid.
pub const fn poker_move(choice: poker::Move) -> Style {
    tile(match choice {
        poker::Move::Fold => GREY,
        poker::Move::Call => GREEN,
        poker::Move::Raise => ORANGE,
        poker::Move::Shove => VIOLET,
    })
}
