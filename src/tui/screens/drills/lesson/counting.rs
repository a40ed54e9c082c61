//! The content of the card counting lessons.

use ratatui::text::{Line, Span};

use super::content::LessonContent;
use crate::blackjack::counting::Index;
use crate::blackjack::{Decks, Value};
use crate::text::signed_percent;
use crate::training::blackjack::Skill;
use crate::training::coach::DrillPlanner;
use crate::training::course::{CountEffects, CountLesson, LessonText};
use crate::training::{Help, Session};
use crate::tui::screens::drills::cheat_sheet;
use crate::tui::style::theme;
use crate::tui::widgets::bars;

/// The width of the bar that stands for a discard tray.
const TRAY_WIDTH: usize = 16;

/// The width of the longest bar for an effect of removal.
const BAR_WIDTH: usize = 28;

/// The columns of the table of edges.
const COUNT_WIDTH: usize = 5;
const EDGE_WIDTH: usize = 10;
const BET_WIDTH: usize = 10;

/// The width of the column of hands in the list of index plays.
const HAND_WIDTH: usize = 12;

/// Builds a lesson's page. `effects` holds what counting does to the edge in the player's game.
pub fn content(
    lesson: CountLesson,
    effects: &CountEffects,
    planner: &DrillPlanner<'_>,
    session: &Session,
) -> LessonContent {
    let rules = &planner.syllabus.rules;

    let illustration = match lesson {
        CountLesson::Values | CountLesson::Pairs => cheat_sheet::lines(Skill::Running, session),
        CountLesson::Tray => tray_examples(rules.decks),
        CountLesson::TrueCount | CountLesson::Betting => edge_table(lesson, effects, planner),
        CountLesson::Indices => index_plays(&planner.syllabus.indices),
    };

    let mut notes = Vec::new();
    if lesson == CountLesson::Betting && !effects.ramp_fits() {
        let warning = "Your ramp does not start to rise where the edge turns. The Lab's planner \
                       proposes one that does.";
        notes.push(Line::styled(warning, theme::BAD));
    }

    let mut help = vec![Help::Ramp];
    if lesson == CountLesson::Indices {
        help.push(Help::Chart);
    }

    LessonContent {
        text: LessonText::for_counting(lesson, rules, &planner.settings.counting, effects),
        notes,
        illustration,
        background: removal_effects(effects),
        help,
    }
}

/// A bar for what the loss of one card of each value from the shoe does to the player's edge.
fn removal_effects(effects: &CountEffects) -> Vec<Line<'static>> {
    let effect_of = |card: Value| effects.removal_effect(card.points());
    let largest = Value::UP_CARDS
        .map(|card| effect_of(card).abs())
        .into_iter()
        .fold(f64::MIN_POSITIVE, f64::max);

    let mut lines = vec![Line::styled(
        "What one card leaving the shoe does to your edge",
        theme::STRONG,
    )];
    for card in Value::UP_CARDS {
        let effect = effect_of(card);
        let style = if effect > 0.0 {
            theme::GOOD
        } else {
            theme::BAD
        };
        lines.push(Line::from(vec![
            Span::raw(format!(
                "{:>2} {:>7} ",
                card.face(),
                signed_percent(effect, 2)
            )),
            Span::styled(bars::horizontal(effect.abs() / largest, BAR_WIDTH), style),
        ]));
    }
    lines
}

/// Shows the discard tray after each quarter of the shoe, with the decks that are then left.
fn tray_examples(decks: Decks) -> Vec<Line<'static>> {
    let mut lines = vec![Line::styled("The tray, and the decks left", theme::MUTED)];
    for share_dealt in [0.0, 0.25, 0.5, 0.75] {
        let bar = bars::horizontal(share_dealt, TRAY_WIDTH);
        let decks_left = f64::from(decks.get()) * (1.0 - share_dealt);
        lines.push(Line::raw(format!("│{bar}│ {decks_left} left")));
    }
    lines
}

/// Lists the player's edge at each count. The lesson on betting adds their bet at that count.
fn edge_table(
    lesson: CountLesson,
    effects: &CountEffects,
    planner: &DrillPlanner<'_>,
) -> Vec<Line<'static>> {
    let shows_bets = lesson == CountLesson::Betting;

    let bet_heading = if shows_bets { "your bet" } else { "" };
    let header = format!(
        "{:>COUNT_WIDTH$}{:>EDGE_WIDTH$}{bet_heading:>BET_WIDTH$}",
        "Count", "edge"
    );
    let mut lines = vec![Line::styled(header, theme::MUTED)];

    let bet_at = |count| planner.settings.counting.bet_at(count, planner.limits);
    let mut rows = effects.edges.clone();
    if !shows_bets {
        rows.truncate(CountEffects::MIN_COUNTS);
    } else if rows.len() > CountEffects::MIN_COUNTS {
        // A long ramp is shown by the counts at which its bet changes.
        rows.dedup_by_key(|(count, _)| bet_at(*count));
    }

    for (count, edge) in rows {
        let style = if edge > 0.0 { theme::GOOD } else { theme::BAD };
        let edge = signed_percent(edge, 1);
        let bet = if shows_bets {
            bet_at(count).to_string()
        } else {
            String::new()
        };
        let text = format!("{count:>+COUNT_WIDTH$}{edge:>EDGE_WIDTH$}{bet:>BET_WIDTH$}");
        lines.push(Line::styled(text, style));
    }

    lines.push(Line::default());
    lines.push(Line::styled("The edges are estimates, for", theme::MUTED));
    lines.push(Line::styled("play by basic strategy.", theme::MUTED));
    lines
}

fn index_plays(indices: &[Index]) -> Vec<Line<'static>> {
    let heading = format!("{:HAND_WIDTH$}From play/else", "Your plays");
    let mut lines = vec![Line::styled(heading, theme::MUTED)];
    for index in indices {
        lines.push(Line::raw(format!(
            "{:HAND_WIDTH$}{:>4} {}/{}",
            index.subject,
            index.threshold(),
            index.at_or_above.word(),
            index.below.word()
        )));
    }
    lines
}
