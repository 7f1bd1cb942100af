"""Groups: who belongs, their evenings, and the tables and the ledger over them. Pure."""
