//! A poker lesson's second page: the fuzzy advisor's rules for its spots, and what each one earns.

use std::sync::LazyLock;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::poker::advisor::{Advisor, BuiltIn};
use crate::poker::solver::Strategy;
use crate::text::{and_list, percent};
use crate::training::Help;
use crate::tui::canvas::Canvas;
use crate::tui::style::theme;
use crate::tui::widgets::range::format_ev;
use crate::tui::widgets::{draw_lines, draw_paragraph, draw_wrapped, take_rows, wrapped_height};

/// The lessons teach the built-in rules, whichever system the player has chosen for the quiz.
static ADVISOR: LazyLock<Advisor> = LazyLock::new(|| BuiltIn::Full.advisor());

/// The rules are measured in this many of a lesson's commonest spots.
const MAX_SPOTS: usize = 8;

const FIGURES_WIDTH: u16 = 13;

/// Draws as many rules as fit whole. `strategies` are for the lesson's spots, the commonest first.
pub fn draw(strategies: &[&Strategy], mut area: Rect, canvas: &mut Canvas) {
    let strategies = &strategies[..strategies.len().min(MAX_SPOTS)];
    let game = strategies[0].spot.game();
    let unit = if game.house.payouts.is_some() {
        "prizes"
    } else {
        "big blinds"
    };
    let introduction = format!(
        "These rules of thumb judge a hand by what it is up against. Each shows how often it applies, and \
         what it earns each time in {unit}: a fold over playing on, and any other move over giving up."
    );
    draw_paragraph(Line::styled(introduction, theme::ACCENT), &mut area, canvas);
    take_rows(&mut area, 1);

    let mut last_spot = None;
    for rule in ADVISOR.rules_of_thumb(strategies) {
        let spot = strategies[rule.example_spot].spot;
        let hands: Vec<String> = rule.examples.iter().map(ToString::to_string).collect();
        let place = if last_spot == Some(spot) {
            "there".into()
        } else {
            format!("{}, {}", spot.seat().place(), spot.situation())
        };
        last_spot = Some(spot);
        let examples = format!(" Examples are {} {place}.", and_list(&hands));
        let text = Line::from(vec![
            Span::raw(rule.sentence),
            Span::styled(examples, theme::MUTED),
        ]);

        let height = wrapped_height(text.clone(), area.width - FIGURES_WIDTH);
        if height > area.height {
            break;
        }
        canvas.help.push(Help::Range(spot.sequence()));
        let widths = [Constraint::Length(FIGURES_WIDTH), Constraint::Fill(1)];
        let [figures_area, text_area] =
            Layout::horizontal(widths).areas(take_rows(&mut area, height));
        let figures = Line::from(vec![
            Span::raw(format!("{:>4}", percent(rule.share, 0))),
            Span::styled(format!("{:>7}", format_ev(rule.gain, &game)), theme::GOOD),
        ]);
        draw_lines([figures], figures_area, canvas);
        draw_wrapped(text, text_area, canvas);
    }
}
