//! The side panel: one Pmax/Nmax strategy, simulated while the player plays.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::blackjack::threshold::{Measure, Tally};
use crate::text::{abbreviated, percent};
use crate::tui::app::App;
use crate::tui::jobs::Job;
use crate::tui::theme;
use crate::tui::widgets::{bars, frame, inside, lines};

pub const HEIGHT: u16 = 7;
/// It stops at a margin of 0.02 points.
const MARGIN: f64 = 0.0002;
const LARGEST_SLICE: u64 = 2_000_000;

fn tally(app: &App) -> Tally {
    app.screens.table.simulation.tallies(app.session.settings.simulated).first().copied().unwrap_or_default()
}

pub fn jobs(app: &App) -> impl Iterator<Item = Job> {
    let game = app.session.settings.simulated;
    let slice = app.screens.table.simulation.next_slice(game, app.session.seed, LARGEST_SLICE);
    [Job::Study(game.model)].into_iter().chain((tally(app).margin() > MARGIN).then_some(Job::Simulate(game, slice)))
}

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    let (game, tally) = (app.session.settings.simulated, tally(app));
    let exact = app.answers.study(game.model).map(|study| study.cell(game).shares);
    let keys = Line::styled(" [ ] Pmax  { } Nmax  m model ", theme::MUTED).right_aligned();
    let inner = inside(frame(&format!("Simulator · {} model", game.model)).title_bottom(keys), area, buffer);

    let strategy = format!("Pmax {}  Nmax {:<4}", game.pmax, game.nmax.get());
    let header = Line::from(vec![Span::styled(strategy, theme::STRONG), Span::styled("sampled  exact", theme::MUTED)]);
    let row = |(measure, style): (Measure, _)| {
        let share = measure.of(&tally.shares());
        Line::from(vec![
            Span::raw(format!("{measure:5}")),
            Span::styled(bars::horizontal(share / 0.8, 13), style),
            Span::raw(format!("{:>7}", if tally.rounds() > 0 { percent(share, 2) } else { String::new() })),
            Span::styled(
                format!("{:>7}", exact.map(|exact| percent(measure.of(&exact), 2)).unwrap_or_default()),
                theme::MUTED,
            ),
        ])
    };
    let rows = [(Measure::Win, theme::GOOD), (Measure::Loss, theme::BAD), (Measure::Tie, theme::COOL)].map(row);
    let status = match (tally.rounds(), tally.margin()) {
        (0, _) => "Starting…".into(),
        (rounds, margin) => {
            format!(
                "{} rounds · ±{:.3} points{}",
                abbreviated(rounds.into()),
                100.0 * margin,
                if margin <= MARGIN { " ✓" } else { "" }
            )
        }
    };
    lines([header].into_iter().chain(rows).chain([Line::styled(status, theme::MUTED)]), inner, buffer);
}
