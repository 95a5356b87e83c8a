"""The agents’ tools over MCP, and `myfolks mcp`."""
