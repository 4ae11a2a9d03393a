"""Reports on a study's log: estimates with confidence intervals, as HTML, TSV and plain text."""
