//! How all 169 hands are played in the question's spot.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{name_of, panel};
use crate::poker::{Action, HandClass};
use crate::setting::Choice;
use crate::text::{capitalised, percent};
use crate::training::Judge;
use crate::tui::app::App;
use crate::tui::theme;
use crate::tui::widgets::{self, clipped, lines};

/// A hand whose usual action is rarer than this is marked as mixed.
const PURE: f64 = 0.8;

#[derive(Debug, Clone, Copy)]
struct Cell {
    hand: HandClass,
    /// The share of all deals that are this hand and get here.
    weight: f64,
    /// None for a hand that does not get here, or has no advice.
    frequencies: Option<[f64; 3]>,
}

impl Cell {
    fn usual(&self) -> Option<Action> {
        self.frequencies.map(Action::usual)
    }

    fn is_mixed(&self) -> bool {
        self.frequencies.is_some_and(|frequencies| frequencies.iter().all(|&frequency| frequency < PURE))
    }
}

/// The mark that tells the action without colour, and the colour.
fn appearance(action: Option<Action>) -> (char, Style) {
    match action {
        Some(Action::Fold) => ('·', theme::MUTED),
        Some(action @ Action::Play) => ('•', theme::poker_action(action)),
        Some(action @ Action::Raise) => ('▲', theme::poker_action(action)),
        None => (' ', theme::MUTED.dim()),
    }
}

#[derive(Debug)]
pub struct Grid {
    source: String,
    cells: Vec<Cell>,
}

impl Grid {
    fn new(source: &str, play: impl Fn(HandClass) -> (f64, Option<[f64; 3]>)) -> Self {
        let cell = |hand: HandClass| {
            let (reach, frequencies) = play(hand);
            Cell { hand, weight: reach * hand.share(), frequencies: frequencies.filter(|_| reach > 0.0) }
        };
        Self { source: clipped(source, 20), cells: HandClass::all().map(cell).collect() }
    }

    pub fn fuzzy(app: &App) -> Self {
        let advice = app.advisor.grid(app.session.quiz.spot.seat(), app.session.quiz.stack);
        let only =
            |advised: Action| [Action::Fold, Action::Play, Action::Raise].map(|action| f64::from(action == advised));
        Self::new(app.advisor.name(), |hand| (1.0, advice.0[hand.index()].1.map(only)))
    }

    pub fn judges(app: &App) -> Self {
        let (quiz, panel) = (&app.session.quiz, panel(app));
        match quiz.judge {
            Judge::Fuzzy => Self::fuzzy(app),
            Judge::Solver => Self::new("solver", |hand| {
                panel
                    .strategy
                    .map_or((0.0, None), |strategy| (strategy[hand].reach, Some(strategy[hand].frequencies())))
            }),
            Judge::Own => {
                let own = panel.own_ranges.frequencies(quiz.spot);
                let average = |hand: HandClass, action: usize| {
                    hand.deals().map(|deal| own(deal)[action]).sum::<f64>() / f64::from(hand.combinations())
                };
                Self::new("your ranges", |hand| (1.0, Some(std::array::from_fn(|action| average(hand, action)))))
            }
        }
    }

    fn reach(&self) -> f64 {
        self.cells.iter().map(|cell| cell.weight).sum()
    }

    /// Of the hands that get here.
    fn share(&self, action: Action) -> f64 {
        let taking = self
            .cells
            .iter()
            .map(|cell| cell.weight * cell.frequencies.map_or(0.0, |frequencies| frequencies[action as usize]));
        taking.sum::<f64>() / self.reach().max(f64::MIN_POSITIVE)
    }

    pub fn draw(&self, app: &App, area: Rect, buffer: &mut Buffer) {
        let quiz = &app.session.quiz;
        let (seat, dealt) = (quiz.spot.seat(), quiz.cards.map(|cards| cards.class()));
        let inner = widgets::panel(
            &format!(
                "{} · {} of {}, {}",
                capitalised(&self.source),
                seat.full_name(),
                seat.players(),
                quiz.spot.situation()
            ),
            area,
            buffer,
        );
        let (width, height) = if inner.width >= 96 && inner.height >= 32 { (7, 2) } else { (5, 1) };

        let whole = if self.reach() > 0.999 {
            "all hands".into()
        } else {
            format!("the {} of hands that get here", percent(self.reach(), 1))
        };
        let played = percent(self.share(Action::Play) + self.share(Action::Raise), 1);
        let mut rows = vec![Line::styled(format!("Played: {played} of {whole}"), theme::STRONG), Line::default()];
        for (cells, part) in self.cells.chunks(13).flat_map(|cells| (0..height).map(move |part| (cells, part))) {
            let span = |cell: &Cell| {
                let (mark, style) = appearance(cell.usual());
                let is_dealt = Some(cell.hand) == dealt;
                let lead = if is_dealt { '▸' } else { [' ', '~'][usize::from(cell.is_mixed())] };
                let text = if part == 0 { format!("{lead}{:3}{mark}", cell.hand) } else { String::new() };
                Span::styled(format!("{text:^width$}"), if is_dealt { style.patch(theme::SELECTED) } else { style })
            };
            rows.push(cells.iter().map(span).collect());
        }
        let key = Action::all().rev().filter(|&action| self.share(action) > 0.0).flat_map(|action| {
            let (mark, style) = appearance(Some(action));
            [
                Span::styled(format!(" {}{mark} ", name_of(action, quiz)), style),
                Span::raw(format!(" {}  ", percent(self.share(action), 1))),
            ]
        });
        let note = Line::styled("Suited hands are above the diagonal. ▸ yours  ~ mixed", theme::MUTED);
        rows.extend([Line::default(), key.collect(), note]);
        let area = inner.centered(Constraint::Length(13 * width as u16), Constraint::Length(rows.len() as u16));
        lines(rows, area, buffer);
    }

    /// Two columns to a hand, with the ranks along the edges.
    pub fn draw_small(&self, dealt: HandClass, area: Rect, buffer: &mut Buffer) {
        let ranks: Vec<char> = self.cells[..13].iter().map(|cell| cell.hand.low().letter()).collect();
        let header = Line::styled(format!("  {}", crate::text::joined(&ranks, " ")), theme::MUTED);
        let span = |cell: &Cell| {
            let (mark, style) = appearance(cell.usual());
            let is_dealt = cell.hand == dealt;
            Span::styled(
                format!("{mark}{}", if is_dealt { '‹' } else { ' ' }),
                if is_dealt { style.patch(theme::SELECTED) } else { style },
            )
        };
        let rows = ranks.iter().zip(self.cells.chunks(13)).map(|(rank, cells)| {
            [Span::styled(format!("{rank} "), theme::MUTED)].into_iter().chain(cells.iter().map(span)).collect()
        });
        lines([header].into_iter().chain(rows), area, buffer);
    }
}
