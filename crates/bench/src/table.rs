//! Markdown tables, printed a row at a time.

pub fn heading(title: &str, columns: &[&str]) {
    println!(
        "\n### {title}\n\n| {} |\n|---|{}",
        columns.join(" | "),
        "--:|".repeat(columns.len() - 1)
    );
}

pub fn row(cells: &[String]) {
    println!("| {} |", cells.join(" | "));
}

/// A positive number to two significant digits, or to the unit if it has more.
pub fn figure(value: f64) -> String {
    let decimals = (1.0 - value.log10().floor()).clamp(0.0, 7.0) as usize;
    format!("{value:.decimals$}")
}

pub fn geometric_mean(values: &[f64]) -> f64 {
    (values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp()
}
