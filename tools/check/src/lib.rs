//! Findings, the showroom and the report.
