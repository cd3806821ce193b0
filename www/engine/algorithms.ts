import { ALGORITHM_TRAITS, ALGORITHMS } from './generated/constants.js';
import type { Algorithm } from './types.js';

type Traits = (typeof ALGORITHM_TRAITS)[number];

export const traitsOf = (algorithm: Algorithm): Traits =>
  ALGORITHM_TRAITS[ALGORITHMS.indexOf(algorithm)] as Traits;
