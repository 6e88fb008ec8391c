# Programs that the benchmark scripts run.
