package server

import (
	"net/http"
	"net/netip"
	"regexp"
	"slices"
	"strings"
)

// peer is the other end of an HTTP request.
type peer struct {
	// address is as it is recorded: with a port, unless a proxy gave it.
	address string
	ip      netip.Addr
	// requestID is the id that a trusted proxy gave the request.
	requestID string
}

var plainRequestID = regexp.MustCompile(`^[A-Za-z0-9._:=+/|-]+$`)

const longestRequestID = 128

// peerOf believes a request's headers only as far as trusted proxies wrote them.
func peerOf(r *http.Request, proxies []netip.Prefix) peer {
	ip, _ := parseAddress(r.RemoteAddr)
	p := peer{address: r.RemoteAddr, ip: ip}
	trusted := func() bool {
		return slices.ContainsFunc(proxies, func(network netip.Prefix) bool { return network.Contains(p.ip) })
	}
	if !trusted() {
		return p
	}
	if id := r.Header.Get("X-Request-ID"); len(id) <= longestRequestID && plainRequestID.MatchString(id) {
		p.requestID = id
	}
	// Each proxy appends its own peer, so the list is read from its end.
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		ip, ok := parseAddress(strings.TrimSpace(hop))
		if !ok || !trusted() {
			break
		}
		p.address, p.ip = ip.String(), ip
	}
	return p
}

// parseAddress takes an address with or without a port.
func parseAddress(text string) (netip.Addr, bool) {
	ip, err := netip.ParseAddr(strings.Trim(text, "[]"))
	if withPort, noPort := netip.ParseAddrPort(text); noPort == nil {
		ip, err = withPort.Addr(), nil
	}
	return ip.WithZone("").Unmap(), err == nil
}

// network is what limits count a peer by. One IPv6 host commonly has a whole /64.
func (p peer) network() string {
	network, _ := p.ip.Prefix(min(p.ip.BitLen(), 64))
	return network.String()
}

// cameThroughProxy looks for the signs that a proxy leaves. A bare nginx proxy_pass
// adds no header, but speaks HTTP/1.0, as no MCP client does.
func cameThroughProxy(r *http.Request) bool {
	for name := range r.Header {
		if strings.HasPrefix(name, "X-Forwarded-") || slices.Contains(proxyHeaders, name) {
			return true
		}
	}
	return !r.ProtoAtLeast(1, 1)
}

var proxyHeaders = []string{"Forwarded", "Via", "X-Real-Ip", "X-Client-Ip", "True-Client-Ip", "Cf-Connecting-Ip", "X-Original-Forwarded-For"}
