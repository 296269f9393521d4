//! SG2/SG3 and .555 sprite archives of the Impressions city builders.
