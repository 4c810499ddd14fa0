package study

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// Wilson gives Wilson's 95% interval for a share of count in total, which must not be 0.
func Wilson(count, total int64) (low, high float64) {
	k, n, z := float64(count), float64(total), distuv.UnitNormal.Quantile(1-tail)
	middle := (k + z*z/2) / (n + z*z)
	half := z * math.Sqrt(k*(n-k)/n+z*z/4) / (n + z*z)
	if count == 0 { // where rounding would leave a trace
		return 0, middle + half
	}
	return middle - half, min(middle+half, 1)
}
