//! The themes, each as the changes that it makes to the colours in `theme`.

use ratatui::style::Color;

use super::theme::{
    AMBER, AZURE, BLUE, BRICK, GREEN, GREY, JADE, ORANGE, PALE_GREEN, PLUM, RED, SLATE, VIOLET,
    YELLOW,
};
use crate::training::Theme;

type Changes = &'static [(u8, u8)];

const ON_DARK: Changes = &[
    (SLATE, 247),
    (AMBER, 214),
    (JADE, 78),
    (BRICK, 210),
    (AZURE, 75),
    (PLUM, 177),
];
const ON_LIGHT: Changes = &[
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
/// The colours for red-green colour blindness: green against red becomes blue against orange, which it leaves apart.
const WITHOUT_RED_AND_GREEN: Changes = &[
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
    // The ends of the heat map, and verdicts on the cloth.
    (174, 166),
    (193, 195),
    (150, 117),
    (78, 39),
    (157, 159),
    (217, 215),
];

fn changed(colour: Color, changes: Changes) -> Color {
    changes
        .iter()
        .find(|&&(from, _)| colour == Color::Indexed(from))
        .map_or(colour, |&(_, to)| Color::Indexed(to))
}

pub fn recoloured(theme: Theme, ink: Color, paper: Color) -> (Color, Color) {
    // Cards, tiles and the cloth bring their own background, and suit either theme.
    let on = |plain_ink, page, changes| match (ink, paper) {
        (Color::Reset, Color::Reset) => (Color::Indexed(plain_ink), Color::Indexed(page)),
        (_, Color::Reset) => (changed(ink, changes), Color::Indexed(page)),
        _ => (ink, paper),
    };
    match theme {
        Theme::Auto => (ink, paper),
        Theme::Dark => on(253, 233, ON_DARK),
        Theme::Light => on(234, 231, ON_LIGHT),
        Theme::ColourBlind => (
            changed(ink, WITHOUT_RED_AND_GREEN),
            changed(paper, WITHOUT_RED_AND_GREEN),
        ),
        Theme::Plain => (Color::Reset, Color::Reset),
    }
}
