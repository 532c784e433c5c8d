//! A report's page and its charts, as SVG and as bars inside a table's cells.

use maud::{DOCTYPE, Markup, PreEscaped, html};

const WIDTH: f64 = 440.0;
const HEIGHT: f64 = 200.0;

/// A line of a chart. Its name is also its class.
pub type Series = (&'static str, Vec<(f64, f64)>);

/// A whole page that needs no other file. `style` gives each class of line and bar its colour.
pub fn page(title: &str, style: &'static str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            title { (title) }
            style { (PreEscaped(include_str!("page.css"))) (PreEscaped(style)) }
            main { (body) }
        }
    };
    page.into_string()
}

/// A bar that is `part` of a cell's width, with its figure.
pub fn bar(class: &str, part: f64, figure: &str) -> Markup {
    html! {
        span.bar { span class=(class) style={ "width:" (format!("{:.1}", 100.0 * part)) "%" } {} }
        span.figure { (figure) }
    }
}

/// `unit` is that of the axis across. The other reaches `least_top`, which is 1 or more.
pub fn lines(title: &str, unit: &str, least_top: f64, series: &[Series]) -> Markup {
    let points = || series.iter().flat_map(|(_, points)| points);
    let [across, up] = [
        points().map(|point| point.0).fold(1.0, f64::max),
        points().map(|point| point.1).fold(least_top, f64::max),
    ]
    .map(ticks);
    let (right, top) = (across[across.len() - 1], up[up.len() - 1]);
    let x = |value: f64| format!("{:.1}", value / right * WIDTH);
    let y = |value: f64| format!("{:.1}", HEIGHT - value / top * HEIGHT);
    let path = |points: &[(f64, f64)]| -> String {
        points.iter().map(|&(across, up)| format!("{},{} ", x(across), y(up))).collect()
    };
    html! {
        figure {
            figcaption { (title) }
            svg role="img" aria-label=(title) viewBox={ "-48 -12 " (WIDTH + 72.0) " " (HEIGHT + 56.0) } {
                @for &tick in &up {
                    line x1="0" x2=(WIDTH) y1=(y(tick)) y2=(y(tick)) {}
                    text x="-8" y=(y(tick)) dy="4" text-anchor="end" { (tick) }
                }
                @for &tick in &across {
                    text x=(x(tick)) y=(HEIGHT + 20.0) text-anchor="middle" { (tick) }
                }
                text x=(WIDTH / 2.0) y=(HEIGHT + 40.0) text-anchor="middle" { (unit) }
                @for (name, points) in series { polyline class=(name) points=(path(points)) {} }
            }
        }
    }
}

/// Round numbers from 0 to `most` or just past it, which is 1 or more.
fn ticks(most: f64) -> Vec<f64> {
    let power = 10f64.powf((most / 5.0).log10().floor()).max(1.0);
    let steps = [1.0, 2.0, 5.0, 10.0].map(|times| times * power);
    let step = steps.into_iter().find(|step| most / step <= 5.0).unwrap_or(most);
    (0..=(most / step).ceil() as u32).map(|index| f64::from(index) * step).collect()
}
