//! The themes. Each is a table of replacements for the default colours in [`super::theme`].

use ratatui::buffer::Cell;
use ratatui::style::Color;

use super::theme::{
    AMBER, AZURE, BLUE, BRICK, GREEN, GREY, JADE, ORANGE, PALE_GREEN, PLUM, RED, SLATE, VIOLET,
    YELLOW,
};
use crate::training::Theme;

/// Pairs of a default colour and its replacement, as indices into the 256-colour palette.
type Replacements = &'static [(u8, u8)];

/// A theme that paints its own background instead of using the terminal's.
struct OpaqueTheme {
    text: u8,
    background: u8,
    replacements: Replacements,
}

const DARK: OpaqueTheme = OpaqueTheme {
    text: 253,
    background: 233,
    replacements: ON_DARK,
};

const LIGHT: OpaqueTheme = OpaqueTheme {
    text: 234,
    background: 231,
    replacements: ON_LIGHT,
};

const ON_DARK: Replacements = &[
    (SLATE, 247),
    (AMBER, 214),
    (JADE, 78),
    (BRICK, 210),
    (AZURE, 75),
    (PLUM, 177),
];

const ON_LIGHT: Replacements = &[
    (SLATE, 241),
    (AMBER, 130),
    (JADE, 28),
    (BRICK, 160),
    (AZURE, 25),
    (PLUM, 91),
    (GREY, 245),
    (GREEN, 71),
    (ORANGE, 173),
];

/// For red-green colour blindness, green and red become blue and orange, which stay distinct.
const COLOUR_BLIND: Replacements = &[
    (JADE, 33),
    (BRICK, 166),
    (AZURE, 103),
    (AMBER, 136),
    (GREEN, 75),
    (PALE_GREEN, 153),
    (YELLOW, 228),
    (ORANGE, 215),
    (RED, 208),
    (BLUE, 254),
    (VIOLET, 175),
    // The ends of the heat map, and verdicts on the felt.
    (174, 166),
    (193, 195),
    (150, 117),
    (78, 39),
    (157, 159),
    (217, 215),
];

/// Changes a cell from the default colours to those of `theme`.
pub fn recolour(cell: &mut Cell, theme: Theme) {
    match theme {
        Theme::Auto => {}
        Theme::Dark => DARK.recolour(cell),
        Theme::Light => LIGHT.recolour(cell),
        Theme::ColourBlind => {
            cell.fg = replace(cell.fg, COLOUR_BLIND);
            cell.bg = replace(cell.bg, COLOUR_BLIND);
        }
        Theme::Plain => {
            cell.fg = Color::Reset;
            cell.bg = Color::Reset;
        }
    }
}

impl OpaqueTheme {
    fn recolour(&self, cell: &mut Cell) {
        // Cards, tiles and the felt have their own background, and suit any theme as they are.
        if cell.bg != Color::Reset {
            return;
        }

        cell.bg = Color::Indexed(self.background);
        cell.fg = match cell.fg {
            Color::Reset => Color::Indexed(self.text),
            colour => replace(colour, self.replacements),
        };
    }
}

fn replace(colour: Color, replacements: Replacements) -> Color {
    for &(default, replacement) in replacements {
        if colour == Color::Indexed(default) {
            return Color::Indexed(replacement);
        }
    }
    colour
}
