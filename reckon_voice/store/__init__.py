"""What is kept between runs: records, the saved round and settings."""
