//! The simulations of the threshold strategy, in the table's side panel and in the Lab.

use super::driver::Driver;
use crate::blackjack::threshold::Model;
use crate::tui::jobs::Job;
use crate::tui::screens::Sweep;

#[test]
fn the_side_panel_stops_at_its_margin_and_starts_over_for_a_new_strategy() {
    let mut driver = Driver::new();
    driver.run_jobs(|_| true).shows("M hands");
    assert_eq!(driver.wanted_jobs(), []);
    driver
        .press("]}m")
        .shows("Pmax 16, Nmax 6")
        .shows("paper model")
        .shows(" 0 hands");
}

#[test]
fn the_lab_samples_only_while_its_map_shows_and_sends_a_cell_to_the_panel() {
    let mut driver = Driver::new();
    let wanted_sweep = |driver: &Driver| driver.wanted_jobs().into_iter().find(Job::is::<Sweep>);

    driver.go_to("Lab").press_without_jobs("vvv");
    let slice = wanted_sweep(&driver).unwrap();
    driver.finish_job(slice);
    driver.shows("200 rounds each");

    driver.press("a");
    assert_eq!(wanted_sweep(&driver), None);

    driver.press("a↓→m\n").go_to("Table");
    assert_eq!(wanted_sweep(&driver), None);
    assert_eq!(
        driver.session().settings.simulated_thresholds.model,
        Model::Paper
    );
    driver.shows("Pmax 16, Nmax 6");
}
