import { fail } from "./values";

/** An RFC 3339 timestamp: what the clock shows (in the UTC fields of a date), nanoseconds, and the offset as "+hh:mm". */
function parseTimestamp(text: string): [clock: Date, nanoseconds: bigint, offset: string] {
    const [, shown, fraction = "", zone] = /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.(\d+))?(Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/.exec(text) ?? [];
    const clock = new Date(`${shown}Z`);
    if (!shown || !clock.toJSON()?.startsWith(shown)) {
        fail("the text is not a valid RFC 3339 timestamp");
    }
    return [clock, BigInt(fraction.padEnd(9, "0").slice(0, 9)), zone === "Z" || zone === "-00:00" ? "+00:00" : zone];
}

/** The nanoseconds in a duration such as "1h30m". */
function parseDuration(text: string): bigint {
    const units: Record<string, number> = { ns: 1, us: 1e3, "\u00b5s": 1e3, "\u03bcs": 1e3, ms: 1e6, s: 1e9, m: 60e9, h: 3600e9 };
    let total = 0n;
    const rest = text.replace(/^[+-]/, "").replace(/(?=\.?\d)(\d*)\.?(\d*)([nu\u00b5\u03bcm]?s|m|h)/gy, (_, integer: string, fraction: string, unit: string) => {
        total += (BigInt(integer + fraction) * BigInt(units[unit])) / 10n ** BigInt(fraction.length);
        return "";
    });
    if (!/^[+-]?0$/.test(text) && (rest !== "" || !/\d/.test(text) || total >= 2n ** 63n)) {
        fail("the text is not a valid duration");
    }
    return text.startsWith("-") ? -total : total;
}

/** The time now, in RFC 3339 form. */
export function timestamp(): string {
    return `${new Date().toISOString().slice(0, 19)}Z`;
}

/** The time at which this run of the program started, in RFC 3339 form. */
export function plantimestamp(): string {
    return `${new Date(performance.timeOrigin).toISOString().slice(0, 19)}Z`;
}

/** Adds a duration such as "1h30m" to a timestamp, keeping its offset. */
export function timeadd(time: string, duration: string): string {
    const [clock, nanoseconds, offset] = parseTimestamp(time);
    const shift = nanoseconds + parseDuration(duration);
    const seconds = Number(shift / 1_000_000_000n) - (shift % 1_000_000_000n < 0n ? 1 : 0);
    const shown = new Date(clock.getTime() + seconds * 1000).toISOString().slice(0, -5).replace(/^\+0/, "");
    return shown + (offset === "+00:00" ? "Z" : offset);
}

/** -1, 0 or 1 as the first timestamp is before, at or after the second. */
export function timecmp(first: string, second: string): number {
    const [a, b] = [first, second].map(parseTimestamp).map(([clock, nanoseconds, offset]) =>
        BigInt(Date.parse(clock.toISOString().replace("Z", offset))) * 1_000_000n + nanoseconds);
    return Math.sign(Number(a - b));
}

/** Writes a timestamp in a layout such as "YYYY-MM-DD 'at' hh:mm". */
export function formatdate(layout: string, time: string): string {
    const [clock, , offset] = parseTimestamp(time);
    const [YYYY, MM, DD, hh, mm, ss] = clock.toISOString().split(/\D/);
    const MMMM = clock.toLocaleString("en-US", { month: "long", timeZone: "UTC" });
    const EEEE = clock.toLocaleString("en-US", { weekday: "long", timeZone: "UTC" });
    const HH = String(Number(hh) % 12 || 12).padStart(2, "0");
    const AA = Number(hh) < 12 ? "AM" : "PM";
    const ZZZZ = offset.replace(":", "");
    const verbs: Record<string, string | number> = {
        YYYY, YY: YYYY.slice(2), MMMM, MMM: MMMM.slice(0, 3), MM, M: Number(MM), DD, D: Number(DD), EEEE, EEE: EEEE.slice(0, 3),
        hh, h: Number(hh), HH, H: Number(HH), AA, aa: AA.toLowerCase(), mm, m: Number(mm), ss, s: Number(ss),
        ZZZZZ: offset, ZZZZ, ZZZ: ZZZZ === "+0000" ? "UTC" : ZZZZ, Z: ZZZZ === "+0000" ? "Z" : offset, "''": "'",
    };
    return layout.replace(/''|'((?:[^']|'')+)'|'|([a-zA-Z])\2*/g, (token, quoted?: string) =>
        quoted?.replaceAll("''", "'") ?? String(verbs[token] ?? fail("the date format has an unknown verb or an open quote")));
}
