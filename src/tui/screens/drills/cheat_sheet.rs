//! What the player must know by heart for each counting skill.

use ratatui::text::{Line, Span};

use crate::blackjack::Value;
use crate::blackjack::counting::Counter;
use crate::sorting::SharedSort;
use crate::text::joined;
use crate::training::Session;
use crate::training::blackjack::Skill;
use crate::tui::style::theme;

/// The width of the column of tags.
const TAG_WIDTH: usize = 4;

/// The cheat sheet for a skill, under the player's counting settings. It may be empty.
pub fn lines(skill: Skill, session: &Session) -> Vec<Line<'static>> {
    let counter = &session.settings.counting.counter;
    match skill {
        Skill::Running
        | Skill::Aces
        | Skill::Countdown
        | Skill::Table
        | Skill::Pairs
        | Skill::Glance => card_tags(skill, counter),
        Skill::Tray => Vec::new(),
        Skill::TrueCount => true_count_notes(counter),
        Skill::Bet => bet_ramp(session),
    }
}

/// Lists each tag of the counting system with the cards that have it, the highest tag first.
fn card_tags(skill: Skill, counter: &Counter) -> Vec<Line<'static>> {
    let system = &counter.system;
    let mut tagged_cards = Vec::new();
    for card in Value::UP_CARDS {
        let tags = system.tags_by_colour(card);
        if tags.red == tags.black {
            tagged_cards.push((tags.red, card.face()));
        } else {
            tagged_cards.push((tags.red, format!("red {}", card.face())));
            tagged_cards.push((tags.black, format!("black {}", card.face())));
        }
    }
    tagged_cards.order_by(|(a, _), (b, _)| b.total_cmp(a));

    let mut lines = vec![Line::styled(system.name().to_owned(), theme::STRONG)];
    for group in tagged_cards.chunk_by(|(a, _), (b, _)| a == b) {
        let (tag, _) = group[0];
        lines.push(Line::from(vec![
            Span::styled(
                format!("{:>TAG_WIDTH$}  ", Skill::Running.format_answer(tag)),
                theme::COOL,
            ),
            Span::raw(joined(group.iter().map(|(_, name)| name), " ")),
        ]));
    }
    if counter.counts_aces() && matches!(skill, Skill::Running | Skill::Aces) {
        let note = "Count the aces on the side.";
        lines.push(Line::styled(note, theme::MUTED));
    }
    lines
}

/// Says how to round a true count, and how to correct it if the system is unbalanced.
fn true_count_notes(counter: &Counter) -> Vec<Line<'static>> {
    let rounding = format!("For a whole number, {}.", counter.rounding.describe());
    let mut lines = vec![Line::styled(rounding, theme::MUTED)];

    if let Some(correction) = counter.describe_correction() {
        lines.push(Line::styled(correction, theme::MUTED));
    }
    lines
}

/// Lists the bets of the player's ramp and the counts at which they start, within the table's limits.
fn bet_ramp(session: &Session) -> Vec<Line<'static>> {
    let settings = &session.settings.counting;
    let limits = session.blackjack.table.setup().limits;

    let mut steps: Vec<_> = settings
        .ramp
        .counts()
        .map(|count| (count, settings.bet_at(count, limits)))
        .collect();
    steps.dedup_by_key(|(_, bet)| *bet);

    let mut lines = vec![Line::styled("Your ramp", theme::STRONG)];
    for (index, (count, bet)) in steps.iter().enumerate() {
        let text = match (index, steps.get(1)) {
            (0, None) => format!("Bet {bet} at any count."),
            (0, Some((first_raise, _))) => format!("Below {first_raise:+}, bet {bet}."),
            _ => format!("From {count:+}, bet {bet}."),
        };
        lines.push(Line::raw(text));
    }
    if let Some(rule) = settings.counter.describe_side_count() {
        lines.push(Line::styled(rule, theme::MUTED));
    }
    lines
}
