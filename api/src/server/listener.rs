//! The listening socket. Each connection inherits its options.

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener, ToSocketAddrs};

use socket2::{Domain, Socket, Type};

/// Takes a port. The host `::` stands for every address: IPv4, and IPv6 where the machine has it.
pub(super) fn listen(host: &str, port: u16) -> io::Result<TcpListener> {
    let addresses = (host.trim_matches(['[', ']']), port).to_socket_addrs()?;
    let address =
        addresses.min_by_key(SocketAddr::is_ipv6).ok_or(io::ErrorKind::AddrNotAvailable)?;
    match bind(address) {
        Err(error) if is_every_address(address) && error.kind() != io::ErrorKind::AddrInUse => {
            bind((Ipv4Addr::UNSPECIFIED, port).into())
        }
        result => result,
    }
}

fn is_every_address(address: SocketAddr) -> bool {
    address.is_ipv6() && address.ip().is_unspecified()
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if is_every_address(address) {
        socket.set_only_v6(false)?;
    }
    #[cfg(unix)]
    socket.set_reuse_address(true)?;
    // For a caller that does not read, the kernel holds little, and hangs up after a while.
    #[cfg(target_os = "linux")]
    {
        socket.set_tcp_notsent_lowat(32 << 10)?;
        socket.set_tcp_user_timeout(Some(std::time::Duration::from_secs(20)))?;
    }
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(1024)?;
    Ok(socket.into())
}
