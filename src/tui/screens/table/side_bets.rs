//! The panel of side bets, which takes the simulator's place while the player bets.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::blackjack::Setup;
use crate::blackjack::side_bets::PayTable;
use crate::setting::Step;
use crate::text::signed_percent;
use crate::training::{Help, Session};
use crate::tui::canvas::Canvas;
use crate::tui::style::theme;
use crate::tui::widgets::{draw_block, draw_lines, frame};

const NAME_WIDTH: usize = 18;
const EV_WIDTH: usize = 9;

/// The table's setup with the next side bet chosen, or after the last one with none.
pub fn setup_with_next_bet(session: &Session) -> Setup {
    let setup = session.blackjack.table.setup();
    let tables = session.settings.pay_tables.all().map(Some);
    let choices = std::iter::once(None).chain(tables);
    Setup {
        side_bet: Step::Forward.cycle(choices, &setup.side_bet).flatten(),
        ..setup
    }
}

pub fn draw(session: &Session, area: Rect, canvas: &mut Canvas) {
    let setup = session.blackjack.table.setup();
    let shows_values = session.settings.shows_edge();
    if shows_values {
        canvas.help.push(Help::Count);
    }

    let status = match setup.side_bet {
        Some(_) => format!(" you bet {} · $ changes it ", setup.limits.min()),
        None => " $ places one ".into(),
    };
    let title = if shows_values {
        "Side bets · worth now"
    } else {
        "Side bets"
    };
    let status = Line::styled(status, theme::MUTED).right_aligned();
    let inner = draw_block(frame(title).title_bottom(status), area, canvas);

    let unseen = session.blackjack.next_shoe_with_suits();
    let row = |table: PayTable| {
        let ev = if shows_values {
            table.ev(&unseen)
        } else {
            None
        };
        bet_line(table, ev, setup.side_bet == Some(table))
    };
    draw_lines(session.settings.pay_tables.all().map(row), inner, canvas);
}

fn bet_line(table: PayTable, ev: Option<f64>, is_placed: bool) -> Line<'static> {
    let marker = if is_placed { '▸' } else { ' ' };
    let worth = ev.map(|ev| signed_percent(ev, 2)).unwrap_or_default();
    let style = match ev {
        Some(ev) if ev > 0.0 => theme::GOOD,
        _ if is_placed => theme::ACCENT,
        _ => theme::PLAIN,
    };
    let name = table.bet.title();
    Line::styled(
        format!("{marker} {name:NAME_WIDTH$}{worth:>EV_WIDTH$}"),
        style,
    )
}
