//! Stands in for the host of the classic world's sprites, so that pictures cost what they do in real play.

use std::io::Cursor;
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;

use axum::extract;
use image::{ImageFormat, Rgba, RgbaImage};

use crate::support::duelhall_in_real_time;

/// The real sprites have this size.
const SIDE: u32 = 475;

/// Returns a command that runs the bot with animations and sprites, as it does by default.
pub fn duelhall_with_pictures(folder: &Path) -> Command {
    static ADDRESS: OnceLock<String> = OnceLock::new();
    let mut command = duelhall_in_real_time(folder);
    command.env("PICTURES", "animated").env("SPRITE_URL", ADDRESS.get_or_init(serve));
    command
}

fn serve() -> String {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let address = format!("http://{}/{{number}}", listener.local_addr().unwrap());
    let answer = async |extract::Path(number): extract::Path<u32>| {
        tokio::task::spawn_blocking(move || sprite(number)).await.unwrap()
    };
    let routes = axum::Router::new().route("/{number}", axum::routing::get(answer));
    tokio::spawn(
        axum::serve(tokio::net::TcpListener::from_std(listener).unwrap(), routes).into_future(),
    );
    address
}

/// Draws a shaded blob with dark lines, in a shape and in colors of its own.
fn sprite(number: u32) -> Vec<u8> {
    let pixel = |x: u32, y: u32| {
        let [across, down] = [x, y].map(|at| 2.0 * f64::from(at) / f64::from(SIDE) - 1.0);
        let lobes = (down.atan2(across) * f64::from(3 + number % 5)).sin();
        let depth = across.hypot(down) / (0.75 + 0.2 * lobes);
        let light = if (depth * 4.0).fract() > 0.93 { 0.1 } else { 0.7 - 0.3 * (across + down) };
        let patch = number + (depth * 4.0) as u32;
        let [red, green, blue] =
            [67, 131, 199].map(|step| (f64::from(60 + patch * step % 190) * light) as u8);
        Rgba([red, green, blue, if depth < 1.0 { u8::MAX } else { 0 }])
    };
    let mut png = Cursor::new(Vec::new());
    RgbaImage::from_fn(SIDE, SIDE, pixel).write_to(&mut png, ImageFormat::Png).unwrap();
    png.into_inner()
}
