import ipaddress
import re

from .values import fail, whole


def parse_prefix(prefix: str) -> ipaddress.IPv4Network | ipaddress.IPv6Network:
    """A prefix in CIDR notation. Terraform ignores host bits, and reads "010" as ten."""
    if not re.fullmatch("[0-9a-fA-F:.]+/[0-9]+", prefix):
        fail("the text is not a valid CIDR prefix")
    return ipaddress.ip_network(re.sub(r"\b0+(?=[0-9a-fA-F])", "", prefix), strict=False)


def address_text(address: ipaddress.IPv4Address | ipaddress.IPv6Address) -> str:
    """An address in its usual form, which for IPv4 within IPv6 is that of IPv4."""
    return str(getattr(address, "ipv4_mapped", None) or address)


def cidrhost(prefix: str, host: float) -> str:
    """The address of a host within a prefix. A negative number counts from the end."""
    return address_text(parse_prefix(prefix)[whole(host)])


def cidrnetmask(prefix: str) -> str:
    """The subnet mask of an IPv4 prefix."""
    network = parse_prefix(prefix)
    return str(network.netmask) if network.version == 4 else fail("only IPv4 has subnet masks")


def cidrsubnet(prefix: str, new_bits: float, position: float) -> str:
    """One of the subnets that a prefix has when it is made longer by `new_bits`."""
    network = parse_prefix(prefix)
    size = network.prefixlen + whole(new_bits)
    if not 0 <= size <= network.max_prefixlen or position >= 2**new_bits:
        fail("the prefix has no such subnet")
    # Terraform lets negative numbers pass, and this is what it makes of them.
    start = abs(int(network[0]) | whole(position) << (network.max_prefixlen - size))
    return f"{address_text(type(network[0])(start))}/{size}"


def cidrsubnets(prefix: str, *new_bits: float) -> list[str]:
    """Consecutive subnets of a prefix, each longer by some bits and aligned to its size."""
    network = parse_prefix(prefix)
    total = network.num_addresses
    if new_bits and int(network[0]) == 0:
        fail("a prefix that starts at address zero cannot be divided")
    subnets: list[str] = []
    used = 0
    for extra in map(whole, new_bits):
        if not 1 <= extra <= 32 or total >> extra == 0:
            fail("a subnet must be longer by 1 to 32 bits, and fit in an address")
        size = total >> extra
        position = (used + size - 1) // size
        subnets.append(cidrsubnet(prefix, extra, position))
        used = (position + 1) * size
    return subnets
