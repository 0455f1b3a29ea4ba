package svm

import (
	"syscall"
	"unsafe"
)

// preferHugePages asks for memory to be mapped in large pieces. Mapping a row 4 kB at a time
// takes as long as computing it.
func preferHugePages(slab []float64) {
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(&slab[0])), 8*len(slab))
	_ = syscall.Madvise(bytes, syscall.MADV_HUGEPAGE) // only a hint
}
