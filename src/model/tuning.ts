/**
 * Every number that sets the game's feel. The rules read it on each tick, so the inspector can edit
 * it live. Distances are in metres, speeds in metres a second, and a drag or a pick-up of speed is
 * the share of the difference that goes in one tick.
 */
export const TUNING = {
  // Driving
  topSpeed: 12,
  reverseSpeed: 8,
  forwardDrag: 0.05,
  sidewaysDrag: 0.08,
  spinDrag: 0.07,
  turnDegreesPerSecond: 260,
  steerInTicks: 14,
  steerOutTicks: 5,

  // Boost
  boostSpeed: 20,
  boostPickUp: 0.2,
  boostTicks: 35,
  boostCooldownTicks: 250,
  boostQueueTicks: 25,

  // Hits
  /** Slower contacts are shoves, which do not bounce. */
  shoveSpeed: 1,
  fullBounceSpeed: 3,
  /** Slower contacts make no hit: no smoke, and no loss of grip. */
  hitSpeed: 2,
  struckTicks: 65,
  struckDrag: 0.011,
  creditTicks: 300,
  bumperKickSpeed: 4,
  obstacleStruckTicks: 30,

  // Falling and returning
  gravity: 18,
  fallTicks: 200,
  dropTicks: 90,
  dropHeight: 16,
  landingMargin: 5,
  shieldTicks: 150,
  shieldMass: 20,

  // The deck
  warningTicks: 200,
  stallTicks: 1300,
  /** In sudden death the deck waits only until the last car to fall is back. */
  suddenDeathStallTicks: 400,
  closingSpeed: 0.75,
  regrowingSpeed: 5,
  ringWidth: 2,
  firstCrumbleTicks: 1600,
  crumbleTicks: 600,
  obstacleResizeSpeed: 2,

  // Tiles and rails
  tileWearTicks: 200,
  /** A car cracks at most one tile in this time; all together, in the second where none comes back. */
  tileBeatTicks: 350,
  lastingTileBeatTicks: 160,
  /** These three count from the crack. */
  tileDropTicks: 200,
  tileRiseTicks: 400,
  tileBackTicks: 450,
  /** A slower hit does a fence no harm. */
  railHitSpeed: 3.5,
  /** The share of its speed that a rail gives back. */
  railBounce: 0.7,

  // Pick-ups
  pickupIntervalTicks: 800,
  pickupLimit: 2,
  pickupReach: 1.7,
  pickupMargin: 3,
  heavyTicks: 600,
  heavyMass: 2.5,
  refillTicks: 600,
  refillRate: 4,
  shockwaveRadius: 8,
  shockwaveSpeed: 15,

  // Football
  /** A multiple of the classic car's. */
  ballMass: 0.3,
  ballDrag: 0.0096,
  ballTopSpeed: 24,
  /** The share of a kick's speed with which the ball hops, and of a hop's with which it bounces. */
  ballHop: 0.22,
  ballBounce: 0.55,
  /** A ball that has gone nowhere for this long leaps clear. */
  ballPatienceTicks: 300,
  ballLeapSpeed: 12,
  kickOffTicks: 100,

  // King of the hill
  hillRadius: 3.2,
  hillTicks: 1200,
  hillPointTicks: 100,

  // Matches
  countdownSeconds: 3,
  roundOverTicks: 250,
  suddenDeathTicks: 4500,
};
