//go:build nolane

package sandbox

const fastLane = false
