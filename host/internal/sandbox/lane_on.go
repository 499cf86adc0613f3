//go:build !nolane

package sandbox

// fastLane is turned off by the build tag nolane, which leaves to the machine every instruction that needs no guard.
const fastLane = true
