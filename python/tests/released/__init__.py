"""The promise that programs written against a release keep working."""
