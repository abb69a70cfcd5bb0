//! Finds the address at which other devices can reach this computer.

use std::net::{IpAddr, Ipv4Addr};

/// Names of the interfaces that containers, virtual machines and VPNs make.
const VIRTUAL_PREFIXES: [&str; 9] =
    ["docker", "br-", "bridge", "veth", "virbr", "vmnet", "tun", "utun", "wg"];

pub(crate) fn own_address() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    likeliest(interfaces.iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(address) => Some((interface.name.as_str(), address)),
        IpAddr::V6(_) => None,
    }))
}

fn likeliest<'a>(interfaces: impl Iterator<Item = (&'a str, Ipv4Addr)>) -> Option<IpAddr> {
    interfaces
        .filter(|(_, address)| !address.is_loopback() && !address.is_link_local())
        .min_by_key(|(name, address)| {
            let name = name.to_lowercase();
            let is_virtual = VIRTUAL_PREFIXES.iter().any(|prefix| name.starts_with(prefix));
            let like_a_home_router = address.octets().starts_with(&[192, 168]);
            (is_virtual, !address.is_private(), !like_a_home_router)
        })
        .map(|(_, address)| address.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prefers_the_real_network() {
        let loopback = ("lo", Ipv4Addr::LOCALHOST);
        let machines = ("virbr0", Ipv4Addr::new(192, 168, 122, 1));
        let wifi = ("wlan0", Ipv4Addr::new(10, 0, 0, 7));
        assert_eq!(likeliest([loopback, machines, wifi].into_iter()), Some(wifi.1.into()));
        assert_eq!(likeliest([loopback].into_iter()), None);
    }
}
