package tf

import (
	"math/big"
	"net"
	"regexp"

	"github.com/apparentlymart/go-cidr/cidr"
)

// leadingZeros matches what Terraform ignores at the start of an IPv4 octet, and Go refuses.
var leadingZeros = regexp.MustCompile(`(^|\.)0+(\d)`)

func parseNetwork(prefix string) *net.IPNet {
	_, network, err := net.ParseCIDR(leadingZeros.ReplaceAllString(prefix, "$1$2"))
	return must(network, err)
}

func bigInt(number float64) *big.Int {
	whole, accuracy := toCty(number).AsBigFloat().Int(nil)
	if accuracy != big.Exact {
		panic(failure("a whole number is required"))
	}
	return whole
}

// CIDRHost gives the address of a host in a network. A negative number counts from the end.
func CIDRHost(prefix string, host float64) string {
	return must(cidr.HostBig(parseNetwork(prefix), bigInt(host))).String()
}

// CIDRNetmask gives the mask of an IPv4 network.
func CIDRNetmask(prefix string) string {
	network := parseNetwork(prefix)
	if network.IP.To4() == nil {
		panic(failure("an IPv6 network has no netmask"))
	}
	return net.IP(network.Mask).String()
}

// CIDRSubnet gives the subnet at a position among those whose prefix is longer by some bits.
func CIDRSubnet(prefix string, newBits int, position float64) string {
	return must(cidr.SubnetBig(parseNetwork(prefix), newBits, bigInt(position))).String()
}

// CIDRSubnets gives consecutive subnets, each with a prefix that is longer by its number of bits.
func CIDRSubnets(prefix string, newBits ...int) []string {
	network := parseNetwork(prefix)
	length, limit := network.Mask.Size()
	var current *net.IPNet
	return each(newBits, func(bits int) string {
		if bits < 1 || bits > 32 || length+bits > limit {
			panic(failure("a prefix of %d bits cannot be extended by %d", length, bits))
		}
		if current == nil {
			current, _ = cidr.PreviousSubnet(network, length+bits)
		}
		next, wrapped := cidr.NextSubnet(current, length+bits)
		if wrapped || !network.Contains(next.IP) {
			panic(failure("there is no room for a subnet of %d bits after %s", length+bits, current))
		}
		current = next
		return next.String()
	})
}
