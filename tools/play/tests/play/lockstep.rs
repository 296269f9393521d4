use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, mpsc};
use std::thread::{sleep, spawn};
use std::time::{Duration, Instant};

use parkforge_pack::{Detail, Library};
use parkforge_play::Session;
use parkforge_play::lockstep::{Host, Peer};
use parkforge_sim::World;
use parkforge_stream::Result;
use serde_json::json;

use crate::{action, garden};

/// Passes bytes on in order, each batch 100 to 300 ms late.
fn delay(mut from: TcpStream, mut to: TcpStream) {
    let (sender, batches) = mpsc::channel();
    spawn(move || {
        let mut bytes = [0; 1 << 16];
        for number in 0_u64.. {
            let Ok(count @ 1..) = from.read(&mut bytes) else { break };
            let _ = sender
                .send((Instant::now() + Duration::from_millis(100 + number * 7919 % 200), bytes[..count].to_vec()));
        }
    });
    spawn(move || {
        batches.iter().try_for_each(|(due, bytes): (Instant, Vec<u8>)| {
            sleep(due.saturating_duration_since(Instant::now()));
            to.write_all(&bytes)
        })
    });
}

/// An address that leads to the host over a slow line.
fn slow_line(host: SocketAddr) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    spawn(move || {
        let (near, far) = (listener.accept().unwrap().0, TcpStream::connect(host).unwrap());
        delay(near.try_clone().unwrap(), far.try_clone().unwrap());
        delay(far, near);
    });
    address
}

fn join(host: &mut Host, address: SocketAddr, token: String) -> Result<Peer> {
    let joining =
        spawn(move || Peer::join(&address.to_string(), &token, Arc::new(Library::none()), Detail::Properties));
    while !joining.is_finished() {
        host.advance().unwrap();
        sleep(Duration::from_millis(5));
    }
    joining.join().unwrap()
}

fn enter(host: &mut Host) -> Peer {
    join(host, slow_line(host.address), host.token.clone()).unwrap()
}

/// Runs all for some ticks, and then each peer until it is level with a tick of the host's. Gives the peers' news.
fn play(host: &mut Host, peers: &mut [Peer], ticks: u32) -> Vec<String> {
    let (mut hashes, end) = (std::collections::HashMap::new(), host.world().ticks() + ticks);
    while peers.iter_mut().any(|peer| peer.world().ticks() < end) {
        assert!(host.world().ticks() < end + 20_000, "a peer does not follow");
        host.advance().unwrap();
        if host.world().ticks() >= end {
            hashes.insert(host.world().ticks(), host.world().hash());
            sleep(Duration::from_millis(2));
        }
        peers.iter_mut().for_each(|peer| peer.advance().unwrap());
    }
    let news = peers.iter_mut().flat_map(Session::take_news).collect();
    for peer in peers {
        assert_eq!(peer.world().hash(), hashes[&peer.world().ticks()], "{news:?}");
    }
    news
}

fn three_agree(world: World, ticks: u32) {
    let mut host = Host::listen(world, "127.0.0.1:0").unwrap();
    let mut peers = vec![enter(&mut host)];
    peers[0].act(action(json!({ "type": "set_park", "name": "Early" }))).unwrap();
    assert_eq!(play(&mut host, &mut peers, ticks / 4), [""; 0]);
    peers.push(enter(&mut host));
    peers[1].act(action(json!({ "type": "set_park", "name": "Late", "loan": 0 }))).unwrap();
    assert_eq!(play(&mut host, &mut peers, ticks - ticks / 4), [""; 0]);
    play(&mut host, &mut peers, 1);
    assert_eq!(peers[0].world().park.business.name.to_string(), "Late");
}

#[test]
fn a_host_and_two_peers_agree_over_a_slow_line() {
    three_agree(garden(), 2000);
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_bpb_stays_in_step_for_20000_ticks() {
    let opened =
        parkforge_pack::open(&parkforge_testkit::corpus("parks/bpb.sv6"), &Library::none(), Detail::Properties)
            .unwrap();
    three_agree(World::new(opened.park, opened.objects), 20_000);
}

#[test]
fn a_drift_is_named_within_40_ticks_and_mended() {
    let mut host = Host::listen(garden(), "127.0.0.1:0").unwrap();
    let mut peer = enter(&mut host);
    let planted = peer.world().ticks();
    peer.world().park.entities.guests[0].cash_spent.0 += 1;
    let news = loop {
        assert!(host.world().ticks() < planted + 5000, "the drift goes unseen");
        host.advance().and_then(|()| peer.advance()).unwrap();
        sleep(Duration::from_millis(2));
        if let Some(news) = peer.take_news().pop() {
            break news;
        }
    };
    let tick: u32 = news.trim_start_matches("drifted by tick ").split(':').next().unwrap().parse().unwrap();
    assert!(tick <= planted + 40 && news.contains("guests[id=") && news.contains("cash_spent"), "{news}");
    assert_eq!(play(&mut host, &mut [peer], 200), [""; 0]);
}

#[test]
fn a_bad_connection_ends_alone() {
    let mut host = Host::listen(garden(), "127.0.0.1:0").unwrap();
    let (address, token, good) = (host.address, host.token.clone(), enter(&mut host));
    assert!(join(&mut host, address, "guess".into()).err().unwrap().to_string().contains("token"));
    drop(join(&mut host, address, token).unwrap());
    TcpStream::connect(address).unwrap().write_all(b"\x04\0\0\0junk").unwrap();
    assert_eq!(play(&mut host, &mut [good], 400), [""; 0]);
    assert_eq!(host.take_news().iter().filter(|line| line.contains("disconnected")).count(), 3);
}
