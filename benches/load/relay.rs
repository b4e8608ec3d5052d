//! Stands between the bot and a server on loopback, and slows down what the bot sends. It uses threads,
//! because their sleep is exact.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::thread;

use reqwest::Url;

/// Returns a URL that leads to the same server. The bot's bytes pass in parts of up to `part_size`, and
/// `delay` is called with the length of each.
pub fn start(url: &str, part_size: usize, delay: impl Fn(usize) + Clone + Send + 'static) -> Url {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut url = Url::parse(url).unwrap();
    let server_port = url.port().unwrap();
    url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
    thread::spawn(move || {
        for bot in listener.incoming().flatten() {
            let server = TcpStream::connect(("127.0.0.1", server_port)).unwrap();
            pass_on(&server, &bot, 1 << 18, |_| {});
            pass_on(&bot, &server, part_size, delay.clone());
        }
    });
    url
}

fn pass_on(
    from: &TcpStream,
    to: &TcpStream,
    part_size: usize,
    delay: impl Fn(usize) + Send + 'static,
) {
    let mut from = from.try_clone().unwrap();
    let mut to = to.try_clone().unwrap();
    to.set_nodelay(true).unwrap();
    thread::spawn(move || {
        let mut bytes = vec![0; part_size];
        while let Ok(length @ 1..) = from.read(&mut bytes) {
            delay(length);
            to.write_all(&bytes[..length]).ok();
        }
        to.shutdown(Shutdown::Both).ok();
    });
}
