use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::num::{NonZeroU32, NonZeroUsize};
use std::sync::{Mutex, PoisonError};

use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use hyper::HeaderMap;
use ipnet::IpNet;
use lru::LruCache;
use pourhouse_operations::host::{Problem, ProblemKind};

/// Beyond this, the client not seen for longest is forgotten.
const MOST_CLIENTS: NonZeroUsize = NonZeroUsize::new(50_000).unwrap();

pub(super) struct RateLimit {
    per_minute: NonZeroU32,
    proxies: Vec<IpNet>,
    clients: Mutex<LruCache<IpAddr, DefaultDirectRateLimiter>>,
}

impl RateLimit {
    pub(super) fn new(per_minute: NonZeroU32, proxies: &[IpNet]) -> Self {
        Self {
            per_minute,
            proxies: proxies.to_vec(),
            clients: Mutex::new(LruCache::new(MOST_CLIENTS)),
        }
    }

    /// For a client over its limit, the problem and the seconds to wait.
    pub(super) fn refusal(&self, peer: IpAddr, headers: &HeaderMap) -> Option<(Problem, u64)> {
        let client = subscriber(self.client(peer, headers));
        let mut clients = self.clients.lock().unwrap_or_else(PoisonError::into_inner);
        let limiter = clients
            .get_or_insert(client, || RateLimiter::direct(Quota::per_minute(self.per_minute)));
        let wait = limiter.check().err()?.wait_time_from(limiter.clock().now()).as_secs() + 1;
        let limit = self.per_minute;
        let detail = format!("The limit is {limit} requests a minute. Try again in {wait} s.");
        Some((Problem::new(ProblemKind::RateLimited, detail), wait))
    }

    /// Walks back along X-Forwarded-For for as long as each hop is a trusted proxy. Anything
    /// further to the left is only the client's word.
    fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lists = headers.get_all("x-forwarded-for").into_iter();
        let mut hops: Vec<&[u8]> =
            lists.flat_map(|list| list.as_bytes().split(|&byte| byte == b',')).collect();
        let mut client = peer.to_canonical();
        while self.proxies.iter().any(|proxy| proxy.contains(&client))
            && let Some(earlier) = hops.pop().and_then(address)
        {
            client = earlier.to_canonical();
        }
        client
    }
}

/// Some proxies add the port.
fn address(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}

/// One IPv6 subscriber has a whole /64 of addresses, unless they stand for IPv4 ones.
fn subscriber(client: IpAddr) -> IpAddr {
    let IpAddr::V6(address) = client else { return client };
    let bits = address.to_bits();
    match address.segments() {
        // NAT64, with the IPv4 address at the end.
        [0x64, 0xff9b, 0, 0, 0, 0, ..] => Ipv4Addr::from_bits(bits as u32).into(),
        // NAT64 within one network, which chooses where the IPv4 address stands.
        [0x64, 0xff9b, 1, ..] => client,
        // Teredo, with the IPv4 address inverted at the end.
        [0x2001, 0, ..] => Ipv4Addr::from_bits(!bits as u32).into(),
        // 6to4, which gives each IPv4 address a /48.
        [0x2002, ..] => Ipv4Addr::from_bits((bits >> 80) as u32).into(),
        _ => Ipv6Addr::from_bits(bits >> 64 << 64).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::subscriber;

    #[test]
    fn an_address_that_stands_for_an_ipv4_one_counts_as_that() {
        for (client, expected) in [
            ("64:ff9b::192.0.2.7", "192.0.2.7"),
            ("64:ff9b:1::192.0.2.7", "64:ff9b:1::c000:207"),
            ("2001:0:c000:201:0:1:3fff:fdf8", "192.0.2.7"),
            ("2002:c000:207:9::1", "192.0.2.7"),
            ("2001:db8:1:2:3::4", "2001:db8:1:2::"),
        ] {
            assert_eq!(subscriber(client.parse().unwrap()).to_string(), expected);
        }
    }
}
