"""The use cases. Each is a plain function of a `Tx`, and runs as one transaction."""
