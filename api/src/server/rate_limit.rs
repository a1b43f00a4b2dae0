//! `--rate-limit`: who counts as one client, and whether that client has asked too often.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::{PoisonError, RwLock};

use actix_web::http::header::{HeaderMap, RETRY_AFTER};
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use ipnet::IpNet;
use pourhouse_operations::host::{Problem, ProblemKind};

use super::error::ApiError;

/// Beyond this many clients, all are forgotten, so that a flood of addresses cannot fill memory.
const MOST_CLIENTS: usize = 100_000;

pub(super) struct RateLimit {
    per_minute: NonZeroU32,
    proxies: Vec<IpNet>,
    limiter: RwLock<DefaultKeyedRateLimiter<IpAddr>>,
}

impl RateLimit {
    pub(super) fn new(per_minute: NonZeroU32, proxies: &[IpNet]) -> Self {
        let limiter = RwLock::new(RateLimiter::keyed(Quota::per_minute(per_minute)));
        Self { per_minute, proxies: proxies.to_vec(), limiter }
    }

    /// Counts a request, or refuses it with the time to wait.
    pub(super) fn check(&self, peer: IpAddr, headers: &HeaderMap) -> Result<(), ApiError> {
        let limiter = self.limiter.read().unwrap_or_else(PoisonError::into_inner);
        limiter.check_key(&subscriber(self.client(peer, headers))).map_err(|refusal| {
            let wait = refusal.wait_time_from(limiter.clock().now()).as_secs() + 1;
            let limit = self.per_minute;
            let detail = format!("The limit is {limit} requests a minute. Try again in {wait} s.");
            ApiError::with_header(Problem::new(ProblemKind::RateLimited, detail), RETRY_AFTER, wait)
        })
    }

    /// Forgets the clients whose allowance is whole again.
    pub(super) fn prune(&self) {
        let mut limiter = self.limiter.write().unwrap_or_else(PoisonError::into_inner);
        limiter.retain_recent();
        if limiter.len() > MOST_CLIENTS {
            *limiter = RateLimiter::keyed(Quota::per_minute(self.per_minute));
        }
    }

    /// Walks back along X-Forwarded-For for as long as each hop is a trusted proxy. Anything
    /// further to the left is only the client's word.
    fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lists = headers.get_all("x-forwarded-for");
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

/// The address in one entry of X-Forwarded-For, to which some proxies add a port.
fn address(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}

/// The address under which a client is counted. One IPv6 subscriber has a whole /64, so that counts
/// as one client. An IPv6 address that only wraps an IPv4 one counts as the IPv4 one.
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
    use super::*;

    #[test]
    fn a_client_is_remembered_until_there_are_too_many() {
        let limit = RateLimit::new(NonZeroU32::MIN, &[]);
        let is_let_in = |client: usize| {
            limit.check(Ipv4Addr::from_bits(client as u32).into(), &HeaderMap::new()).is_ok()
        };
        assert!((0..MOST_CLIENTS).all(is_let_in));
        limit.prune();
        assert!(!is_let_in(0) && is_let_in(MOST_CLIENTS));
        limit.prune();
        assert!(is_let_in(0));
    }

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
