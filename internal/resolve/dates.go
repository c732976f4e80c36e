package resolve

import (
	"regexp"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/ir"
)

const (
	// anyDate brings the forms of ISO 8601, and that of the format "u", to RFC 3339.
	anyDate = `replace(replace(replace(a, "/^(\\d{4}-\\d\\d-\\d\\d)$/", "$${1}T00:00:00Z"),
		"/^(\\d{4})-?(\\d\\d)-?(\\d\\d)[T ](\\d\\d):?(\\d\\d):?(\\d\\d)/", "$${1}-$${2}-$${3}T$${4}:$${5}:$${6}"), "/(T[\\d:.]+)$/", "$${1}Z")`
	// durationSeconds reads a duration of ISO 8601. To Azure a year has 365 days, and a month 30.
	durationSeconds = `(startswith(a, "-") ? -1 : 1) * sum(concat([0], [for place, amount in
		regex("^-?P(?:(\\d+)Y)?(?:(\\d+)M)?(?:(\\d+)D)?(?:T(?:(\\d+)H)?(?:(\\d+)M)?(?:([\\d.]+)S)?)?$", a) :
		tonumber(amount) * [31536000, 2592000, 86400, 3600, 60, 1][place] if amount != null]))`
	// epochSeconds counts the days of a calendar whose years start in March.
	epochSeconds = `[for t in [[for unit in ["YYYY", "M", "D", "h", "m", "s"] : tonumber(formatdate(unit, a))]] :
		[for year in [t[1] > 2 ? t[0] : t[0] - 1] :
			(year * 365 + floor(year / 4) - floor(year / 100) + floor(year / 400) + floor(((t[1] + 9) % 12 * 153 + 2) / 5) + t[2] - 719469) * 86400
		][0] + t[3] * 3600 + t[4] * 60 + t[5] - tonumber(formatdate("ZZZZ", a)) % 100 * 60
		- (tonumber(formatdate("ZZZZ", a)) - tonumber(formatdate("ZZZZ", a)) % 100) * 36][0]`
)

// dates has the functions of time.
func (a operands) dates() ir.Expr {
	switch a.name {
	case "utcNow":
		a.note(a.at, "utcNow gives another value on each run, as it does in each deployment", "Set the parameter to keep one value.")
		if len(a.args) == 0 {
			a.args = []ir.Expr{ir.Text("yyyyMMddTHHmmssZ")}
		}
		return a.formatDate(apply("plantimestamp"), 0)
	case "dateTimeAdd":
		seconds := a.folded(formula(durationSeconds, a.args[1]))
		moved := formula(`timeadd(a, "${b}s")`, a.folded(a.formula(anyDate)), seconds)
		if len(a.args) < 3 {
			return moved
		}
		return a.formatDate(moved, 2)
	case "dateTimeFromEpoch":
		return a.formula(`timeadd("1970-01-01T00:00:00Z", "${a}s")`)
	case "dateTimeToEpoch":
		return a.shaped(formula(epochSeconds, a.folded(a.formula(anyDate))), typeShape(cty.Number))
	}
	return nil
}

// formatDate translates a date format of .NET, which is the argument at a place, into Terraform's.
func (a operands) formatDate(date ir.Expr, place int) ir.Expr {
	layout, ok := a.constant(place)
	if !ok {
		return a.needsConstant("date format")
	}
	standard := map[string]string{
		"u": "yyyy-MM-dd HH:mm:ssZ", "s": "yyyy-MM-ddTHH:mm:ss", "o": "yyyy-MM-ddTHH:mm:ss.fffffffZ", "O": "yyyy-MM-ddTHH:mm:ss.fffffffZ",
		"d": "MM/dd/yyyy", "G": "MM/dd/yyyy HH:mm:ss", "r": "ddd, dd MMM yyyy HH:mm:ss 'GMT'", "R": "ddd, dd MMM yyyy HH:mm:ss 'GMT'",
	}
	if len(layout) == 1 {
		layout = standard[layout]
	}
	units := map[string]string{
		"yyyy": "YYYY", "yy": "YY", "MMMM": "MMMM", "MMM": "MMM", "MM": "MM", "M": "M", "dddd": "EEEE", "ddd": "EEE", "dd": "DD", "d": "D",
		"HH": "hh", "H": "h", "hh": "HH", "h": "H", "mm": "mm", "m": "m", "ss": "ss", "s": "s", "tt": "AA", "K": "Z", "zzz": "ZZZZZ",
	}
	known := layout != ""
	translated := regexp.MustCompile(`'[^']*'|\\.|y+|M+|d+|H+|h+|m+|s+|t+|z+|f+|[A-Za-z"%]`).ReplaceAllStringFunc(layout, func(token string) string {
		switch {
		case units[token] != "":
			return units[token]
		case token[0] == 'f':
			return strings.Repeat("0", len(token))
		case strings.ContainsAny(token[:1], `yMdHhmstzFg"%`):
			known = false
		}
		return "'" + strings.Trim(token, `'\`) + "'"
	})
	if !known {
		return a.gap(a.at, "the date format of "+a.name+" has a part with no counterpart", "Write it with yyyy, MM, dd, HH, mm and ss.")
	}
	return apply("formatdate", ir.Text(strings.ReplaceAll(translated, "''", "")), date)
}

// network has the functions of addresses.
func (a operands) network() ir.Expr {
	const length = `tonumber(split("/", a)[1])`
	switch a.name {
	case "cidrSubnet":
		return apply("cidrsubnet", a.args[0], a.folded(a.formula("b - "+length)), a.args[2])
	case "cidrHost":
		return apply("cidrhost", a.args[0], a.folded(a.formula("b + 1")))
	case "parseCidr":
		// A network of IPv4 keeps its first and last address from hosts, if it has more than two.
		kept := a.formula(`strcontains(a, ":") || ` + length + ` > 30 ? 0 : 1`)
		return formula(`{
			network = cidrhost(a, 0)
			netmask = cidrhost("${strcontains(a, ":") ? "ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff" : "255.255.255.255"}/${split("/", a)[1]}", 0)
			broadcast = strcontains(a, ":") ? null : cidrhost(a, -1)
			firstUsable = cidrhost(a, b)
			lastUsable = cidrhost(a, -1 - b)
			cidr = `+length+`
		}`, a.args[0], a.folded(kept))
	}
	return nil
}
