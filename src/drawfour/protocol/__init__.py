"""The messages of docs/protocol.md. Internal: the wire format is public, these names are not."""
