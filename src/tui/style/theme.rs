//! Colours. Text is a mid tone, or sets its own background, so it reads on light and dark terminals.

use ratatui::style::{Color, Style};

use crate::blackjack::Action as Play;
use crate::poker::Action;

const fn ink(colour: u8) -> Style {
    Style::new().fg(Color::Indexed(colour))
}

/// Black on a pale colour.
pub const fn tile(colour: u8) -> Style {
    ink(16).bg(Color::Indexed(colour))
}

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const MUTED: Style = ink(SLATE);
pub const ACCENT: Style = ink(AMBER).bold();
pub const GOOD: Style = ink(JADE);
pub const BAD: Style = ink(BRICK);
pub const COOL: Style = ink(AZURE);
/// The style of what is chosen. It is reversed, so that it shows without colour.
pub const SELECTED: Style = Style::new().reversed().bold();
/// The styles that tell curves apart.
pub const SERIES: [Style; 4] = [COOL, GOOD, ink(PLUM), BAD];

pub const SLATE: u8 = 245;
pub const AMBER: u8 = 172;
pub const JADE: u8 = 35;
pub const BRICK: u8 = 167;
pub const AZURE: u8 = 32;
pub const PLUM: u8 = 134;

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

pub mod felt {
    use super::{Color, Style, ink};

    pub const CLOTH: Style = ink(255).bg(Color::Indexed(23));
    pub const MUTED: Style = ink(152);
    pub const ACCENT: Style = ink(222).bold();
    pub const GOOD: Style = ink(157);
    pub const BAD: Style = ink(217);
}

pub mod card {
    use super::{Color, Style, ink, tile};

    pub const BLACK: Style = tile(231).bold();
    pub const RED: Style = ink(160).bg(Color::Indexed(231)).bold();
    pub const EDGE: Style = ink(247).bg(Color::Indexed(231));
    pub const BACK: Style = ink(61).bg(Color::Indexed(231));
    pub const CUT: Style = tile(220).bold();
}

/// The chips from the largest down, in the colours that casinos give them.
pub const CHIPS: [(i64, Style); 6] = [
    (1000, tile(214)),
    (500, ink(231).bg(Color::Indexed(91))),
    (100, ink(231).bg(Color::Indexed(16))),
    (25, tile(77)),
    (5, ink(231).bg(Color::Indexed(160))),
    (1, tile(255)),
];

pub const fn blackjack_action(action: Play) -> Style {
    tile(match action {
        Play::Stand => YELLOW,
        Play::Hit => BLUE,
        Play::Double => GREEN,
        Play::Split => VIOLET,
        Play::Surrender => RED,
    })
}

pub const fn poker_action(action: Action) -> Style {
    tile(match action {
        Action::Fold => GREY,
        Action::Call => GREEN,
        Action::Raise => ORANGE,
    })
}
