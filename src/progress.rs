//! Progress bars, drawn on standard error when it is a terminal.

use indicatif::{ProgressBar, ProgressStyle};

/// A bar that counts up to `total` of `unit`, with room for a message.
pub fn bar(total: u64, unit: &str) -> ProgressBar {
    let template = format!("{{bar:30}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left {{msg}}");
    let style = ProgressStyle::with_template(&template).expect("the template is well formed");
    ProgressBar::new(total).with_style(style)
}
