//go:build !unix

package budget

import "time"

// processorTime stands in for how long this process has been running on any core.
func processorTime() time.Duration { return time.Since(started) }
