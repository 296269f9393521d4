//! The .park model, on parks made here and on the corpus.

mod corpus;
