"""What each report says, as blocks that any format can lay out."""
