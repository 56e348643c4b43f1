"""New boards, and the audit's checks on them."""
