import * as pulumi from "@pulumi/pulumi";
import { at, divide, modulo, pow, tostring } from "./helpers";

const config = new pulumi.Config();

// Division is real, % takes the dividend's sign, and whole results print without ".0".
const a = config.getNumber("a") ?? -7;
const b = config.getNumber("b") ?? 2;

export const quotient = divide(a, b);
export const remainder = modulo(a, b);
export const remainder_negative_divisor = modulo(Math.abs(a), -b);
export const remainder_of_fraction = modulo(Math.abs(a) + 0.5, b);
export const floor = Math.floor(divide(a, b));
export const ceil = Math.ceil(divide(a, b));
export const whole_in_text = `disk-${tostring(b * 8 / 4)}`;
export const fraction_in_text = `ratio-${tostring(divide(a, b))}`;
export const power_in_text = `n-${tostring(pow(b, 20))}`;
export const computed_index = at(["a", "b", "c", "d", "e"], b * 2 / 2);
