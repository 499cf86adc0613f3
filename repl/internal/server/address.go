package server

import (
	"cmp"
	"errors"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

const usualPort = "7420"

// address is where a table listens, and how others reach it.
type address struct {
	listener net.Listener
	// url has no slash at its end, and path is its own, under which a proxy may pass requests on.
	url, path string
	// local is true when only this machine can reach it.
	local bool
	// options lead to the same place again.
	options Options
}

func listen(options Options, w words) (address, error) {
	host, port := "127.0.0.1", usualPort
	if options.LAN {
		host = ""
	}
	if options.Listen != "" {
		var err error
		if host, port, err = net.SplitHostPort(options.Listen); err != nil || !isPort(port) {
			return address{}, errors.New(w.say("%q is no place to listen: write HOST:PORT, such as 127.0.0.1:7421.",
				"« %s » n’est pas une adresse d’écoute : écrivez HÔTE:PORT, comme 127.0.0.1:7421.", options.Listen))
		}
	}
	public, err := url.Parse(strings.TrimRight(options.URL, "/"))
	if options.URL != "" && (err != nil || public.Scheme != "http" && public.Scheme != "https" || public.Host == "" || public.RawQuery+public.Fragment != "") {
		return address{}, errors.New(w.say("%q is no public address: write one such as https://example.org/table.",
			"« %s » n’est pas une adresse publique : écrivez par exemple https://example.org/table.", options.URL))
	}
	shown := host
	if ip := net.ParseIP(host); host == "" || ip.IsUnspecified() {
		if shown = networkAddress(); shown == "" && options.LAN && options.URL == "" {
			return address{}, errors.New(w.say("This machine is on no local network. Connect it to the Wi-Fi that the players use, or leave out --lan to play on it alone.",
				"Cette machine n’est sur aucun réseau local. Connectez-la au Wi-Fi des joueurs, ou omettez --lan pour ne jouer que sur elle."))
		}
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil {
		return address{}, cannotListen(host, port, err, w)
	}
	_, port, _ = net.SplitHostPort(listener.Addr().String())
	options.Listen, shown = net.JoinHostPort(host, port), cmp.Or(shown, "127.0.0.1")
	if options.URL != "" {
		return address{listener: listener, url: public.String(), path: public.Path, options: options}, nil
	}
	return address{listener: listener, url: "http://" + net.JoinHostPort(shown, port), options: options,
		local: shown == "localhost" || net.ParseIP(shown).IsLoopback()}, nil
}

func isPort(port string) bool {
	_, err := strconv.ParseUint(port, 10, 16)
	return err == nil
}

func cannotListen(host, port string, cause error, w words) error {
	const windowsAddressInUse = syscall.Errno(10048)
	if errors.Is(cause, syscall.EADDRINUSE) || errors.Is(cause, windowsAddressInUse) {
		number, _ := strconv.Atoi(port)
		return errors.New(w.say("Port %s is in use, perhaps by another table. Close that one, or take another port: --listen %s",
			"Le port %s est occupé, peut-être par une autre table. Fermez-la, ou prenez un autre port : --listen %s", port, net.JoinHostPort(host, strconv.Itoa(number%65535+1))))
	}
	for errors.Unwrap(cause) != nil {
		cause = errors.Unwrap(cause)
	}
	return errors.New(w.say("Could not listen on %s (%v). Give --listen an address of this machine and a port above 1023, or use --lan.",
		"Impossible d’écouter sur %s (%v). Donnez à --listen une adresse de cette machine et un port au-delà de 1023, ou utilisez --lan.", net.JoinHostPort(host, port), cause))
}

// networkAddress is this machine's most likely address on a home network, or "". It only reads the system's tables.
func networkAddress() string {
	interfaces, _ := net.Interfaces()
	var found []netip.Addr
	for _, card := range interfaces {
		addresses, _ := card.Addrs()
		for _, a := range addresses {
			if prefix, err := netip.ParsePrefix(a.String()); err == nil && card.Flags&net.FlagRunning != 0 && prefix.Addr().Is4() && prefix.Addr().IsGlobalUnicast() {
				found = append(found, prefix.Addr())
			}
		}
	}
	if found == nil {
		return ""
	}
	// Homes use 192.168, then 10; containers tend to take 172.
	rank := func(a netip.Addr) int { return slices.Index([]byte{172, 10, 192}, a.As4()[0]) }
	return slices.MaxFunc(found, func(a, b netip.Addr) int { return rank(a) - rank(b) }).String()
}
