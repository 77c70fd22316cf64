"""The networks that this machine is on, and which of them guests' phones are likely to share."""

import ipaddress
import re
import subprocess
import sys
from pathlib import Path
from typing import Literal, NamedTuple

import ifaddr

Kind = Literal["home", "tailscale", "other"]
_BEST_FIRST = ("home", "tailscale", "other")
_TAILSCALE = ipaddress.ip_network("100.64.0.0/10")
# Matched against an interface's name and, on Windows, its device's description.
_VPN = re.compile(r"^(u?tun|tap|wg|ppp|zt)|vpn|wireguard|wintun|tailscale|zerotier", re.IGNORECASE)
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lx[cd]br|vmnet|vnic|vbox)|virtual|vmware", re.IGNORECASE
)


class Network(NamedTuple):
    """This machine's IPv4 address on one network."""

    address: str
    kind: Kind


def networks() -> list[Network]:
    """The private ones, best first."""
    routed, ranked = _default_routes(), []
    for adapter in ifaddr.get_adapters():
        for address in (ip.ip for ip in adapter.ips if isinstance(ip.ip, str)):
            is_default = adapter.name in routed or address in routed
            if kind := _kind(ipaddress.IPv4Address(address), adapter.nice_name, is_default):
                rank = _BEST_FIRST.index(kind), not is_default, not address.startswith("192.168.")
                ranked.append((rank, Network(address, kind)))
    return [network for _, network in sorted(ranked)]


def _kind(address: ipaddress.IPv4Address, adapter: str, is_default: bool) -> Kind | None:
    shared = address in _TAILSCALE
    if address.is_loopback or address.is_link_local or not (address.is_private or shared):
        return None
    if _VPN.search(adapter):
        return "tailscale" if shared else "other"
    # Hyper-V and bridges can move the real network, with its route, to a virtual adapter.
    return "home" if is_default or not _VIRTUAL.search(adapter) else "other"


def _default_routes() -> list[str]:
    """The interfaces that lead to the internet: by address on Windows, and elsewhere by name."""
    try:
        if sys.platform == "linux":
            table = Path("/proc/net/route").read_text(errors="replace")
            return re.findall(r"^(\S+)\s+0{8}\s", table, re.MULTILINE)
        if sys.platform == "win32":
            row = r"^\s*0\.0\.0\.0\s+0\.0\.0\.0\s+\S+\s+([0-9.]+)\s+[0-9]+\s*$"
            return re.findall(row, _route("print", "-4"), re.MULTILINE)
        return re.findall(r"interface: (\S+)", _route("-n", "get", "default"))
    except (OSError, subprocess.SubprocessError):
        return []


def _route(*arguments: str) -> str:
    done = subprocess.run(["route", *arguments], capture_output=True, timeout=5)
    return done.stdout.decode("ascii", "replace")
