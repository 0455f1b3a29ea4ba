// Package tabular reads a file's bytes into a Grid of text cells.
//
// Read detects the format from the content: delimited text, a Markdown table, an .xlsx workbook, ARFF or LIBSVM.
// The package also parses a single cell as a name or a number, and enforces the size limits.
// It does not interpret the columns: package data finds the header, the features and the label.
package tabular
