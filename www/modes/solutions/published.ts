/**
 * OEIS A000170, for the sizes that take too long to count automatically. These totals are always
 * labeled as published, and are never returned by the package's functions.
 */
export const PUBLISHED_TOTALS: Record<number, bigint> = {
  17: 95_815_104n,
  18: 666_090_624n,
  19: 4_968_057_848n,
  20: 39_029_188_884n,
  21: 314_666_222_712n,
  22: 2_691_008_701_644n,
  23: 24_233_937_684_440n,
  24: 227_514_171_973_736n,
  25: 2_207_893_435_808_352n,
  26: 22_317_699_616_364_044n,
  27: 234_907_967_154_122_528n,
};
