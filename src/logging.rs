//! The log, on standard error.

use tracing::Metadata;
use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::prelude::*;

pub fn start(wanted: Targets) {
    // Libraries put tokens and queries into their lines and spans, so we log only our own lines.
    let ours = filter_fn(|line: &Metadata<'_>| line.target().starts_with(env!("CARGO_CRATE_NAME")));
    let output = tracing_subscriber::fmt::layer()
        .with_target(false)
        .with_writer(std::io::stderr)
        .log_internal_errors(false);
    tracing_subscriber::registry().with(ours).with(wanted).with(output).try_init().ok();
}
