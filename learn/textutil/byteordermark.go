package textutil

// AddByteOrderMark returns the content of a CSV file with the prefix that makes Excel read it as UTF-8.
func AddByteOrderMark(content []byte) []byte { return append([]byte{0xEF, 0xBB, 0xBF}, content...) }
