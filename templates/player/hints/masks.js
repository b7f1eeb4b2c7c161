// Small sets as the bits of a number. In a set of digits, bit 0 is the digit 1.
// In a set of places, bit 0 is the first cell of the house.

/** @param {number} digit */
export function digitMask(digit) {
  return 1 << (digit - 1);
}

/** @param {number} mask */
export function maskSize(mask) {
  const pairs = mask - ((mask >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** @param {number} mask */
export function maskIsSingle(mask) {
  return mask !== 0 && (mask & (mask - 1)) === 0;
}

/** @param {number} mask */
export function lowestInMask(mask) {
  return 31 - Math.clz32(mask & -mask);
}

/**
 * The members, counted from 0.
 * @param {number} mask
 */
export function maskMembers(mask) {
  const members = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) members.push(lowestInMask(rest));
  return members;
}

/** @param {number} mask */
export function maskDigits(mask) {
  return maskMembers(mask).map((member) => member + 1);
}

/**
 * The indexes of the sets that have from least to most members.
 * @param {ArrayLike<number>} sets
 * @param {number} least
 * @param {number} most
 */
export function masksSizedBetween(sets, least, most) {
  let picked = 0;
  for (let i = 0; i < sets.length; i++) {
    const count = maskSize(sets[i]);
    if (count >= least && count <= most) picked |= 1 << i;
  }
  return picked;
}

/**
 * The search behind naked sets, hidden sets and fish. It hands to use each choice of count sets whose union has
 * count members too, and returns the first result that is not null.
 * @template Result
 * @param {ArrayLike<number>} sets
 * @param {number} count
 * @param {(chosen: number, union: number) => Result | null} use
 * @param {{work: number}} meter It is charged for each set that is tried.
 */
export function searchTightSets(sets, count, use, meter) {
  /** @type {(among: number, missing: number, chosen: number, union: number) => Result | null} */
  const extend = (among, missing, chosen, union) => {
    if (missing === 0) return maskSize(union) === count ? use(chosen, union) : null;
    for (let rest = among; rest !== 0; rest &= rest - 1) {
      meter.work++;
      const next = rest & -rest;
      const grown = union | sets[lowestInMask(rest)];
      if (maskSize(grown) > count) continue;
      const result = extend(among & (next - 1), missing - 1, chosen | next, grown);
      if (result) return result;
    }
    return null;
  };
  meter.work += sets.length;
  return extend(masksSizedBetween(sets, 2, count), count, 0, 0);
}
