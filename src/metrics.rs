//! Serves `/metrics` for Prometheus, and `/healthz` for health checks.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::Router;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use crate::db::Db;

const DATABASE_PATIENCE: Duration = Duration::from_secs(3);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub struct Metrics {
    requests: Family<[(&'static str, &'static str); 2], Counter>,
    latency: Histogram,
    pub undelivered: Counter,
    pub shards: Gauge,
    pub shards_connected: Gauge,
    database_failing: Gauge,
    registry: Registry,
}

impl Default for Metrics {
    fn default() -> Self {
        let mut metrics = Self {
            requests: Family::default(),
            latency: Histogram::new(exponential_buckets(0.001, 2.0, 13)),
            undelivered: Counter::default(),
            shards: Gauge::default(),
            shards_connected: Gauge::default(),
            database_failing: Gauge::default(),
            registry: Registry::with_prefix("duelhall"),
        };
        let Self {
            requests,
            latency,
            undelivered,
            shards,
            shards_connected,
            database_failing,
            registry,
        } = &mut metrics;
        registry.register("requests", "Requests, by command and outcome", requests.clone());
        registry.register(
            "answer_seconds",
            "Time from an event to its answer being ready",
            latency.clone(),
        );
        registry.register("undelivered", "Answers that Discord did not take", undelivered.clone());
        registry.register("shards", "Gateway shards of this process", shards.clone());
        registry.register("shards_connected", "Those that are connected", shards_connected.clone());
        registry.register(
            "database_failing",
            "Whether the database cannot be written to",
            database_failing.clone(),
        );
        metrics
    }
}

impl Metrics {
    pub fn count(&self, command: &'static str, outcome: &'static str, took: Duration) {
        self.requests.get_or_create(&[("command", command), ("outcome", outcome)]).inc();
        self.latency.observe(took.as_secs_f64());
    }

    fn text(&self, db: &Db) -> String {
        self.database_failing.set(db.is_failing().into());
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry).ok();
        text
    }

    async fn health(&self, db: Db) -> (StatusCode, &'static str) {
        let is_failing = db.is_failing();
        // The query runs in its own task, because the timeout must not cancel a statement.
        let query = tokio::spawn(async move { db.table_names().await });
        let answer = tokio::time::timeout(DATABASE_PATIENCE, query).await;
        let has_answered = matches!(answer, Ok(Ok(Ok(_))));

        if !has_answered || is_failing {
            (StatusCode::SERVICE_UNAVAILABLE, "the database is down\n")
        } else if self.shards_connected.get() < self.shards.get().max(1) {
            (StatusCode::SERVICE_UNAVAILABLE, "the gateway is down\n")
        } else {
            (StatusCode::OK, "ok\n")
        }
    }
}

pub async fn serve(address: SocketAddr, metrics: Arc<Metrics>, db: Db) -> Result<()> {
    let listener = tokio::net::TcpListener::bind(address)
        .await
        .with_context(|| format!("cannot listen on METRICS_ADDR {address}"))?;
    tracing::info!("serving /metrics and /healthz on {}", listener.local_addr()?);
    let figures = Arc::clone(&metrics);
    let watched = db.clone();
    let routes = Router::new()
        .route(
            "/metrics",
            get(async move || ([(CONTENT_TYPE, OPEN_METRICS)], figures.text(&watched))),
        )
        .route("/healthz", get(move || async move { metrics.health(db).await }));
    tokio::spawn(axum::serve(listener, routes).into_future());
    Ok(())
}
