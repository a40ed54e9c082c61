//! The counting exercises: cards going by, a discard tray, or figures to convert.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::blackjack::{Decks, Value};
use crate::cards::Card;
use crate::text::{counted, joined};
use crate::training::Session;
use crate::training::blackjack::{CountSettings, Skill};
use crate::training::coach::{Drill, Exercise, Prompt};
use crate::tui::canvas::Canvas;
use crate::tui::style::theme::{self, felt};
use crate::tui::widgets::cards::{self, CardSize};
use crate::tui::widgets::{self, draw_lines, draw_prose, take_last_rows};

/// Draws a counting exercise, and gives the line that asks the question.
pub fn draw(
    exercise: &Exercise,
    drill: &Drill,
    typed: &str,
    mut area: Rect,
    canvas: &mut Canvas,
) -> Line<'static> {
    let (answer, turned) = (
        take_last_rows(&mut area, 2),
        drill.dealing().map(|(_, turned)| turned),
    );
    if turned.is_none() && !drill.is_paused() {
        draw_lines(
            [
                Span::styled(format!("{:^10}", format!("{typed}_")), theme::card::BLACK)
                    .into_centered_line(),
            ],
            take_last_rows(&mut { answer }, 1),
            canvas,
        );
    }
    let question = match (&exercise.prompt, turned) {
        (Prompt::Cards(_), Some(0)) => {
            deal(&[None], 0, area, canvas);
            let start = if exercise.skill == Skill::Countdown {
                "Enter or Space turns each card"
            } else {
                "Enter starts the cards"
            };
            format!("{start}. Count from 0.")
        }
        (Prompt::Cards(cards), Some(turned)) => {
            let groups = cards.chunks(exercise.skill.cards_at_once().unwrap_or(1));
            deal(
                &Vec::from_iter(
                    groups
                        .clone()
                        .nth(turned - 1)
                        .into_iter()
                        .flatten()
                        .copied()
                        .map(Some),
                ),
                turned,
                area,
                canvas,
            );
            format!("{turned} of {}", groups.len())
        }
        (Prompt::Cards(cards), None) => {
            if drill.is_paused() {
                draw_prose(
                    cards::inline(cards, u16::MAX),
                    area.centered(Constraint::Max(40), Constraint::Max(6)),
                    canvas,
                );
            }
            "What is the running count?".into()
        }
        (&Prompt::Tray { dealt, decks, step }, _) => {
            tray(
                dealt,
                decks,
                area.centered(Constraint::Length(14), Constraint::Max(25)),
                canvas,
            );
            format!(
                "The tray takes {}. How many are left, to the nearest {step}?",
                counted(decks.get(), "deck")
            )
        }
        (
            Prompt::Count {
                running,
                decks_left,
            },
            _,
        ) => {
            let figure = |name, figure| {
                Line::from(vec![
                    Span::raw(format!("{name:15}")),
                    Span::styled(format!("{figure:>5}"), felt::ACCENT),
                ])
            };
            let figures = [
                figure("Running count", running.to_string()),
                Line::default(),
                figure("Decks left", decks_left.to_string()),
            ];
            draw_lines(
                figures,
                area.centered(Constraint::Length(20), Constraint::Length(3)),
                canvas,
            );
            if exercise.skill == Skill::Bet {
                "How many chips do you bet, in all?"
            } else {
                "What is the true count?"
            }
            .into()
        }
    };
    Line::styled(question, felt::ACCENT)
}

/// Draws the cards that are turned, in twos. They fall left and right by turns, so that a change shows even between alike.
fn deal(faces: &[Option<Card>], turned: usize, area: Rect, canvas: &mut Canvas) {
    const HANDS_A_ROW: usize = 4;
    let size = if faces.len() > 2 {
        CardSize::SMALL
    } else {
        CardSize::LARGE
    };
    let (rows, width) = (
        faces.chunks(2 * HANDS_A_ROW),
        if faces.len() > 2 {
            size.narrowest(2)
        } else {
            size.widest(faces.len())
        },
    );
    let places = Layout::vertical(vec![Constraint::Length(size.height); rows.len()])
        .flex(Flex::SpaceEvenly)
        .split(area);
    for (row, &place) in rows.zip(places.iter()) {
        let hands = Layout::horizontal(vec![Constraint::Length(width); row.len().div_ceil(2)])
            .flex(Flex::SpaceEvenly)
            .split(place);
        for (hand, &place) in row.chunks(2).zip(hands.iter()) {
            cards::fan(
                hand,
                size,
                Rect {
                    x: place.x + 2 * (turned % 2) as u16 - 1,
                    ..place
                },
                canvas,
            );
        }
    }
}

pub fn tray(dealt: u16, decks: Decks, mut area: Rect, canvas: &mut Canvas) {
    let floor = Line::styled(
        format!("╰{}╯", "─".repeat(area.width.saturating_sub(2).into())),
        felt::MUTED,
    );
    draw_lines([floor], take_last_rows(&mut area, 1), canvas);
    widgets::tray::draw(
        f64::from(dealt) / f64::from(52 * u16::from(decks.get())),
        None,
        area,
        canvas,
    );
}

/// What the player needs by heart for a skill.
pub fn crib(skill: Skill, session: &Session) -> Vec<Line<'static>> {
    let settings @ CountSettings { counter, ramp, .. } = &session.settings.counting;
    let system = &counter.system;
    let row = |name: String, text: String| {
        Line::from(vec![
            Span::styled(format!("{name:>4}  "), theme::COOL),
            Span::raw(text),
        ])
    };
    match skill {
        Skill::Running | Skill::Countdown | Skill::Table | Skill::Pairs | Skill::Glance => {
            let mut tags = Value::UP_CARDS.map(|card| system.tag(card)).to_vec();
            tags.sort_by(|a, b| b.total_cmp(a));
            tags.dedup();
            let cards = |tag: f64| {
                Value::UP_CARDS
                    .into_iter()
                    .filter(move |&card| system.tag(card) == tag)
                    .map(Value::face)
            };
            let rows = tags
                .into_iter()
                .map(|tag| row(skill.written(tag), joined(cards(tag), " ")));
            [Line::styled(system.name().to_owned(), theme::STRONG)]
                .into_iter()
                .chain(rows)
                .collect()
        }
        Skill::Tray => Vec::new(),
        Skill::TrueCount => {
            let drift = system.imbalance();
            let unbalanced = format!(
                "{} is unbalanced: take off {drift} first, and add it back after.",
                system.name()
            );
            let notes = [
                Some(format!(
                    "For a whole number, {}.",
                    counter.rounding.in_words()
                )),
                (drift != 0).then_some(unbalanced),
            ];
            notes
                .into_iter()
                .flatten()
                .map(|note| Line::styled(note, theme::MUTED))
                .collect()
        }
        Skill::Bet => {
            let heading = format!("Your ramp, from a count of {} up", ramp.counts().start());
            let bets = ramp
                .counts()
                .map(|count| settings.bet_at(count, session.blackjack.table.setup().limits));
            vec![
                Line::styled(heading, theme::STRONG),
                Line::raw(joined(bets, ", ")),
            ]
        }
    }
}
