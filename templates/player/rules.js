// The rules of constraints, each as a way to read the digits of its cells one after another.

/**
 * @typedef {object} Rule Its state is a number that sums up the digits so far. It starts at 0.
 * @property {(state: number, digit: number) => number} next The state after one more digit, or BROKEN.
 * @property {(state: number) => boolean} [isMet] Whether the last state will do. Without this, any will.
 *
 * @typedef {(measures: {value: number, size: number, count: number}) => Rule} RuleMaker
 *   It takes the constraint's number, the grid's size, and how many cells the constraint has.
 */

export const BROKEN = -1;

/**
 * @param {number} remainder Of each digit, when it is halved.
 * @returns {RuleMaker}
 */
export function parityRule(remainder) {
  return () => ({ next: (_, digit) => (digit % 2 === remainder ? 0 : BROKEN) });
}

/**
 * @param {(first: number, second: number, value: number, size: number) => boolean} holds Of each digit and the next.
 * @returns {RuleMaker}
 */
export function neighbourRule(holds) {
  return ({ value, size }) => ({
    next: (previous, digit) => (previous === 0 || holds(previous, digit, value, size) ? digit : BROKEN),
  });
}

/** @type {RuleMaker} */
export const sumRule = ({ value }) => ({
  next: (sum, digit) => (sum + digit <= value ? sum + digit : BROKEN),
  isMet: (sum) => sum === value,
});

/** @type {RuleMaker} */
export const productRule = ({ value }) => ({
  next(state, digit) {
    const product = Math.max(state, 1) * digit;
    return value % product === 0 ? product : BROKEN;
  },
  isMet: (product) => product === value,
});

/**
 * The state is one more than what the shaft still lacks, since 0 stands for the start.
 * @type {RuleMaker}
 */
export const arrowRule = () => ({
  next(state, digit) {
    if (state === 0) return digit + 1;
    return state > digit ? state - digit : BROKEN;
  },
  isMet: (state) => state === 1,
});

/**
 * The state is ten times the lowest digit, plus the highest. Digits that all differ are a run if those two are close.
 * @type {RuleMaker}
 */
export const runRule = ({ count }) => ({
  next(state, digit) {
    const lowest = state === 0 ? digit : Math.min(Math.floor(state / 10), digit);
    const highest = Math.max(state % 10, digit);
    return highest - lowest < count ? 10 * lowest + highest : BROKEN;
  },
});

/**
 * Between the crusts, the state is one more than what the filling still lacks.
 * @type {RuleMaker}
 */
export const sandwichRule = ({ value, size }) => {
  const closed = value + 2;
  return {
    next(state, digit) {
      const isCrust = digit === 1 || digit === size;
      if (state === closed) return closed;
      if (state === 0) return isCrust ? value + 1 : 0;
      if (isCrust) return state === 1 ? closed : BROKEN;
      return state > digit ? state - digit : BROKEN;
    },
    isMet: (state) => state === closed,
  };
};

/**
 * The state is ten times the number of towers seen, plus the highest.
 * @type {RuleMaker}
 */
export const skylineRule = ({ value }) => ({
  next(state, digit) {
    if (digit < state % 10) return state;
    const seen = Math.floor(state / 10) + 1;
    return seen <= value ? 10 * seen + digit : BROKEN;
  },
  isMet: (state) => Math.floor(state / 10) === value,
});
