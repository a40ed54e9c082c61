//! Drawing the counting exercises: cards going by, a discard tray, or a count to convert.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::blackjack::Decks;
use crate::blackjack::counting::RunningCount;
use crate::cards::Card;
use crate::text::counted;
use crate::training::blackjack::Skill;
use crate::training::coach::{Drill, Exercise, Prompt};
use crate::tui::canvas::Canvas;
use crate::tui::style::theme::{self, felt};
use crate::tui::widgets::cards::{self, CardSize};
use crate::tui::widgets::{self, draw_lines, draw_wrapped, take_last_rows};

const CARDS_PER_DECK: u16 = 52;

/// Cards that are dealt together are laid out as hands, in rows.
const CARDS_PER_HAND: usize = 2;
const HANDS_PER_ROW: usize = 4;

/// The width of the field that the answer is typed in.
const ANSWER_WIDTH: usize = 10;

/// The largest size of the list of cards that is shown once their count has been answered.
const MAX_CARD_LIST_WIDTH: u16 = 40;
const MAX_CARD_LIST_HEIGHT: u16 = 6;

/// The size of the discard tray in the deck estimation exercise.
const TRAY_WIDTH: u16 = 14;
const MAX_TRAY_HEIGHT: u16 = 25;

/// The columns of the table that gives the running count and the decks left.
const LABEL_WIDTH: usize = 15;
const VALUE_WIDTH: usize = 5;

/// Draws a counting exercise, and returns the line that asks its question.
pub fn draw(
    exercise: &Exercise,
    drill: &Drill,
    typed: &str,
    mut area: Rect,
    canvas: &mut Canvas,
) -> Line<'static> {
    let answer_area = take_last_rows(&mut area, 1);
    take_last_rows(&mut area, 1); // A blank row above the answer.
    if drill.dealing().is_none() && !drill.is_paused() {
        draw_answer_field(typed, answer_area, canvas);
    }

    let question = match &exercise.prompt {
        Prompt::Cards(cards) => {
            if let Some((_, turned)) = drill.dealing() {
                draw_deal(cards, exercise.skill, turned, area, canvas)
            } else {
                if drill.is_paused() {
                    draw_card_list(cards, area, canvas);
                }
                if exercise.skill == Skill::Aces {
                    "How many aces went by?".into()
                } else {
                    "What is the running count?".into()
                }
            }
        }
        &Prompt::Tray { dealt, decks, step } => {
            let area = area.centered(
                Constraint::Length(TRAY_WIDTH),
                Constraint::Max(MAX_TRAY_HEIGHT),
            );
            draw_tray(dealt, decks, area, canvas);
            let capacity = counted(decks.get(), "deck");
            format!("The tray takes {capacity}. How many are left, to the nearest {step}?")
        }
        &Prompt::Count {
            running,
            decks_left,
            aces_seen,
        } => {
            draw_count_and_decks(running, decks_left, aces_seen, area, canvas);
            if exercise.skill == Skill::Bet {
                "How many chips do you bet, in all?".into()
            } else {
                "What is the true count?".into()
            }
        }
    };
    Line::styled(question, felt::ACCENT)
}

fn draw_answer_field(typed: &str, area: Rect, canvas: &mut Canvas) {
    let with_cursor = format!("{typed}_");
    let field = Span::styled(format!("{with_cursor:^ANSWER_WIDTH$}"), theme::card::BLACK);
    draw_lines([field.into_centered_line()], area, canvas);
}

/// Draws the cards that show after `turned` deals, or a card's back before the first. Returns the
/// caption to go under them.
fn draw_deal(
    cards: &[Card],
    skill: Skill,
    turned: usize,
    area: Rect,
    canvas: &mut Canvas,
) -> String {
    if turned == 0 {
        draw_hands(&[None], turned, area, canvas);
        let instruction = if skill == Skill::Countdown {
            "Enter or Space turns each card"
        } else {
            "Enter starts the cards"
        };
        return format!("{instruction}. Count from 0.");
    }

    let mut deals = cards.chunks(skill.cards_at_once().unwrap_or(1));
    let total = deals.len();
    let showing = deals.nth(turned - 1).unwrap_or_default();
    let faces: Vec<Option<Card>> = showing.iter().copied().map(Some).collect();
    draw_hands(&faces, turned, area, canvas);
    format!("{turned} of {total}")
}

/// Draws the cards of one deal as two-card hands. `None` is a card that lies face down.
fn draw_hands(faces: &[Option<Card>], turned: usize, area: Rect, canvas: &mut Canvas) {
    let (size, hand_width) = if faces.len() > CARDS_PER_HAND {
        (
            CardSize::SMALL,
            CardSize::SMALL.overlapped_width(CARDS_PER_HAND),
        )
    } else {
        (CardSize::LARGE, CardSize::LARGE.spread_width(faces.len()))
    };

    let rows = faces.chunks(CARDS_PER_HAND * HANDS_PER_ROW);
    let row_areas = Layout::vertical(vec![Constraint::Length(size.height); rows.len()])
        .flex(Flex::SpaceEvenly)
        .split(area);

    for (row, &row_area) in rows.zip(row_areas.iter()) {
        let hands = row.chunks(CARDS_PER_HAND);
        let hand_areas = Layout::horizontal(vec![Constraint::Length(hand_width); hands.len()])
            .flex(Flex::SpaceEvenly)
            .split(row_area);

        for (hand, &hand_area) in hands.zip(hand_areas.iter()) {
            // Deals shift left and right alternately, so that two equal cards in a row can be told
            // apart.
            let x = if turned.is_multiple_of(2) {
                hand_area.x - 1
            } else {
                hand_area.x + 1
            };
            cards::draw_fan(hand, size, Rect { x, ..hand_area }, canvas);
        }
    }
}

/// Lists all the cards that went by, so that the player can count them again.
fn draw_card_list(cards: &[Card], area: Rect, canvas: &mut Canvas) {
    let area = area.centered(
        Constraint::Max(MAX_CARD_LIST_WIDTH),
        Constraint::Max(MAX_CARD_LIST_HEIGHT),
    );
    draw_wrapped(cards::inline(cards, u16::MAX), area, canvas);
}

fn draw_count_and_decks(
    running: RunningCount,
    decks_left: f64,
    aces_seen: Option<u16>,
    area: Rect,
    canvas: &mut Canvas,
) {
    let row = |label: &str, value: String| {
        Line::from(vec![
            Span::raw(format!("{label:LABEL_WIDTH$}")),
            Span::styled(format!("{value:>VALUE_WIDTH$}"), felt::ACCENT),
        ])
    };
    let mut lines = vec![
        row("Running count", running.to_string()),
        Line::default(),
        row("Decks left", decks_left.to_string()),
    ];
    if let Some(aces) = aces_seen {
        lines.extend([Line::default(), row("Aces seen", aces.to_string())]);
    }

    let width = Constraint::Length((LABEL_WIDTH + VALUE_WIDTH) as u16);
    let height = Constraint::Length(lines.len() as u16);
    draw_lines(lines, area.centered(width, height), canvas);
}

/// Draws a discard tray that has room for `decks` and holds `dealt` cards.
pub fn draw_tray(dealt: u16, decks: Decks, mut area: Rect, canvas: &mut Canvas) {
    let inner_width = usize::from(area.width.saturating_sub(2));
    let floor = Line::styled(format!("╰{}╯", "─".repeat(inner_width)), felt::MUTED);
    draw_lines([floor], take_last_rows(&mut area, 1), canvas);

    let capacity = CARDS_PER_DECK * u16::from(decks.get());
    widgets::tray::draw(f64::from(dealt) / f64::from(capacity), None, area, canvas);
}
