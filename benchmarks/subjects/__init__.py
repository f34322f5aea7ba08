"""What runs inside a measured process. `benchmarks.bench.Subject` calls it by name."""
