// Compressors are free to differ, and changed user data replaces a machine. So this
// file makes the same choices as Go's compress/flate, which Terraform uses.
import { gzipSync } from "node:zlib";
import { utf8Bytes } from "./encoding";

/** A literal byte (a size of 1 at distance 0), or a repeat of earlier bytes. */
type DeflateToken = [size: number, distance: number];

/** A Huffman symbol and the plain bits that follow it. */
type DeflateSymbol = [symbol: number, extraBits: string];

/** A number as "0" and "1", the lowest bit first. */
function lowBitsFirst(value: number, width: number): string {
    return Array.from({ length: width }, (_, bit) => (value >> bit) & 1).join("");
}

/** The longest repeat at a position among the earlier ones with the same hash. Below size 4 there is none. */
function longestRepeat(data: Buffer, position: number, earlier: Int32Array, oldest: number): DeflateToken {
    const limit = Math.min(258, data.length - position);
    let best: DeflateToken = [3, 0];
    for (let start = earlier[position], tries = 0; start >= oldest && tries < 128 && best[0] < 128; start = earlier[start], tries++) {
        let size = 0;
        while (size < limit && data[start + size] === data[position + size]) {
            size++;
        }
        if (size > best[0] && (size > 4 || position - start <= 4096)) {
            best = [size, position - start];
        }
    }
    return best;
}

/** Cuts data into literals and repeats. A short repeat gives way to a longer one at the next byte. */
function deflateTokens(data: Buffer): DeflateToken[] {
    const latest = new Int32Array(1 << 17).fill(-1);
    const earlier = new Int32Array(data.length).fill(-1);
    for (let position = 0; position + 4 <= data.length; position++) {
        const hash = Math.imul(data.readUInt32BE(position), 0x1e35a7bd) >>> 15;
        [earlier[position], latest[hash]] = [latest[hash], position];
    }
    let windowStart = 0;
    const repeatAt = (position: number): DeflateToken => {
        // Go's 64 KiB buffer drops its older half just before it is used up.
        while (position > windowStart + 65536 - 262 && data.length > windowStart + 65536) {
            windowStart += 32768;
        }
        return longestRepeat(data, position, earlier, Math.max(position - 32768, windowStart));
    };
    const tokens: DeflateToken[] = [];
    for (let position = 0; position < data.length; position += tokens[tokens.length - 1][0]) {
        const [size, distance] = repeatAt(position);
        tokens.push(size < 4 || (size < 16 && repeatAt(position + 1)[0] > size) ? [1, 0] : [size, distance]);
    }
    return tokens;
}

/** The length of each symbol's Huffman code, at most `limit`, by the package-merge method. */
function huffmanLengths(used: DeflateSymbol[], limit: number): number[] {
    const counts: number[] = [];
    used.forEach(([symbol]) => (counts[symbol] = (counts[symbol] ?? 0) + 1));
    const leaves = counts.flatMap((weight, symbol) => [{ weight, symbols: [symbol] }]).sort((a, b) => a.weight - b.weight);
    let row = leaves;
    for (let level = 1; level < Math.min(limit, leaves.length - 1); level++) {
        const pairs = row.flatMap((item, i, all) => (i % 2 ? [{ weight: all[i - 1].weight + item.weight, symbols: [...all[i - 1].symbols, ...item.symbols] }] : []));
        row = [...pairs, ...leaves].sort((a, b) => a.weight - b.weight);
    }
    const lengths = Array.from(counts, () => 0);
    row.slice(0, Math.max(2 * leaves.length - 2, 1)).flatMap((item) => item.symbols).forEach((symbol) => lengths[symbol]++);
    return lengths;
}

/** A function that writes a symbol in the canonical Huffman code with these lengths. */
function huffmanWriter(lengths: number[]): (symbol: DeflateSymbol) => string {
    const codes: string[] = [];
    for (let width = 1, code = 0; width <= 15; width++, code *= 2) {
        lengths.forEach((own, symbol) => own === width && (codes[symbol] = (code++).toString(2).padStart(width, "0")));
    }
    return ([symbol, extraBits]) => codes[symbol] + extraBits;
}

/** The header that states a block's own two codes, with runs of equal lengths shortened. */
function huffmanHeader(literalLengths: number[], distanceLengths: number[]): string {
    const runs = [...literalLengths, ...distanceLengths].map((width) => width.toString(16)).join("").match(/(.)\1*/g) ?? [];
    const symbols = runs.flatMap((run) => {
        const width = parseInt(run[0], 16);
        const pieces = width === 0 ? run.match(/.{3,138}|./g) : [run[0], ...(run.slice(1).match(/.{3,6}|./g) ?? [])];
        return (pieces ?? []).map(({ length: count }): DeflateSymbol =>
            count === 1 ? [width, ""] : width > 0 ? [16, lowBitsFirst(count - 3, 2)] : count < 11 ? [17, lowBitsFirst(count - 3, 3)] : [18, lowBitsFirst(count - 11, 7)]);
    });
    const lengths = huffmanLengths(symbols, 7);
    const listed = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]
        .map((symbol) => lowBitsFirst(lengths[symbol] ?? 0, 3)).join("").replace(/(?<=^(...){4,})(000)+$/, "");
    return lowBitsFirst(literalLengths.length - 257, 5) + lowBitsFirst(distanceLengths.length - 1, 5) + lowBitsFirst(listed.length / 3 - 4, 4)
        + listed + symbols.map(huffmanWriter(lengths)).join("");
}

/** The symbol for a size or a distance, whose range doubles after every `2 ** step` symbols. */
function rangeSymbol(value: number, step: number, first: number): DeflateSymbol {
    const extra = Math.max(31 - Math.clz32(value) - step, 0);
    return [first + (extra << step) + (value >> extra), lowBitsFirst(value, extra)];
}

/** Appends a block that holds its bytes as they are. */
function appendStored(bits: string, bytes: Buffer, isLast: boolean): string {
    return `${bits}${Number(isLast)}00`.padEnd(Math.ceil((bits.length + 3) / 8) * 8, "0")
        + lowBitsFirst(bytes.length, 16) + lowBitsFirst(~bytes.length, 16) + Array.from(bytes, (byte) => lowBitsFirst(byte, 8)).join("");
}

/** Appends a block in the shortest of three forms: the fixed code, a code of its own, or stored. */
function appendBlock(bits: string, tokens: DeflateToken[], bytes: Buffer): string {
    const literals: DeflateSymbol[] = [];
    const distances: DeflateSymbol[] = [];
    let position = 0;
    for (const [size, distance] of tokens) {
        if (distance > 0) {
            distances[literals.length] = rangeSymbol(distance - 1, 1, 0);
        }
        literals.push(distance === 0 ? [bytes[position], ""] : size === 258 ? [285, ""] : rangeSymbol(size - 3, 2, 257));
        position += size;
    }
    literals.push([256, ""]);
    const body = (...lengths: number[][]): string => {
        const [writeLiteral, writeDistance] = lengths.map(huffmanWriter);
        return literals.map((literal, i) => writeLiteral(literal) + (distances[i] ? writeDistance(distances[i]) : "")).join("");
    };
    const own = [huffmanLengths(literals, 15), distances.length > 0 ? huffmanLengths(distances, 15) : [1]];
    const dynamic = `001${huffmanHeader(own[0], own[1])}${body(...own)}`;
    const fixed = `010${body(Array.from({ length: 288 }, (_, i) => (i < 144 || i >= 280 ? 8 : i < 256 ? 9 : 7)), Array(30).fill(5))}`;
    // Go counts one distance in a block that has none.
    const [dynamicSize, fixedSize] = distances.length > 0 ? [dynamic.length, fixed.length] : [dynamic.length + 1, fixed.length + 5];
    if (bytes.length < 65536 && (bytes.length + 5) * 8 < Math.min(dynamicSize, fixedSize)) {
        return appendStored(bits, bytes, false);
    }
    return bits + (dynamicSize < fixedSize ? dynamic : fixed);
}

/** A string compressed with gzip, in base64. Unlike `node:zlib`, this gives the very bytes that Terraform gives. */
export function base64gzip(text: string): string {
    const data = utf8Bytes(text);
    const tokens = deflateTokens(data);
    let bits = "";
    for (let start = 0; tokens.length > 0;) {
        const block = tokens.splice(0, 16384);
        const end = block.reduce((total, [size]) => total + size, start);
        bits = appendBlock(bits, block, data.subarray(start, end));
        start = end;
    }
    bits = appendStored(appendStored(bits, Buffer.alloc(0), false), Buffer.alloc(0), true);
    const deflated = Buffer.from((bits.match(/.{8}/g) ?? []).map((byte) => parseInt([...byte].reverse().join(""), 2)));
    const checksumAndSize = gzipSync(data).subarray(-8);
    return Buffer.concat([Buffer.from("1f8b08000000000000ff", "hex"), deflated, checksumAndSize]).toString("base64");
}
