//go:build !linux

package svm

func preferHugePages([]float64) {}
